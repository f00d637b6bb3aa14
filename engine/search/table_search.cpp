// The walk goes down the index's diagram, and carries along, for each move made available so far,
// the place that the move leads to. Once the remainder is small, its down-sets form a block of the
// table. Each carried move then leads from that block into one earlier block, through a cached map,
// so a move costs two loads and a store.
#include "engine/search/table_search.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <cstring>

#include "engine/base/tuning.hpp"
#include "engine/search/block_maps.hpp"
#include "engine/search/waves.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

using Cursor = DownsetIndex::Cursor;

// A chain that is longer than a block would break up into blocks of one down-set each.
std::size_t block_size_for(const DownsetIndex& index) {
  const std::uint64_t wanted = std::max(tuning::table_block_size, index.longest_chain() + 1);
  return std::min(
      {wanted, BlockMaps::max_block_size, index.count() / tuning::least_table_blocks + 1});
}

template <class Value>
class TableWalker {
 public:
  TableWalker(const PrimeGame& game, const DownsetIndex& index, Value* table, Budget& budget)
      : game_(game),
        index_(index),
        table_(table),
        row_size_(game.size() / 16 * 16 + 16),
        block_size_(block_size_for(index)),
        tile_size_(std::min(block_size_,
                            std::max(tuning::tile_bytes / row_size_, tuning::least_tile_size))),
        maps_(game, index, block_size_, budget),
        marks_(budget, tile_size_ * row_size_),
        shared_marks_(budget, row_size_),
        stack_memory_(budget) {}

  // Solves the down-sets that pass through `task`.
  void run(Cursor task) {
    levels_.push_back({{0, DownsetIndex::root}, 0, 0, 0});
    while (levels_.back().at.node != task.node) {
      descend(index_.height_towards(levels_.back().at, task.base));
    }
    for (const std::size_t depth = levels_.size(); levels_.size() >= depth;) {
      Level& level = levels_.back();
      const DownsetIndex::Node& node = index_.node(level.at.node);
      if (node.count <= block_size_) {
        solve_block(level);
        ascend();
      } else if (level.next_height <= node.length) {
        descend(level.next_height++);
      } else {
        ascend();
      }
    }
    while (!levels_.empty()) ascend();
  }

 private:
  struct Level {
    Cursor at;
    std::uint32_t next_height;
    std::size_t first_target;
    std::size_t first_shared;
  };

  void descend(std::uint32_t height) {
    const Level from = levels_.back();
    const std::uint32_t chain = index_.node(from.at.node).chain;
    const std::size_t end = target_count_;
    levels_.push_back({index_.step(from.at, chain, height), 0, end, shared_values_.size()});
    if (targets_.size() < end + game_.size()) {
      stack_memory_.add(2 * (end + game_.size()) * sizeof(Cursor));
      targets_.resize(2 * (end + game_.size()));
    }
    Cursor* next = &targets_[end];
    // A target with nothing left to choose is one position, and an option of the whole subtree.
    const auto carry = [&](Cursor target) {
      if (target.node != DownsetIndex::empty) {
        *next++ = target;
      } else if (const Value value = table_[target.base]; shared_marks_[value] == 0) {
        shared_marks_[value] = 1;
        shared_values_.push_back(value);
      }
    };
    for (std::size_t i = from.first_target; i < end; ++i) {
      carry(index_.step(targets_[i], chain, height));
    }
    for_each_open_move(game_, index_.chain(chain), height,
                       [&](std::uint32_t left) { carry(index_.step(from.at, chain, left)); });
    target_count_ = next - targets_.data();
  }

  void ascend() {
    target_count_ = levels_.back().first_target;
    for (; shared_values_.size() > levels_.back().first_shared; shared_values_.pop_back()) {
      shared_marks_[shared_values_.back()] = 0;
    }
    levels_.pop_back();
  }

  // Row i of the marks gets a 1 for each option of the tile's down-set i.
  void solve_block(const Level& level) {
    const std::size_t count = index_.node(level.at.node).count;
    const std::size_t row_size = row_size_;
    const std::span targets(targets_.data() + level.first_target, targets_.data() + target_count_);
    for (const Cursor target : targets) __builtin_prefetch(table_ + target.base);
    Value* const values = table_ + level.at.base;
    std::size_t moves_read = 0;
    for (std::size_t first = 0; first < count; first += tile_size_) {
      const std::size_t rows = std::min(tile_size_, count - first);
      for (std::size_t i = 0; i < rows; ++i) {
        std::memcpy(&marks_[i * row_size], shared_marks_.data(), row_size);
      }
      // Down-set 0 is the empty one. Its misère value 1 is the mex of a pretended option 0.
      if (level.at.base + first == 0 && game_.play == Play::misere) marks_[0] = 1;
      for (const Cursor target : targets) {
        mark(table_ + target.base, maps_.clipping(level.at.node, target.node) + first, rows);
      }
      const BlockMaps::Number* const moves = maps_.inner_moves(level.at.node);
      const BlockMaps::Number* move = moves + moves_read;
      std::uint8_t* row = marks_.data();
      for (std::size_t i = first; i < first + rows; ++i, row += row_size) {
        const BlockMaps::Number* const end = move + 1 + *move;
        while (++move != end) row[values[*move]] = 1;
        values[i] = static_cast<const std::uint8_t*>(std::memchr(row, 0, row_size)) - row;
      }
      moves_read = move - moves;
    }
  }

  // One move from each down-set of the tile. Most of the time is spent here.
  void mark(const Value* values, const BlockMaps::Number* clipped, std::size_t rows) {
    const std::size_t row_size = row_size_;
    std::uint8_t* row = marks_.data();
#pragma GCC unroll 4
    for (std::size_t i = 0; i < rows; ++i, row += row_size) row[values[clipped[i]]] = 1;
  }

  const PrimeGame& game_;
  const DownsetIndex& index_;
  Value* table_;
  std::size_t row_size_;
  std::size_t block_size_;
  std::size_t tile_size_;
  BlockMaps maps_;
  ZeroedArray<std::uint8_t> marks_;
  ZeroedArray<std::uint8_t> shared_marks_;
  // Stacks, with a stretch for each level.
  Reservation stack_memory_;
  std::vector<Level> levels_;
  std::vector<Cursor> targets_;
  std::size_t target_count_ = 0;
  std::vector<Value> shared_values_;
};

template <class Value>
std::vector<Nimber> fill_table(const PrimeGame& game, const DownsetIndex& index, Budget& budget) {
  const ZeroedArray<Value> table(budget, index.count());
  Reservation task_memory(budget);
  tbb::enumerable_thread_specific<std::optional<TableWalker<Value>>> walkers;
  const std::uint64_t threads = worker_count();
  const std::uint64_t size =
      std::max(tuning::least_table_task, index.count() / tuning::table_tasks_per_thread / threads);
  run_waves(index, cut_into_waves(index, size, task_memory), budget, [&](Cursor task) {
    std::optional<TableWalker<Value>>& walker = walkers.local();
    if (!walker) walker.emplace(game, index, table.data(), budget);
    walker->run(task);
  });
  std::vector<Nimber> move_values(game.size());
  for (Element e = 0; e < game.size(); ++e) {
    move_values[e] = table[index.number_of(game.order.after(game.order.elements(), e))];
  }
  return move_values;
}

}  // namespace

SearchResult search_table(const PrimeGame& game, const DownsetIndex& index, Budget& budget) {
  static_assert(max_elements <= 0xffff);
  return {table_entry_bytes(game.size()) == 1 ? fill_table<std::uint8_t>(game, index, budget)
                                              : fill_table<std::uint16_t>(game, index, budget),
          Strategy::table, index.count()};
}

}  // namespace pg
