// What the library's functions share: the way from a public poset to the engine's, and the run
// control and exception types of a call.
#pragma once

#include <atomic>
#include <memory>
#include <stdexcept>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/run_control.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"
#include "posetgame/runner.hpp"

namespace posetgame::v1 {

// Without names, the elements go by their numbers.
struct Poset::Data : pg::NamedPoset {
  std::vector<pg::Message> warnings;
};

struct PosetAccess {
  static const pg::Poset& order(const Poset& poset) { return poset.data_->order; }
  static Poset make(pg::NamedPoset poset, std::vector<pg::Message> warnings = {}) {
    return Poset(
        std::make_shared<const Poset::Data>(Poset::Data{std::move(poset), std::move(warnings)}));
  }
};

// The other internal errors are already std::runtime_error.
template <class Work>
auto with_public_errors(const Work& work) {
  try {
    return work();
  } catch (const pg::InputError& error) {
    throw std::invalid_argument(error.what());
  } catch (const pg::Stopped&) {
    throw Stopped();
  }
}

// Hidden, or it would be exported with the class that it is in.
struct __attribute__((visibility("hidden"))) Runner::State {
  template <class Work>
  auto run(const Work& work) const {
    if (stop) throw Stopped();
    return with_public_errors([&] { return control.run(work); });
  }

  std::atomic<bool> stop = false;
  pg::RunControl control = {.stop = &stop};
  pg::SolveOptions options;
};

}  // namespace posetgame::v1
