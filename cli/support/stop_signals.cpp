#include "cli/support/stop_signals.hpp"

#include <algorithm>

namespace pg::cli {
namespace {

constexpr std::array stop_signals = {SIGINT, SIGTERM, SIGUSR1, SIGHUP};
constexpr std::array stop_signal_names = {"SIGINT", "SIGTERM", "SIGUSR1", "SIGHUP"};

std::atomic<bool> stop_requested = false;
std::atomic<int> first_signal = 0;
bool waits_fail = false;

void note_signal(int number) {
  int none = 0;
  first_signal.compare_exchange_strong(none, number);
  stop_requested = true;
}

}  // namespace

StopSignals::StopSignals(Waits waits) {
  waits_fail = waits == Waits::fail;
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = waits == Waits::go_on ? SA_RESTART : 0;
  for (std::size_t i = 0; i < stop_signals.size(); ++i) {
    ::sigaction(stop_signals[i], nullptr, &earlier_[i]);
    const bool under_nohup = stop_signals[i] == SIGHUP && earlier_[i].sa_handler == SIG_IGN;
    if (!under_nohup) ::sigaction(stop_signals[i], &action, nullptr);
  }
}

// Once a stop is under way, a repeated signal must not cut off the message or the exit status.
StopSignals::~StopSignals() {
  if (stop_requested) return;
  for (std::size_t i = 0; i < stop_signals.size(); ++i) {
    ::sigaction(stop_signals[i], &earlier_[i], nullptr);
  }
}

const std::atomic<bool>& StopSignals::requested() { return stop_requested; }

bool StopSignals::explains_errors() { return stop_requested && waits_fail; }

std::string_view StopSignals::signal_name() {
  const auto* const found = std::find(stop_signals.begin(), stop_signals.end(), first_signal);
  return stop_signal_names.at(found - stop_signals.begin());
}

int StopSignals::exit_status() { return 128 + first_signal; }

}  // namespace pg::cli
