#include "engine/base/silent_input.hpp"

#include <poll.h>

#include <cerrno>
#include <chrono>
#include <thread>
#include <utility>

namespace pg {
namespace {

constexpr int milliseconds_between_actions = 100;

thread_local std::function<void()> action_on_silence;

// Any other failure is left for read() to report.
bool stays_silent(int descriptor, int milliseconds) {
  pollfd input = {descriptor, POLLIN, 0};
  const int ready = ::poll(&input, 1, milliseconds);
  return ready == 0 || (ready < 0 && errno == EINTR);
}

}  // namespace

OnSilentInput::OnSilentInput(std::function<void()> action)
    : outer_(std::exchange(action_on_silence, std::move(action))) {}

OnSilentInput::~OnSilentInput() { action_on_silence = std::move(outer_); }

void await_input(int descriptor) {
  if (!action_on_silence || !stays_silent(descriptor, 0)) return;
  const std::function<void()> action = action_on_silence;
  const OnSilentInput not_within_itself(nullptr);
  do {
    action();
  } while (stays_silent(descriptor, milliseconds_between_actions));
}

void await(const std::function<bool()>& has_happened) {
  const std::function<void()> action = action_on_silence;
  const OnSilentInput not_within_itself(nullptr);
  while (!has_happened()) {
    if (action) action();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace pg
