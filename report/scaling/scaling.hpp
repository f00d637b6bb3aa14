// How the time of some work falls with the number of threads.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/base/run_control.hpp"
#include "report/drawing/line_plot.hpp"

namespace pg {

struct TimedWork {
  std::string name;
  // Does the work, and gives its whole answer as text.
  std::function<std::string(const RunControl&)> run;
};

struct Timing {
  int threads = 0;
  double seconds = 0;
  double cpu_seconds = 0;
  // Against the fewest threads, which count as fully used.
  double speedup = 0;
};

struct Scaling {
  std::string work;
  std::vector<Timing> timings;
};

// Takes medians. The counts ascend, and take turns, so that a change in the machine's load affects
// all. Throws CheckError unless every run gives the same answer, and ResourceError if the limits
// allow fewer threads.
Scaling measure_scaling(const TimedWork& work, const std::vector<int>& thread_counts, int repeats,
                        const RunControl& control = {});

std::string scaling_csv(const std::vector<Scaling>& all);
// Runs gnuplot, and throws ResourceError if that fails.
std::string scaling_plot(const std::vector<Scaling>& all, PlotType type);

}  // namespace pg
