// Divides the posets of one size into work units, and the units among shards.
//
// Checkpoints rest on this division, which docs/checkpoints.md defines in terms of least
// labellings alone. Changing any rule here makes a new scheme and needs a new name.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/base/run_control.hpp"
#include "enumerate/nauty_generator.hpp"
#include "enumerate/orderly_tree.hpp"

namespace pg {

// For the whole tree, and for a pruned one.
inline constexpr std::array<std::string_view, 2> unit_schemes = {"least-labelling-1", "pruned-1"};

inline std::string_view unit_scheme(const Pruning& pruning) {
  return unit_schemes[pruning.for_units().prunes() ? 1 : 0];
}

enum class Method : std::uint8_t { fast, nauty };

constexpr std::string_view name_of(Method method) {
  return method == Method::fast ? "fast" : "nauty";
}

inline constexpr std::uint32_t max_shards = 1'000'000;

struct Shard {
  std::uint32_t index = 0;
  std::uint32_t count = 1;
  bool operator==(const Shard&) const = default;
};

// Units are grouped in regions, so that a shard or a resumed run can pass over most of them.
struct UnitNumber {
  std::uint64_t region = 0;
  std::uint64_t unit = 0;  // within the region
  auto operator<=>(const UnitNumber&) const = default;
};

// All the posets of the size in question whose least labelling starts with `root`.
struct WorkUnit {
  SmallPoset root;
  UnitNumber number;
  std::uint64_t weight = 0;  // a rough estimate of the number of posets
};

// Light units travel together, so that each task is worth its overhead.
using UnitBatch = std::vector<WorkUnit>;

// The weight that no unit exceeds, unless its root is only two elements short.
std::uint64_t unit_weight_limit(int size);

// The weight of a node: a rough estimate of its descendants of one size.
class NodeWeigher {
 public:
  NodeWeigher(int size, const Pruning& pruning);

  // Of the node whose last row is the open ideal `row` of its parent. 0 if it has no children.
  std::uint64_t weight(const SmallPoset& node, const IdealList& parent, int row);

 private:
  int size_;
  Pruning pruning_;
  IdealList ideals_;  // these two only if the tree is pruned
  RowList rows_;
};

// Lists a shard's units in order, less those that the pruning shows to be empty. Both methods give
// the same list.
class UnitSource {
 public:
  explicit UnitSource(int size, Shard shard = {}, UnitNumber start = {},
                      Method method = Method::fast, const Pruning& pruning = {});

  // Hands out a heavier unit in pieces, each with the unit's number, for work that is bulky or
  // slow.
  void split_above(std::uint64_t weight) { piece_limit_ = weight; }

  // The weights of a pruned tree have a scale of their own, on which this is plenty for a batch.
  std::uint64_t batch_limit() const {
    return pruning_.for_units().prunes() ? limits_.unit : ~std::uint64_t{0};
  }

  // Nothing at the end. A small shard can be long in finding its next unit, so these may be
  // stopped.
  std::optional<WorkUnit> next(const RunControl& control = {});
  // The next units, until they have this weight together.
  UnitBatch next_batch(std::uint64_t weight, const RunControl& control);

 private:
  struct Level {
    explicit Level(int size) : ideals(size) {}
    IdealList ideals;
    std::vector<int> rows;  // the children, as indices of open ideals
    std::size_t visited = 0;
  };

  struct Limits {
    std::uint64_t region;
    std::uint64_t unit;
  };

  UnitSource(int size, Shard shard, UnitNumber start, Method method, const Pruning& pruning,
             Limits limits);
  static Limits limits_for(int size, Shard shard, const Pruning& pruning);

  bool advance();
  void open_node();
  bool is_light(std::uint64_t limit) const;
  bool region_is_ours() const;
  bool unit_is_ours() const;

  int size_;
  Method method_;
  Pruning pruning_;
  Limits limits_;
  UnitNumber start_;
  std::uint64_t group_count_, group_, members_, member_;
  OrderlyTree tree_;
  NautyGenerator nauty_;

  std::vector<Level> levels_;  // the open nodes above the one in hand, by size
  NodeWeigher weigher_;
  int open_levels_ = 0;
  bool started_ = false;
  SmallPoset node_;
  std::uint64_t weight_ = 0;
  int region_root_size_ = -1;  // negative between regions
  int unit_root_size_ = -1;    // negative between units
  std::uint64_t piece_limit_ = ~std::uint64_t{0};
  std::uint64_t regions_seen_ = 0;
  std::uint64_t units_seen_ = 0;  // in this region
  UnitNumber number_;
};

}  // namespace pg
