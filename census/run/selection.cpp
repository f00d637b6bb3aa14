#include "census/run/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "census/plugin_trial.hpp"
#include "census/run/lister.hpp"
#include "census/tuning.hpp"
#include "engine/base/count.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/unit_pipeline.hpp"
#include "formats/digraph6.hpp"

namespace pg {

struct SelectionCursor::Selected {
  std::uint64_t in_class = 0;
  std::uint64_t count = 0;
  std::vector<SmallPoset> posets;
  std::string lines;
  SolvedPosets solved;
};

namespace {

using Keep = SelectionCursor::Keep;
using Selected = SelectionCursor::Selected;

struct Selector {
  Lister lister;
  NautyGenerator labeller{};
};

// Few posets have any one option set.
std::uint64_t selection_weight(const Selection& selection, Keep keep) {
  const bool keeps_few = keep == Keep::count || selection.conditions.game.fixes_option_set();
  if (keep == Keep::solved && !keeps_few) return tuning::weight_if_solved_are_kept;
  return keeps_few && selection.method == Method::fast ? tuning::weight_if_few_are_kept
                                                       : tuning::weight_if_most_are_kept;
}

// In normal play the moves along a chain leave different values, so the largest of the wanted sets
// bounds the height. A bound that spares only the chain is not worth the loss of the known totals.
Selection with_implied_bounds(Selection selection) {
  require_small(selection.size);
  auto& [posets, game] = selection.conditions;
  if (selection.play != Play::normal || game.empty()) return selection;
  int most_options = 0;
  for (Mask bits = bit(selection.size); bits-- > 1;) {
    if (std::popcount(bits) <= most_options) continue;
    const NimberSet set = NimberSet::from_bits(bits);
    if (!why_impossible(set) && game.are_met_by(set, Play::normal))
      most_options = std::popcount(bits);
  }
  if (most_options < selection.size - 1)
    posets.require(Property::height, Range::at_most(most_options));
  return selection;
}

void select(const Selection& selection, Keep keep, const std::function<void(Selected&)>& take,
            const RunControl& control) {
  SelectionCursor(selection).advance(std::numeric_limits<std::uint64_t>::max(), keep, take,
                                     control);
}

}  // namespace

Labelling labelling_named(std::string_view where, std::string_view name) {
  if (name == "nauty") return Labelling::nauty;
  if (name == "least") return Labelling::least;
  Location{where}.fail("{} is not nauty or least", excerpt(name));
}

SelectionCursor::SelectionCursor(Selection selection)
    : selection_(with_implied_bounds(std::move(selection))),
      source_(selection_.size, selection_.shard, {}, selection_.method,
              Pruning(selection_.conditions.posets, selection_.size)) {}

void SelectionCursor::advance(std::uint64_t batches, Keep keep,
                              const std::function<void(Selected&)>& take,
                              const RunControl& control) {
  const Selection& selection = selection_;
  const int size = selection.size;
  if (!std::exchange(started_, true)) {
    try_plugins({}, selection.conditions.posets, size, selection.play, control);
  }
  const bool least = selection.labelling == Labelling::least;
  const auto make_selector = [&] { return Selector{Lister(selection, keep, control)}; };
  const auto work = [&](Selector& selector, const UnitBatch& batch) {
    Selected found;
    const Lister::Visitor visit = [&](const SmallPoset& listed, OptionMask options) {
      ++found.count;
      if (keep == Keep::count) return;
      if (keep == Keep::solved) {
        std::vector<SmallSet>& below = found.solved.below;
        below.insert(below.end(), listed.below.begin(), listed.below.begin() + size);
        return found.solved.option_sets.push_back(options);
      }
      const SmallPoset poset = least ? listed : selector.labeller.canonical_form(listed);
      if (keep == Keep::posets) return found.posets.push_back(poset);
      append_digraph6(found.lines, poset);
      found.lines += '\n';
    };
    for (const WorkUnit& unit : batch) {
      if (keep == Keep::count && selection.conditions.game.empty()) {
        found.count = found.in_class += selector.lister.count_class(unit.root);
      } else {
        found.in_class += selector.lister.list(unit.root, visit);
      }
    }
    return found;
  };

  const std::optional<std::uint64_t> known = known_count(selection.conditions.posets, size, size);
  const auto hand_on = [&](const UnitBatch& /*batch*/, Selected& found) {
    in_class_ += found.in_class;
    take(found);
    control.report({"posets", static_cast<double>(in_class_),
                    share(known.value_or(0), selection.shard.count)});
  };
  const std::uint64_t weight = std::min(selection_weight(selection, keep), source_.batch_limit());
  source_.split_above(weight);
  const auto next_batch = [&] {
    if (batches == 0) return UnitBatch();
    --batches;
    UnitBatch batch = source_.next_batch(weight, control);
    finished_ = batch.empty();
    return batch;
  };
  run_batches(next_batch, make_selector, work, hand_on, tuning::selection_batches_ahead, control);
  if (finished_ && selection.shard.count == 1 && known && in_class_ != *known) {
    throw CheckError(fmt::format("THE LIST IS WRONG: {} posets were generated, but there are {}",
                                 in_class_, *known));
  }
}

// A round that finds nothing is followed by a longer one, so that a rare kind keeps all threads
// busy.
std::vector<SmallPoset> SelectionCursor::next_posets(const RunControl& control) {
  std::vector<SmallPoset> posets;
  const auto take = [&](const Selected& found) {
    posets.insert(posets.end(), found.posets.begin(), found.posets.end());
  };
  for (int each = 1; posets.empty() && !finished_; each = tuning::selection_batches_ahead) {
    advance(each * control.thread_count(), Keep::posets, take, control);
  }
  return posets;
}

SolvedPosets SelectionCursor::next_solved(const RunControl& control) {
  SolvedPosets all;
  const auto take = [&](const Selected& found) {
    const auto& [below, sets] = found.solved;
    all.below.insert(all.below.end(), below.begin(), below.end());
    all.option_sets.insert(all.option_sets.end(), sets.begin(), sets.end());
  };
  while (all.option_sets.size() < tuning::least_solved_at_once && !finished_) {
    advance(tuning::selection_batches_ahead * control.thread_count(), Keep::solved, take, control);
  }
  return all;
}

std::uint64_t count_posets(const Selection& selection, const RunControl& control) {
  std::uint64_t count = 0;
  select(
      selection, Keep::count, [&](const Selected& found) { count += found.count; }, control);
  return count;
}

void write_posets(const Selection& selection, const std::function<void(const std::string&)>& write,
                  const RunControl& control) {
  select(
      selection, Keep::lines, [&](const Selected& found) { write(found.lines); }, control);
}

std::vector<SmallPoset> first_posets(const Selection& selection, std::size_t limit,
                                     const RunControl& control) {
  struct Enough : std::exception {};
  std::vector<SmallPoset> posets;
  const auto take = [&](const Selected& found) {
    posets.insert(posets.end(), found.posets.begin(), found.posets.end());
    if (posets.size() >= limit) throw Enough();
  };
  try {
    select(selection, Keep::posets, take, control);
  } catch (const Enough&) {
    posets.resize(limit);
  }
  return posets;
}

}  // namespace pg
