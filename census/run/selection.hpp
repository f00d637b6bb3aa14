// Lists or counts the posets of one size that meet some conditions, on all threads.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "census/conditions.hpp"
#include "engine/base/run_control.hpp"
#include "engine/solve/mask_solver.hpp"
#include "enumerate/work_units.hpp"

namespace pg {

// Both are canonical, but nauty's may change with its version.
enum class Labelling : std::uint8_t { nauty, least };

// Throws an InputError that starts with `where`.
Labelling labelling_named(std::string_view where, std::string_view name);

struct Selection {
  int size = 0;
  Method method = Method::fast;
  Shard shard{};
  Conditions conditions{};
  Labelling labelling = Labelling::least;
  Play play = Play::normal;
};

// Posets of one size in their least labellings, side by side.
struct SolvedPosets {
  std::vector<SmallSet> below;  // each poset's rows in turn
  std::vector<OptionMask> option_sets;
};

// A selection tries its plug-ins first. One that runs to its end also checks that it has met as
// many posets as the class is known to have, unless it is a shard, and throws CheckError if not.

std::uint64_t count_posets(const Selection& selection, const RunControl& control = {});

// The order is that of generation, whatever the threads.

// Gives `write` the lines of digraph6, many at a time.
void write_posets(const Selection& selection, const std::function<void(const std::string&)>& write,
                  const RunControl& control = {});

// A selection that goes on only when it is asked to.
class SelectionCursor {
 public:
  explicit SelectionCursor(Selection selection);

  // The next posets, in bounded memory; none only at the end. After an exception it is of no use.
  std::vector<SmallPoset> next_posets(const RunControl& control = {});
  // The same with their option sets, whatever labelling was asked for.
  SolvedPosets next_solved(const RunControl& control = {});

  // How the functions here run it: at most `batches` more, each handed to `take` in order.
  enum class Keep : std::uint8_t { count, posets, lines, solved };
  struct Selected;
  void advance(std::uint64_t batches, Keep keep, const std::function<void(Selected&)>& take,
               const RunControl& control);

 private:
  Selection selection_;
  UnitSource source_;
  std::uint64_t in_class_ = 0;
  bool started_ = false;
  bool finished_ = false;
};

// Stops once it has `limit`.
std::vector<SmallPoset> first_posets(const Selection& selection, std::size_t limit,
                                     const RunControl& control = {});

}  // namespace pg
