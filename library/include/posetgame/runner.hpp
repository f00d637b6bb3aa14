// The long calls again, in a form that can be stopped and followed.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <posetgame/census.hpp>
#include <posetgame/solve.hpp>
#include <string_view>
#include <vector>

namespace posetgame::v1 {

// How far one call has come.
struct Progress {
  std::string_view things;  // what is counted: "positions" or "posets"
  double done = 0;
  double total = 0;  // may be an estimate; 0 if unknown
};

// A call was stopped, and has no result.
class POSETGAME_API Stopped : public std::exception {
 public:
  const char* what() const noexcept override;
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

  // As the functions with these names. The memory limit is for each solve and factor.
  Solution solve(const Poset& poset) const;
  std::vector<Factor> factor(const Poset& poset) const;
  void for_each_poset(int size, const std::function<void(const Poset&)>& visit) const;
  std::vector<CensusRow> census(int largest_size) const;

  // Calls under way soon throw Stopped, unless they finish first, and so do all later ones.
  // This does not wait, and is safe in a signal handler.
  void stop() noexcept;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace posetgame::v1
