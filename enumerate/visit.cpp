#include "enumerate/visit.hpp"

#include <fmt/format.h>

#include "enumerate/unit_pipeline.hpp"

namespace pg {
namespace {

void visit_descendants(OrderlyTree& tree, int size, const PosetVisitor& visit) {
  if (size == 0) return visit(tree.poset());
  walk_to_size(tree, size - 1, [&] {
    for (const OrderlyTree::Child& child : tree.children()) {
      visit(tree.poset().with(tree.ideals()[child.row]));
    }
    return true;
  });
}

}  // namespace

void require_small(int size) {
  if (size < 0 || size > max_small_size) {
    throw InputError(fmt::format("size: {} is not from 0 to {}", size, max_small_size));
  }
}

void for_each_poset(int size, const PosetVisitor& visit) {
  require_small(size);
  OrderlyTree tree;
  visit_descendants(tree, size, visit);
}

void for_each_poset_in_parallel(int size, const PosetVisitor& visit) {
  require_small(size);
  UnitSource source(size);
  const std::atomic<bool> never_stop = false;
  const auto visit_batch = [&](OrderlyTree& tree, const UnitBatch& batch) {
    // A visitor that waits for tasks of its own must not let this thread start another batch.
    tbb::this_task_arena::isolate([&] {
      for (const WorkUnit& unit : batch) {
        go_to(tree, unit.root);
        visit_descendants(tree, size, visit);
      }
    });
    return true;
  };
  run_units(
      source, {unit_weight_limit(size), 64}, never_stop, [] { return OrderlyTree(); }, visit_batch,
      [](const UnitBatch& /*batch*/, bool /*done*/) {});
}

std::vector<SmallPoset> all_posets(int size) {
  std::vector<SmallPoset> posets;
  for_each_poset(size, [&](const SmallPoset& poset) { posets.push_back(poset); });
  return posets;
}

}  // namespace pg
