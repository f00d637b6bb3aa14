// Every long call, in a form that can be stopped and followed.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <posetgame/census.hpp>
#include <posetgame/draw.hpp>
#include <posetgame/sample.hpp>
#include <posetgame/solve.hpp>
#include <posetgame/theory.hpp>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace posetgame::v1 {

// How far one call has come.
struct Progress {
  std::string_view things;  // what is counted, such as "positions" or "posets"
  double done = 0;
  double total = 0;  // may be an estimate; 0 if unknown
};

// A call was stopped, and has no result.
class POSETGAME_API Stopped : public std::exception {
 public:
  const char* what() const noexcept override;
};

// A search needs more memory than its limit, or a reduction has too many steps to hold.
class POSETGAME_API MemoryLimit : public std::runtime_error {
 public:
  explicit MemoryLimit(const std::string& message);
};

// A result failed the library's own check, and was withheld.
class POSETGAME_API CheckFailed : public std::runtime_error {
 public:
  explicit CheckFailed(const std::string& message);
};

// All members may be called from several threads at once.
class POSETGAME_API Runner {
 public:
  // `on_progress` is called often, and from several threads at once; a short call may not call it.
  // An exception that it throws ends the call and reaches the caller.
  explicit Runner(const Limits& limits = {}, std::function<void(const Progress&)> on_progress = {});
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  // As the functions with these names. The memory limit is for each call that solves given posets.
  Solution solve(const Poset& poset) const;
  std::vector<Factor> factor(const Poset& poset) const;
  void for_each_poset(int size, const std::function<void(const Poset&)>& visit) const;
  std::vector<CensusRow> census(int largest_size) const;
  std::string draw(const Poset& poset, const DrawOptions& options = {}) const;

  Solution solve(const Poset& poset, const SolveOptions& options) const;
  Outcome outcome(const Poset& poset, const SolveOptions& options = {}) const;
  // On all threads, which share the memory. The results are in the order of the posets.
  std::vector<Solution> solve_many(const std::vector<Poset>& posets,
                                   const SolveOptions& options = {}) const;
  std::vector<Outcome> outcome_many(const std::vector<Poset>& posets,
                                    const SolveOptions& options = {}) const;

  // As the program spells it: a whole number of any length, "true" or "false".
  std::string property(const Poset& poset, std::string_view name,
                       const PropertyOptions& options = {}) const;

  // The census of all posets up to a size; and of given ones, of any size and with repeats.
  CensusTable table(int largest_size, const CensusOptions& options = {}) const;
  CensusTable table_of(const std::vector<Poset>& posets, const CensusOptions& options = {}) const;
  // How many posets PosetStream::of_size would give.
  std::uint64_t count(int size, const ListOptions& options = {}) const;
  // The stream's next few posets, and none only at its end. Once this has thrown, it throws the
  // same for that stream again, so that a broken list never passes for a whole one.
  std::vector<Poset> next(PosetStream& stream) const;
  PosetBatch next(BatchStream& stream) const;

  // Estimates for each size, as `posetgame sample` makes them, and the very posets that they come
  // from. Both throw std::invalid_argument if a class is too rare, CheckFailed if the chains
  // disagree, and MemoryLimit if any poset is too hard.
  SampleTable sample(int least_size, int largest_size, const SampleOptions& options = {}) const;
  std::vector<Poset> sample_posets(int size, const SampleOptions& options = {}) const;

  // These three throw std::invalid_argument, with the reason, if no poset can have the set.
  // The smallest posets with the set; none if they are larger than WitnessOptions::up_to.
  std::vector<Poset> find(const OptionSet& set, const WitnessOptions& options = {}) const;
  // The first members of Theorem 5's infinite family, from the first poset that `find` gives.
  std::vector<Poset> family(const OptionSet& set, std::size_t members,
                            const WitnessOptions& options = {}) const;
  // The smallest poset that sums and products of stored ones give. They give every option set
  // within 0..7, but few pairs with larger values. None means that the set occurs, as every set of
  // two or more values does, but that no poset was found.
  std::optional<Witness> construct(const OptionSet& set, const WitnessOptions& options = {}) const;
  // Replaces factors by smaller ones for as long as it can.
  Reduction reduce(const Poset& poset, const ReduceOptions& options = {}) const;
  // Takes the name of each element's factor. Throws std::invalid_argument, naming elements that
  // show why, unless that map is order compressing.
  Quotient quotient(const Poset& poset, const std::vector<std::string>& factor_names) const;

  // Calls under way soon throw Stopped, unless they finish first, and so do all later ones.
  // This does not wait, and is safe in a signal handler.
  void stop() noexcept;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace posetgame::v1
