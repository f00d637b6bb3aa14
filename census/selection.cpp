#include "census/selection.hpp"

#include <algorithm>

#include "census/unit_solver.hpp"
#include "enumerate/unit_pipeline.hpp"

namespace pg {
namespace {

// Some hundred kilobytes of lines a batch, and a few batches a thread.
constexpr PipelineShape listing_shape = {1 << 13, 4};

struct Selector {
  Lister lister;
  NautyGenerator labeller{};
};

bool is_selected(const Selection& selection, const ListedPoset& listed) {
  return std::all_of(selection.on_options.begin(), selection.on_options.end(),
                     [&](const auto& holds) { return holds(listed.options); }) &&
         std::all_of(selection.on_poset.begin(), selection.on_poset.end(),
                     [&](const auto& holds) { return holds(listed.poset); });
}

}  // namespace

void select_posets(const Selection& selection,
                   const std::function<std::string(const SmallPoset&)>& spell,
                   const std::function<void(const SelectedBatch&)>& take) {
  const int size = selection.size;
  const std::atomic<bool> never_stop = false;
  const auto hand_on = [&](const UnitBatch& /*batch*/, const SelectedBatch& done) { take(done); };
  UnitSource source(size, selection.shard, {}, selection.method);

  const CensusJob census = {size, selection.method};
  const bool selects_all = selection.on_poset.empty() && selection.on_options.empty();
  if (!spell && selects_all && counts_in_lanes(census, size)) {
    // The census is the fastest way even just to count.
    const auto count = [&](std::unique_ptr<UnitSolver>& solver, const UnitBatch& batch) {
      SelectedBatch done;
      for (const auto& row : solver->solve(batch, never_stop)) done.examined += row.second.posets;
      done.selected = done.examined;
      return done;
    };
    run_units(
        source, {unit_weight_limit(size), 32}, never_stop,
        [&] { return make_unit_solver(census, size); }, count, hand_on);
    return;
  }

  const auto list = [&](Selector& selector, const UnitBatch& batch) {
    SelectedBatch done;
    const ListVisitor visit = [&](const ListedPoset& listed) {
      ++done.examined;
      if (!is_selected(selection, listed)) return true;
      ++done.selected;
      if (spell) (done.lines += spell(selector.labeller.canonical_form(listed.poset))) += '\n';
      return true;
    };
    for (const WorkUnit& unit : batch) selector.lister.for_each(unit.root, size, visit);
    return done;
  };
  const Lister::Wanted wanted = {.options = !selection.on_options.empty()};
  source.split_above(listing_shape.batch_weight);
  run_units(
      source, listing_shape, never_stop, [&] { return Selector{Lister(selection.method, wanted)}; },
      list, hand_on);
}

}  // namespace pg
