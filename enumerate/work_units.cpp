#include "enumerate/work_units.hpp"

#include <algorithm>

#include "enumerate/tuning.hpp"

namespace pg {
namespace {

// An estimate of a node's descendants with `missing` more elements. Each new row is one of the k
// open ideals or of the few that the other rows open, which gives C(k + 3 missing, missing); past
// four rows they open many, and each further row counts four times more. Stops past every limit.
std::uint64_t node_weight(int open_ideals, int missing) {
  constexpr std::uint64_t past_every_limit = std::uint64_t{1} << 44;
  std::uint64_t weight = 1;
  for (int i = 1; i <= missing && weight < past_every_limit; ++i) {
    weight = weight * (open_ideals + 2 * missing + i) / i * (i > 4 ? 4 : 1);
  }
  return weight;
}

}  // namespace

std::uint64_t unit_weight_limit(int size) {
  return std::uint64_t{1} << tuning::unit_exponent[size];
}

NodeWeigher::NodeWeigher(int size, const Pruning& pruning)
    : size_(size), pruning_(pruning), ideals_(size), rows_(size) {}

std::uint64_t NodeWeigher::weight(const SmallPoset& node, const IdealList& parent, int row) {
  if (!pruning_.prunes()) return node_weight(parent.extended_size(row), size_ - node.size);
  ideals_.extend(parent, row, node.size - 1);
  rows_.take_all(ideals_);
  pruning_.keep_rows(node, rows_);
  return rows_.size() == 0 ? 0 : node_weight(rows_.size(), size_ - node.size);
}

// A class may be of any size, so its limit on regions falls until there are enough of them for the
// threads and the shards, or until they are as small as they can be.
UnitSource::Limits UnitSource::limits_for(int size, Shard shard, const Pruning& pruning) {
  Limits limits = {std::uint64_t{1} << tuning::region_exponent[size], unit_weight_limit(size)};
  if (!pruning.prunes()) return limits;
  const std::uint64_t enough =
      std::min<std::uint64_t>((std::uint64_t{shard.count + 3} << size) / 16, tuning::ample_regions);
  for (; limits.region >= 4; limits.region /= 4) {
    UnitSource regions(size, {}, {}, Method::fast, pruning, {limits.region, limits.region});
    std::uint64_t count = 0;
    bool divisible = false;
    for (std::optional<WorkUnit> region; count < enough && (region = regions.next()); ++count) {
      divisible = divisible || size - region->root.size > 2;
    }
    if (count == enough || !divisible) break;
  }
  return {limits.region, std::min(limits.region, limits.unit)};
}

UnitSource::UnitSource(int size, Shard shard, UnitNumber start, Method method,
                       const Pruning& pruning)
    : UnitSource(size, shard, start, method, pruning,
                 limits_for(size, shard, pruning.for_units())) {}

UnitSource::UnitSource(int size, Shard shard, UnitNumber start, Method method,
                       const Pruning& pruning, Limits limits)
    : size_(size),
      method_(method),
      pruning_(pruning),
      limits_(limits),
      start_(start),
      group_count_((shard.count + tuning::most_shards_in_group - 1) / tuning::most_shards_in_group),
      group_(shard.index % group_count_),
      members_((shard.count - group_ + group_count_ - 1) / group_count_),
      member_(shard.index / group_count_),
      tree_(pruning.for_units()),
      nauty_(pruning.for_units()),
      weigher_(size, pruning.for_units()) {
  for (int level = 0; level < std::max(size - 2, 1); ++level) levels_.emplace_back(level);
}

std::optional<WorkUnit> UnitSource::next(const RunControl& control) {
  while (advance()) {
    control.throw_if_stopped();
    if (weight_ == 0) continue;  // a node without children
    if (node_.size <= region_root_size_) region_root_size_ = -1;
    if (node_.size <= unit_root_size_) unit_root_size_ = -1;
    if (region_root_size_ < 0 && is_light(limits_.region)) {
      number_.region = regions_seen_++;
      if (!region_is_ours() || !pruning_.keeps_unit(node_)) continue;
      region_root_size_ = node_.size;
      units_seen_ = 0;
    }
    if (unit_root_size_ < 0 && is_light(limits_.unit)) {
      number_.unit = units_seen_++;
      if (!unit_is_ours()) continue;
      unit_root_size_ = node_.size;
    }
    if (unit_root_size_ >= 0) {
      if (!pruning_.keeps_unit(node_)) continue;
      if (is_light(piece_limit_)) return WorkUnit{node_, number_, weight_};
    }
    open_node();
  }
  return std::nullopt;
}

UnitBatch UnitSource::next_batch(std::uint64_t weight, const RunControl& control) {
  UnitBatch batch;
  for (std::uint64_t gathered = 0; batch.empty() || gathered < weight;) {
    const std::optional<WorkUnit> unit = next(control);
    if (!unit) break;
    gathered += unit->weight;
    batch.push_back(*unit);
  }
  return batch;
}

bool UnitSource::is_light(std::uint64_t limit) const {
  return size_ - node_.size <= 2 || weight_ <= limit;
}

bool UnitSource::region_is_ours() const {
  return number_.region >= start_.region && number_.region % group_count_ == group_;
}

bool UnitSource::unit_is_ours() const {
  return number_ >= start_ && (number_.region / group_count_ + number_.unit) % members_ == member_;
}

// Steps to the next node in depth-first order, entering only nodes that were opened.
bool UnitSource::advance() {
  if (!started_) {
    started_ = true;
    weight_ = node_weight(1, size_);
    return true;
  }
  const auto is_exhausted = [](const Level& level) { return level.visited == level.rows.size(); };
  while (open_levels_ > 0 && is_exhausted(levels_[open_levels_ - 1])) --open_levels_;
  if (open_levels_ == 0) return false;

  Level& parent = levels_[open_levels_ - 1];
  const int row = parent.rows[parent.visited++];
  while (node_.size >= open_levels_) node_.below[--node_.size] = 0;
  node_ = node_.with(parent.ideals[row]);
  weight_ = weigher_.weight(node_, parent.ideals, row);
  return true;
}

void UnitSource::open_node() {
  Level& level = levels_[open_levels_++];
  if (node_.size > 0) {
    const Level& parent = levels_[node_.size - 1];
    level.ideals.extend(parent.ideals, parent.rows[parent.visited - 1], node_.size - 1);
  }
  level.visited = 0;
  level.rows.clear();
  if (method_ == Method::nauty) {
    for (const Mask row : nauty_.least_rows(node_))
      level.rows.push_back(level.ideals.index_of(row));
    return;
  }
  go_to(tree_, node_);
  for (const OrderlyTree::Child& child : tree_.children())
    level.rows.push_back(tree_.rows().places()[child.row]);
}

}  // namespace pg
