// What the library's functions share: the way from public posets and options to the engine's, and
// the run control and exception types of a call.
#pragma once

#include <atomic>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "engine/base/errors.hpp"
#include "engine/base/run_control.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"
#include "posetgame/runner.hpp"

// For what would otherwise be exported with the class that it is in.
#define POSETGAME_HIDDEN __attribute__((visibility("hidden")))

namespace posetgame::v1 {

// Without names, the elements go by their numbers.
struct Poset::Data : pg::NamedPoset {
  std::vector<pg::Message> warnings;
};

struct PosetAccess {
  static const pg::Poset& order(const Poset& poset) { return poset.data_->order; }
  static pg::NamedPoset with_names(const Poset& poset) {
    if (poset.data_->names.empty()) return pg::numbered(poset.data_->order);
    return *poset.data_;
  }
  static Poset make(pg::NamedPoset poset, std::vector<pg::Message> warnings = {}) {
    return Poset(
        std::make_shared<const Poset::Data>(Poset::Data{std::move(poset), std::move(warnings)}));
  }
  static Poset unnamed(pg::Poset order) { return make({std::move(order), {}}); }
};

// The other internal errors are already std::runtime_error.
template <class Work>
auto with_public_errors(const Work& work) {
  try {
    return work();
  } catch (const pg::UnreadableFile& error) {
    throw UnreadableFile(error.what(), error.error_number);
  } catch (const pg::InputError& error) {
    throw std::invalid_argument(error.what());
  } catch (const pg::CheckError& error) {
    throw CheckFailed(error.what());
  } catch (const pg::Stopped&) {
    throw Stopped();
  }
}

// Each class of options keeps to one type of Values. Copies share them, so a change makes new ones.
struct OptionsAccess {
  template <class Values>
  static const Values& get(const Options& options) {
    static const Values defaults{};
    return options.values_ ? *static_cast<const Values*>(options.values_.get()) : defaults;
  }

  template <class Values, class Kind, class Change>
  static Kind& set(Kind& options, const Change& change) {
    auto values = std::make_shared<Values>(get<Values>(options));
    with_public_errors([&] { change(*values); });
    options.values_ = std::move(values);
    return options;
  }
};

inline pg::Play play_of(const SolveOptions& options) {
  return OptionsAccess::get<pg::Play>(options);
}

struct POSETGAME_HIDDEN Runner::State {
  // The engine's calls take the runner's threads as they need them; a small poset needs none.
  template <class Work>
  auto run(const Work& work) const {
    if (stop) throw Stopped();
    return with_public_errors(work);
  }

  // For work that touches no file, so that the only resource that can fail it is memory.
  template <class Work>
  auto search(const Work& work) const {
    try {
      return run(work);
    } catch (const pg::ResourceError& error) {
      throw MemoryLimit(error.what());
    }
  }

  pg::SolveOptions options_for(pg::Play play) const {
    pg::SolveOptions chosen = options;
    chosen.play = play;
    return chosen;
  }

  std::atomic<bool> stop = false;
  pg::RunControl control = {.stop = &stop};
  pg::SolveOptions options;
};

}  // namespace posetgame::v1
