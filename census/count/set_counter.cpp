// Counts by option set alone, in an array. It builds no poset but the first example of each set.
#include <algorithm>
#include <utility>
#include <vector>

#include "census/count/counter.hpp"
#include "census/tuning.hpp"

namespace pg {
namespace {

class SetCounter final : public Counter {
 public:
  explicit SetCounter(int size)
      : size_(size), recent_(bit(size), unmet), recent_disconnected_(bit(size)) {}

  void count(const SolvedBlock& solved) override {
    const OptionSets& sets = solved.sets;
    for (const Form form : forms) count_sets(sets[form]);
    for (const OptionMask set : sets.disconnected) ++recent_disconnected_[set];
    if (!new_sets_.empty()) note_examples(solved.block, sets);
    if ((recent_total_ += sets.size()) > tuning::most_recent) add_recent();
  }

  CensusRows take_rows() override {
    add_recent();
    CensusRows rows;
    for (Met& met : met_) {
      if (met.posets == 0) continue;
      rows.push_back(
          {{size_, {}, NimberSet::from_bits(met.set)},
           {std::exchange(met.posets, 0), std::exchange(met.connected, 0), 0, met.example}});
    }
    return rows;
  }

 private:
  struct Met {
    OptionMask set;
    SmallPoset example;
    std::uint64_t posets = 0;
    std::uint64_t connected = 0;
  };

  // Narrow counts take less of the cache. They are added to wide ones long before they could
  // overflow, as a block has at most 2^20 posets.
  using Recent = std::uint32_t;
  // The count of a set that was never met: the first poset takes it to zero, which is free to test.
  static constexpr Recent unmet = ~Recent{0};

  void add_recent() {
    for (Met& met : met_) {
      met.posets += recent_[met.set];
      met.connected +=
          std::exchange(recent_[met.set], 0) - std::exchange(recent_disconnected_[met.set], 0);
    }
    recent_total_ = 0;
  }

  // The innermost loop of the census.
  void count_sets(std::span<const OptionMask> sets) {
    Recent* const posets = recent_.data();
    const auto add = [&](OptionMask set) {
      if (++posets[set] == 0) [[unlikely]]
        meet(set);
    };
    // Neighbours often have the same set, and would wait for each other's increment.
    const std::size_t quarter = sets.size() / 4;
    for (std::size_t i = 0; i < quarter; ++i) {
      for (std::size_t part = 0; part < 4; ++part) add(sets[part * quarter + i]);
    }
    for (const OptionMask set : sets.subspan(4 * quarter)) add(set);
  }

  [[gnu::noinline, gnu::cold]] void meet(OptionMask set) {
    recent_[set] = 1;
    new_sets_.push_back(set);
  }

  void note_examples(const Grandchildren& block, const OptionSets& sets) {
    std::vector<Grandchild> firsts(new_sets_.size(), {max_rank, max_rank});
    place_of_new_.resize(recent_.size());
    for (std::size_t i = 0; i < new_sets_.size(); ++i) place_of_new_[new_sets_[i]] = i + 1;
    for (const Form form : forms) {
      const OptionMask* set = sets[form].data();
      block.for_each(form, [&](int a, int b) {
        if (const std::uint32_t place = place_of_new_[*set++]) {
          firsts[place - 1] = std::min(firsts[place - 1], block.grandchild(form, a, b));
        }
      });
    }
    for (std::size_t i = 0; i < new_sets_.size(); ++i) {
      met_.push_back({new_sets_[i], block.poset(firsts[i])});
      place_of_new_[new_sets_[i]] = 0;
    }
    new_sets_.clear();
  }

  std::size_t size_;
  std::size_t recent_total_ = 0;
  std::vector<Recent> recent_, recent_disconnected_;  // by option set
  std::vector<OptionMask> new_sets_;                  // of the block in hand
  std::vector<std::uint32_t> place_of_new_;           // in that list, from 1; else 0
  std::vector<Met> met_;
};

}  // namespace

std::unique_ptr<Counter> make_set_counter(int size) { return std::make_unique<SetCounter>(size); }

}  // namespace pg
