// A task first marks what the moves in the chains above its cut win, from the lost positions of
// earlier tasks, and is then sieved by itself.
#include "engine/search/sieve/sieve.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <optional>

#include "engine/base/tuning.hpp"
#include "engine/search/shortage.hpp"
#include "engine/search/sieve/remainder_sieve.hpp"
#include "engine/search/waves.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

// In its wave, and in LostPositions.
constexpr double bytes_per_task = 72;

// A task's list is written once, and read only in later waves.
class LostPositions {
 public:
  LostPositions(const std::vector<Wave>& waves, Budget& budget) : memory_(budget) {
    for (const Wave& wave : waves) {
      memory_.add(wave.size() * (2 * sizeof(std::uint64_t) + sizeof(List)));
      for (const DownsetIndex::Cursor task : wave) bases_.push_back(task.base);
    }
    std::sort(bases_.begin(), bases_.end());
    lists_.resize(bases_.size());
  }

  void store(std::uint64_t task_base, std::span<const std::uint32_t> lost, Reservation& memory) {
    if (lost.empty()) return;
    memory.add(lost.size_bytes() + allocator_share);
    lists_[task_of(task_base)].assign(lost.begin(), lost.end());
  }

  // Calls visit(i) where base + i is lost, for i below `count`. They must all lie in one task.
  template <class Visit>
  void for_each(std::uint64_t base, std::uint64_t count, Visit visit) const {
    const std::size_t task = task_of(base);
    const List& list = lists_[task];
    const std::uint64_t first = base - bases_[task];
    const auto begin = std::lower_bound(list.begin(), list.end(), first);
    const auto end = std::lower_bound(begin, list.end(), first + count);
    for (const std::uint32_t lost : std::span(begin, end)) visit(lost - first);
  }

  bool contains(std::uint64_t number) const {
    bool found = false;
    for_each(number, 1, [&](std::uint64_t /*offset*/) { found = true; });
    return found;
  }

 private:
  using List = std::vector<std::uint32_t>;  // ascending, counted from the task's base
  static constexpr std::size_t allocator_share = 24;

  std::size_t task_of(std::uint64_t number) const {
    return std::upper_bound(bases_.begin(), bases_.end(), number) - bases_.begin() - 1;
  }

  Reservation memory_;
  std::vector<std::uint64_t> bases_;
  std::vector<List> lists_;
};

class TaskSieve {
 public:
  using Cursor = DownsetIndex::Cursor;

  TaskSieve(const PrimeGame& game, const DownsetIndex& index, SieveSizes sizes, LostPositions& lost,
            Budget& budget)
      : game_(game),
        index_(index),
        lost_(lost),
        sieve_(game, index, sizes.block, budget),
        won_(budget, bit_string::words_for(std::min(sizes.task, index.count())) + 1),
        by_clipping_(budget),
        list_memory_(budget) {}

  // Returns the number of its lost positions.
  std::size_t run(Cursor task) {
    task_ = task;
    std::fill_n(won_.data(), bit_string::words_for(index_.node(task.node).count), 0);
    // Down-set 0 is the empty one.
    if (task.base == 0 && game_.play == Play::misere) bit_string::set(won_.data(), 0);
    path_.clear();
    for (Cursor at = {0, DownsetIndex::root}; at.node != task.node;) {
      path_.push_back({at, index_.node(at.node).chain, index_.height_towards(at, task.base)});
      at = index_.step(at, path_.back().chain, path_.back().height);
    }
    for (std::size_t level = 0; level < path_.size(); ++level) mark_moves_of(level);
    mark_clipping_moves();
    const std::span<const std::uint32_t> lost = sieve_.lost(task.node, won_.data());
    lost_.store(task.base, lost, list_memory_);
    return lost.size();
  }

 private:
  struct Choice {
    Cursor at;
    std::uint32_t chain;
    std::uint32_t height;
  };

  void mark(Cursor target, bit_string::Word* bits) const {
    lost_.for_each(target.base, index_.node(target.node).count,
                   [&](std::uint64_t i) { bit_string::set(bits, i); });
  }

  // A move that clips the task's remainder waits, so that chains whose moves leave the same nested
  // remainders, as Chomp's rows do, share the widening.
  void mark_moves_of(std::size_t level) {
    const Choice choice = path_[level];
    targets_.clear();
    nodes_.clear();
    for_each_open_move(game_, index_.chain(choice.chain), choice.height, [&](std::uint32_t left) {
      Cursor target = index_.step(choice.at, choice.chain, left);
      for (std::size_t i = level + 1; i < path_.size() && target.node != DownsetIndex::empty; ++i) {
        target = index_.step(target, path_[i].chain, path_[i].height);
      }
      if (target.node == task_.node) return mark(target, won_.data());
      targets_.push_back(target);
      if (nodes_.empty() || nodes_.back() != target.node) nodes_.push_back(target.node);
    });
    if (targets_.empty()) return;
    if (nodes_ != waiting_nodes_) mark_clipping_moves();
    waiting_nodes_ = nodes_;
    waiting_.insert(waiting_.end(), targets_.begin(), targets_.end());
  }

  void mark_clipping_moves() {
    if (waiting_.empty()) return;
    const auto count = [&](Cursor target) { return index_.node(target.node).count; };
    std::sort(waiting_.begin(), waiting_.end(),
              [&](Cursor a, Cursor b) { return count(a) < count(b); });
    by_clipping_.restart(count(waiting_.back()));
    for (const Cursor target : waiting_) {
      by_clipping_.widen_to(target.node, index_, sieve_.widening());
      mark(target, by_clipping_.bits());
    }
    sieve_.widening().add(by_clipping_.bits(), {0, by_clipping_.node()}, won_.data(),
                          {0, task_.node});
    waiting_.clear();
  }

  const PrimeGame& game_;
  const DownsetIndex& index_;
  LostPositions& lost_;
  RemainderSieve sieve_;
  ZeroedArray<bit_string::Word> won_;
  GrowingSet by_clipping_;
  Reservation list_memory_;
  Cursor task_{};
  std::vector<Choice> path_;
  std::vector<Cursor> targets_, waiting_;
  std::vector<DownsetIndex::NodeId> nodes_, waiting_nodes_;
};

// The memory that the lost positions will take, if their share stays as it is.
class MemoryForecast {
 public:
  MemoryForecast(const DownsetIndex& index, const Budget& budget)
      : budget_(budget),
        all_(index.all_downsets()),
        room_(static_cast<double>(budget.bytes_left())) {}

  void add(std::uint64_t positions, std::uint64_t lost) {
    positions_ += positions;
    lost_ += lost;
  }
  Shortage shortage() const { return {Shortage::Kind::about, all_, bytes_to_come(), budget_}; }

  bool is_hopeless() const {
    return positions() > tuning::positions_before_forecast &&
           bytes() + bytes_to_come() / tuning::most_fall_of_lost_share > room_;
  }
  // Once the memory is full: whether fewer threads, with less working space, would not help.
  bool exceeds_room() const {
    return positions() > 0 && bytes() > room_ / 2 && bytes() + bytes_to_come() > room_;
  }

 private:
  double positions() const { return static_cast<double>(positions_); }
  double bytes() const { return static_cast<double>(lost_ * sizeof(std::uint32_t)); }
  double bytes_to_come() const { return bytes() * (all_ / std::max(positions(), 1.0) - 1); }

  const Budget& budget_;
  double all_;
  double room_;
  std::atomic<std::uint64_t> positions_ = 0;
  std::atomic<std::uint64_t> lost_ = 0;
};

void check_room_for_tasks(double tasks, const DownsetIndex& index, const Budget& budget) {
  const double bytes = tasks * bytes_per_task;
  if (bytes > static_cast<double>(budget.bytes_left()) ||
      index.count() == DownsetIndex::most_numbered) {
    throw Shortage(Shortage::Kind::at_least, index.all_downsets(), bytes, budget);
  }
}

}  // namespace

void check_room_for_sieve(const DownsetIndex& index, const Budget& budget) {
  check_room_for_tasks(index.all_downsets() / tuning::most_sieve_task, index, budget);
}

SieveSizes sieve_sizes_for(const DownsetIndex& index, const Budget& budget) {
  const std::uint64_t threads = worker_count();
  // A thread's caches take some 14 bytes for each pair of a block's down-sets. They get a quarter.
  const auto affordable = static_cast<std::uint64_t>(std::sqrt(budget.bytes_left() / threads / 56));
  return {std::min({BlockMaps::max_block_size, index.count() / tuning::least_sieve_blocks + 1,
                    affordable + 1}),
          std::clamp(index.count() / tuning::sieve_tasks_per_thread / threads,
                     tuning::least_sieve_task, tuning::most_sieve_task)};
}

std::vector<Element> search_sieve(const PrimeGame& game, const DownsetIndex& index,
                                  SieveSizes sizes, Forecast forecast, Budget& budget) {
  check_room_for_tasks(count_tasks(index, tuning::most_sieve_task), index, budget);
  MemoryForecast memory(index, budget);
  Reservation task_memory(budget);
  const std::vector<Wave> waves = cut_into_waves(index, sizes.task, task_memory);
  LostPositions lost(waves, budget);
  tbb::enumerable_thread_specific<std::optional<TaskSieve>> sieves;
  try {
    run_waves(index, waves, budget, [&](DownsetIndex::Cursor task) {
      std::optional<TaskSieve>& sieve = sieves.local();
      if (!sieve) sieve.emplace(game, index, sizes, lost, budget);
      memory.add(index.node(task.node).count, sieve->run(task));
      if (forecast == Forecast::stops && memory.is_hopeless()) throw memory.shortage();
    });
  } catch (const OverBudget&) {
    if (memory.exceeds_room()) throw memory.shortage();
    throw;
  }
  std::vector<Element> winning;
  const ElementSet whole = game.order.elements();
  for (Element e = 0; e < game.size(); ++e) {
    if (game.guard[e] == 0 && lost.contains(index.number_of(game.order.after(whole, e)))) {
      winning.push_back(e);
    }
  }
  return winning;
}

}  // namespace pg
