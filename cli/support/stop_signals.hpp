// Turns SIGINT, SIGTERM, SIGUSR1 and SIGHUP into a request to stop, while an object lives.
#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <string_view>

namespace pg::cli {

class StopSignals {
 public:
  // What a signal does to a system call that waits, such as opening a named pipe.
  enum class Waits : bool { go_on, fail };

  explicit StopSignals(Waits waits = Waits::go_on);
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();

  static const std::atomic<bool>& requested();
  // Whether that request may have broken off a wait, so that an error is only its trace.
  static bool explains_errors();
  // Of the first signal that came.
  static std::string_view signal_name();
  static int exit_status();

 private:
  std::array<struct sigaction, 4> earlier_{};
};

}  // namespace pg::cli
