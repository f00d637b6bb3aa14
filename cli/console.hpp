// Messages and progress on stderr.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

namespace posetgame::cli {

// Prints "posetgame: <message>" as one line, whatever characters the message holds.
void say(std::string_view message);

void silence_progress();
bool progress_is_silenced();

std::string with_commas(std::uint64_t number);  // "1,104,891,746"
std::string rounded_count(double number);       // "1.10 G"
std::string duration_text(double seconds);      // "4.2 s", "3 min 05 s"

// A bar on a terminal and an occasional plain line in a log; nothing at all for short work.
class Progress {
 public:
  // `things` names what is counted: "posets". `already` were done before this run.
  explicit Progress(std::string things, double already = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // May be called often and from any thread. A total of 0 is unknown.
  void update(double done, double total);
  double seconds() const;

 private:
  std::string things_;
  double already_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_report_;
  std::mutex mutex_;
};

}  // namespace posetgame::cli
