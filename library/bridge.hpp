// What the library's functions share: the way from a public poset to the engine's, and the
// threads and exception types of a call.
#pragma once

#include <fmt/format.h>
#include <tbb/task_arena.h>

#include "census/census.hpp"
#include "engine/base/machine.hpp"
#include "engine/base/version.hpp"
#include "engine/poset/constructions.hpp"
#include "engine/solve/solver.hpp"
#include "enumerate/visit.hpp"
#include "formats/digraph6.hpp"
#include "formats/expression.hpp"
#include "formats/poset_reader.hpp"
#include "posetgame/census.hpp"
#include "posetgame/solve.hpp"

namespace posetgame::v1 {

// Without names, the elements go by their numbers.
struct Poset::Data : pg::NamedPoset {};

struct PosetAccess {
  static const pg::Poset& order(const Poset& poset) { return poset.data_->order; }
  static Poset make(pg::NamedPoset poset) {
    return Poset(std::make_shared<const Poset::Data>(Poset::Data{std::move(poset)}));
  }
};

// The other internal errors are already std::runtime_error.
template <class Work>
auto with_public_errors(const Work& work) {
  try {
    return work();
  } catch (const pg::InputError& error) {
    throw std::invalid_argument(error.what());
  }
}

template <class Work>
auto on_threads(int threads, const Work& work) {
  if (threads < 0) {
    throw std::invalid_argument(fmt::format("threads: {} is not 0 or more", threads));
  }
  static const int cpus = pg::usable_cpus();
  const auto guarded = [&] { return with_public_errors(work); };
  // A call from inside a visitor shares the walk's threads. Isolation keeps its thread from
  // starting another visit meanwhile, which could wait for a lock that the first one holds.
  if (threads == 0 && tbb::this_task_arena::max_concurrency() <= cpus) {
    return tbb::this_task_arena::isolate(guarded);
  }
  return tbb::task_arena(threads == 0 ? cpus : std::min(threads, cpus)).execute(guarded);
}

}  // namespace posetgame::v1
