#include "cli/support/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

#include "cli/support/console.hpp"

namespace pg::cli {
namespace {

constexpr double bar_interval = 0.25;
// Log lines thin out as a run goes on, so that a month's log stays short.
constexpr double least_log_interval = 10;
constexpr double most_log_interval = 600;
constexpr std::size_t bar_width = 20;

bool silenced = false;

// The progress of one kind of thing.
class Meter {
 public:
  explicit Meter(const Progress& first) : things_(first.things), samples_{{0, first.done}} {}

  bool counts(std::string_view things) const { return things == things_; }

  void update(const Progress& progress) {
    const double now = clock_.seconds();
    if (now < next_report_) return;
    const auto [things, done, total] = progress;
    const double rate = recent_rate({now, done});
    const double share = total > 0 ? std::min(done / total, 1.0) : 0;
    std::string text = fmt::format("{} {}, {}/s", rounded_count(done), things, rounded_count(rate));
    if (total > 0) text = fmt::format("{:.1f}%, {}", 100 * share, text);
    if (total > done && rate > 0) text += ", " + duration_text((total - done) / rate) + " left";
    if (!on_terminal_) {
      next_report_ = now + std::clamp(now / 4, least_log_interval, most_log_interval);
      return say(text);
    }
    next_report_ = now + bar_interval;
    const std::string filled(std::lround(share * bar_width), '#');
    show_status(total > 0 ? fmt::format("[{:.<{}}] {}", filled, bar_width, text) : text);
  }

 private:
  struct Sample {
    double time;
    double done;
  };

  // Over the last tenth of the run, within the bounds of the log's interval.
  double recent_rate(Sample latest) {
    const double window = std::clamp(latest.time / 10, least_log_interval, most_log_interval);
    while (samples_.size() > 1 && latest.time - samples_[1].time >= window) samples_.pop_front();
    samples_.push_back(latest);
    const Sample& first = samples_.front();
    return std::max(latest.done - first.done, 0.0) / (latest.time - first.time);
  }

  std::string things_;
  Stopwatch clock_;
  std::deque<Sample> samples_;
  bool on_terminal_ = ::isatty(STDERR_FILENO) != 0;
  double next_report_ = on_terminal_ ? bar_interval : least_log_interval;
};

}  // namespace

void show_progress(const Progress& progress) {
  static std::mutex mutex;
  static std::optional<Meter> meter;
  const std::unique_lock lock(mutex, std::try_to_lock);
  if (silenced || !lock) return;
  if (!meter || !meter->counts(progress.things)) meter.emplace(progress);
  meter->update(progress);
}

void silence_progress() { silenced = true; }
bool progress_is_silenced() { return silenced; }

void say_rate(std::uint64_t count, std::string_view things, double seconds, int threads,
              std::string_view detail) {
  if (silenced) return;
  say(fmt::format("solved {} {} in {} ({}/s; {} thread{}{})", with_commas(count), things,
                  duration_text(seconds), rounded_count(count / seconds), threads,
                  threads == 1 ? "" : "s", detail));
}

}  // namespace pg::cli
