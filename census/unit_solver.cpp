#include "census/unit_solver.hpp"

#include "census/lister.hpp"

namespace pg {
namespace {

class ListingSolver final : public UnitSolver {
 public:
  ListingSolver(const CensusJob& job, int size)
      : job_(job), size_(size), lister_(job.method, {.automorphisms = job.labelled}) {
    for (int factor = 2; factor <= size; ++factor) labellings_ *= factor;
  }

  TallyRows solve(std::span<const WorkUnit> units, const std::atomic<bool>& stop) override {
    Tally tally;
    const ListVisitor add = [&](const ListedPoset& listed) {
      RowKey key = {.size = static_cast<std::uint8_t>(size_), .options = listed.options};
      for (std::size_t i = 0; i < job_.by.size(); ++i) {
        key.properties[i] = property_value(job_.by[i], listed.poset);
      }
      tally.add(key, {1, is_connected(listed.poset) ? 1U : 0U,
                      job_.labelled ? labellings_ / listed.automorphisms : 0, listed.poset});
      return !stop;
    };
    for (const WorkUnit& unit : units) {
      if (!lister_.for_each(unit.root, size_, add)) return {};
    }
    return tally.rows();
  }

 private:
  CensusJob job_;
  int size_;
  std::uint64_t labellings_ = 1;
  Lister lister_;
};

// Builds no poset of the last two sizes, except to find the first example of a new option set.
class LaneSolver final : public UnitSolver {
 public:
  explicit LaneSolver(int size) : size_(size) {}

  TallyRows solve(std::span<const WorkUnit> units, const std::atomic<bool>& stop) override {
    for (const WorkUnit& unit : units) {
      go_to(node_, unit.root);
      const bool complete = walk_to_size(node_, size_ - 2, [&] {
        kernel_->count_grandchildren(node_, counter_);
        if (counter_.take_news()) note_new_examples();
        return !stop.load(std::memory_order_relaxed);
      });
      if (!complete) return {};
    }
    TallyRows rows;
    for (const auto& [key, example] : examples_) {
      const auto [posets, disconnected] = counter_.take(key.options);
      if (posets > 0) rows.push_back({key, {posets, posets - disconnected, 0, example}});
    }
    return rows;
  }

 private:
  void note_new_examples() {
    lister_.for_each(node_.poset(), size_, [&](const ListedPoset& listed) {
      if (counter_.mark_met(listed.options)) {
        const RowKey key = {.size = static_cast<std::uint8_t>(size_), .options = listed.options};
        examples_.emplace_back(key, listed.poset);
      }
      return true;
    });
  }

  int size_;
  SolvedTree node_;
  std::unique_ptr<Kernel> kernel_ = make_kernel();
  OptionCounter counter_;
  Lister lister_{Method::fast, {}};
  std::vector<std::pair<RowKey, SmallPoset>> examples_;
};

}  // namespace

bool counts_in_lanes(const CensusJob& job, int size) {
  return job.method == Method::fast && job.by.empty() && !job.labelled && size >= 2;
}

std::unique_ptr<UnitSolver> make_unit_solver(const CensusJob& job, int size) {
  if (counts_in_lanes(job, size)) return std::make_unique<LaneSolver>(size);
  return std::make_unique<ListingSolver>(job, size);
}

}  // namespace pg
