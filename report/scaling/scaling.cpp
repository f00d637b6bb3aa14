#include "report/scaling/scaling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <optional>

#include "engine/base/errors.hpp"
#include "formats/text/rows.hpp"

namespace pg {
namespace {

double median_of(std::vector<Timing> runs, double Timing::*time) {
  std::sort(runs.begin(), runs.end(),
            [&](const Timing& a, const Timing& b) { return a.*time < b.*time; });
  return (runs[(runs.size() - 1) / 2].*time + runs[runs.size() / 2].*time) / 2;
}

}  // namespace

Scaling measure_scaling(const TimedWork& work, const std::vector<int>& thread_counts, int repeats,
                        const RunControl& control) {
  const int granted = RunControl{thread_counts.back()}.thread_count();
  if (granted < thread_counts.back()) {
    throw ResourceError(
        fmt::format("cannot time {} threads: the limits on memory or processes allow only {}",
                    thread_counts.back(), granted));
  }
  const std::size_t counts = thread_counts.size();
  std::vector<std::vector<Timing>> runs(counts);
  std::optional<std::string> first_answer;
  for (std::size_t run = 0; run < counts * repeats; ++run) {
    control.report(
        {"runs of " + work.name, static_cast<double>(run), static_cast<double>(counts * repeats)});
    const int threads = thread_counts[run % counts];
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu_start = std::clock();
    const std::string answer = work.run({threads, control.stop});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    runs[run % counts].push_back(
        {threads, time.count(), static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC});
    if (!first_answer) first_answer = answer;
    if (answer == *first_answer) continue;
    throw CheckError(fmt::format("{}: THE ANSWERS DIFFER between {} and {} threads", work.name,
                                 thread_counts.front(), threads));
  }
  Scaling scaling = {work.name, {}};
  for (const std::vector<Timing>& same : runs) {
    const double seconds = median_of(same, &Timing::seconds);
    const double speedup =
        thread_counts.front() * median_of(runs.front(), &Timing::seconds) / seconds;
    scaling.timings.push_back(
        {same.front().threads, seconds, median_of(same, &Timing::cpu_seconds), speedup});
  }
  return scaling;
}

std::string scaling_csv(const std::vector<Scaling>& all) {
  std::string text = "work,threads,seconds,cpu_seconds,speedup,efficiency\n";
  for (const auto& [work, timings] : all) {
    const std::string cell =
        work.find_first_of(",\"\r\n") == std::string::npos ? work : in_quotes(work);
    for (const Timing& timing : timings) {
      text +=
          fmt::format("{},{},{:.4f},{:.4f},{:.3f},{:.3f}\n", cell, timing.threads, timing.seconds,
                      timing.cpu_seconds, timing.speedup, timing.speedup / timing.threads);
    }
  }
  return text;
}

std::string scaling_plot(const std::vector<Scaling>& all, PlotType type) {
  LinePlot plot = {"Speed-up by threads", "threads", "speed-up", LinePlot::Scale::speedup, {}};
  for (const auto& [work, timings] : all) {
    LinePlot::Curve& curve = plot.curves.emplace_back(LinePlot::Curve{work, {}});
    for (const Timing& timing : timings) curve.points.emplace_back(timing.threads, timing.speedup);
  }
  return plot_file(plot, type);
}

}  // namespace pg
