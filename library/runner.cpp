// Public limits and progress as the engine's run control.
#include "posetgame/runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/machine.hpp"
#include "library/bridge.hpp"

namespace posetgame::v1 {

const char* Stopped::what() const noexcept { return "stopped on request"; }

MemoryLimit::MemoryLimit(const std::string& message) : std::runtime_error(message) {}

CheckFailed::CheckFailed(const std::string& message) : std::runtime_error(message) {}

Runner::Runner(const Limits& limits, std::function<void(const Progress&)> on_progress)
    : state_(std::make_unique<State>()) {
  if (limits.threads < 0) {
    throw std::invalid_argument(fmt::format("threads: {} is not 0 or more", limits.threads));
  }
  static const int cpus = pg::usable_cpus();
  state_->control.threads = std::min(limits.threads, cpus);
  state_->options.memory = limits.memory;
  if (!on_progress) return;
  state_->control.on_progress = [report = std::move(on_progress)](const pg::Progress& now) {
    report({now.things, now.done, now.total});
  };
}

Runner::~Runner() = default;

void Runner::stop() noexcept { state_->stop = true; }

}  // namespace posetgame::v1
