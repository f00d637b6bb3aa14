#include "census/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "census/lister.hpp"
#include "engine/base/count.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/unit_pipeline.hpp"
#include "formats/digraph6.hpp"

namespace pg {
namespace {

enum class Keep { count, posets, lines };

struct Selected {
  std::uint64_t in_class = 0;
  std::uint64_t count = 0;
  std::vector<SmallPoset> posets;
  std::string lines;
};

struct Selector {
  Lister lister;
  NautyGenerator labeller{};
};

// A batch is to keep some hundred kilobytes. Few posets have any one option set.
std::uint64_t selection_weight(const Selection& selection, Keep keep) {
  const bool keeps_few = keep == Keep::count || !selection.conditions.game.option_sets.empty();
  return keeps_few && selection.method == Method::fast ? 1 << 19 : 1 << 13;
}

// Version 1.0 took equations, and split all posets among its shards. Lists from two versions must
// still fit together.
bool splits_all_posets(const Selection& selection) {
  const auto is_released = [](const PosetClass::Bound& bound) {
    return bound.range.least == bound.range.most && bound.property <= Property::lattice;
  };
  const std::vector<PosetClass::Bound>& bounds = selection.conditions.posets.bounds();
  return selection.shard.count > 1 && std::all_of(bounds.begin(), bounds.end(), is_released);
}

void select(const Selection& selection, Keep keep, const std::function<void(Selected&)>& take,
            const RunControl& control) {
  const int size = selection.size;
  require_small(size);
  const PosetClass& posets = selection.conditions.posets;
  const Pruning pruning(posets, size);
  const bool units_are_pruned = !splits_all_posets(selection);
  const bool least = selection.labelling == Labelling::least;
  const auto make_selector = [&] {
    return Selector{Lister(size, selection.method, least && keep != Keep::count,
                           selection.conditions, control)};
  };
  const auto work = [&](Selector& selector, const UnitBatch& batch) {
    Selected found;
    const PosetVisitor visit = [&](const SmallPoset& listed) {
      ++found.count;
      if (keep == Keep::count) return;
      const SmallPoset poset = least ? listed : selector.labeller.canonical_form(listed);
      if (keep == Keep::posets) return found.posets.push_back(poset);
      append_digraph6(found.lines, poset);
      found.lines += '\n';
    };
    for (const WorkUnit& unit : batch) {
      if (!units_are_pruned && !pruning.keeps(unit.root)) continue;
      if (keep == Keep::count && selection.conditions.game.empty()) {
        found.count = found.in_class += selector.lister.count_class(unit.root);
      } else {
        found.in_class += selector.lister.list(unit.root, visit);
      }
    }
    return found;
  };

  const std::optional<std::uint64_t> known = known_count(posets, size, size);
  std::uint64_t in_class = 0;
  const auto hand_on = [&](const UnitBatch& /*batch*/, Selected& found) {
    in_class += found.in_class;
    take(found);
    control.report(
        {"posets", static_cast<double>(in_class), share(known.value_or(0), selection.shard.count)});
  };
  UnitSource source(size, selection.shard, {}, selection.method,
                    units_are_pruned ? pruning : Pruning());
  const std::uint64_t weight = std::min(selection_weight(selection, keep), source.batch_limit());
  source.split_above(weight);
  run_batches([&] { return source.next_batch(weight, control); }, make_selector, work, hand_on, 8,
              control);
  if (selection.shard.count == 1 && known && in_class != *known) {
    throw CheckError(fmt::format("THE LIST IS WRONG: {} posets were generated, but there are {}",
                                 in_class, *known));
  }
}

}  // namespace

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
