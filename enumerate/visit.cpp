#include "enumerate/visit.hpp"

#include <fmt/format.h>

#include "enumerate/known_counts.hpp"
#include "enumerate/tuning.hpp"
#include "enumerate/unit_pipeline.hpp"

namespace pg {

void visit_descendants(OrderlyTree& tree, int size, const PosetVisitor& visit) {
  if (size == 0) return visit(tree.poset());
  walk_to_size(tree, size - 1, [&] {
    for (const OrderlyTree::Child& child : tree.children()) {
      visit(tree.poset().with(tree.rows()[child.row]));
    }
  });
}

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

void for_each_poset_in_parallel(int size, const PosetVisitor& visit, const RunControl& control) {
  require_small(size);
  const auto visit_batch = [&](OrderlyTree& tree, const UnitBatch& batch) {
    std::uint64_t visited = 0;
    const PosetVisitor visit_and_count = [&](const SmallPoset& poset) {
      control.throw_if_stopped();
      visit(poset);
      ++visited;
    };
    for (const WorkUnit& unit : batch) {
      go_to(tree, unit.root);
      visit_descendants(tree, size, visit_and_count);
    }
    return visited;
  };
  double done = 0;
  const auto report = [&](const UnitBatch& /*batch*/, std::uint64_t visited) {
    control.report(
        {"posets", done += static_cast<double>(visited), static_cast<double>(known_posets(size))});
  };
  UnitSource source(size);
  const std::uint64_t weight = std::min(unit_weight_limit(size), tuning::heaviest_visited_batch);
  source.split_above(weight);
  run_batches([&] { return source.next_batch(weight, control); }, [] { return OrderlyTree(); },
              visit_batch, report, tuning::visited_batches_ahead, control);
}

std::vector<SmallPoset> all_posets(int size) {
  std::vector<SmallPoset> posets;
  for_each_poset(size, [&](const SmallPoset& poset) { posets.push_back(poset); });
  return posets;
}

}  // namespace pg
