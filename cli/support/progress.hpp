// Progress on stderr: a bar on a terminal and an occasional plain line in a log; nothing at all for
// short work.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/base/run_control.hpp"

namespace pg::cli {

// May be called often and from any thread. The rate starts afresh when the things change.
void show_progress(const Progress& progress);

void silence_progress();
bool progress_is_silenced();

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// "solved 1,234 posets in 4.2 s (294/s; 2 threads<detail>)", unless progress is silenced.
void say_rate(std::uint64_t count, std::string_view things, double seconds, int threads,
              std::string_view detail = "");

}  // namespace pg::cli
