// Counts by option set alone, in an array. It builds no poset but the first example of each set.
#include <algorithm>
#include <utility>
#include <vector>

#include "census/count/connectivity.hpp"
#include "census/count/counter.hpp"

namespace pg {
namespace {

class SetCounter final : public Counter {
 public:
  explicit SetCounter(int size)
      : size_(size), posets_(bit(size), unmet), disconnected_(bit(size)) {}

  void count(const SolvedTree& node, const Grandchildren& block, const OptionSets& sets) override {
    for (const Form form : forms) count_sets(sets[form]);
    if (const Connectivity connectivity(node, block); !connectivity.all_connected()) {
      count_disconnected(connectivity, block, sets);
    }
    if (!new_sets_.empty()) note_examples(block, sets);
  }

  CensusRows take_rows() override {
    CensusRows rows;
    for (const auto& [set, example] : examples_) {
      const std::uint64_t posets = std::exchange(posets_[set], 0);
      if (posets == 0) continue;
      rows.push_back({{size_, {}, NimberSet::from_bits(set)},
                      {posets, posets - std::exchange(disconnected_[set], 0), 0, example}});
    }
    return rows;
  }

 private:
  // The count of a set that was never met: the first poset takes it to zero, which costs nothing to
  // test. No real count comes near, as there are 2^52 posets.
  static constexpr std::uint64_t unmet = ~std::uint64_t{0};

  // The innermost loop of the census.
  void count_sets(std::span<const OptionMask> sets) {
    std::uint64_t* const posets = posets_.data();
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
    posets_[set] = 1;
    new_sets_.push_back(set);
  }

  void count_disconnected(const Connectivity& connectivity, const Grandchildren& block,
                          const OptionSets& sets) {
    std::array row_sets = {sets[beside].data(), sets[over].data()};
    for (int b = block.first(); b < block.ideal_count(); ++b) {
      const RowMasks disconnected = connectivity.disconnected(b);
      for (const Form form : forms) {
        const Lanes lanes = block.masks(b)[form];
        for (const int lane : members(lanes & disconnected[form])) {
          ++disconnected_[row_sets[form][size_of(lanes & first_elements(lane))]];
        }
        row_sets[form] += size_of(lanes);
      }
    }
  }

  void note_examples(const Grandchildren& block, const OptionSets& sets) {
    std::vector<Grandchild> firsts(new_sets_.size(), {max_rank, max_rank});
    place_of_new_.resize(posets_.size());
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
      examples_.emplace_back(new_sets_[i], block.poset(firsts[i]));
      place_of_new_[new_sets_[i]] = 0;
    }
    new_sets_.clear();
  }

  std::size_t size_;
  std::vector<std::uint64_t> posets_, disconnected_;  // by option set
  std::vector<OptionMask> new_sets_;                  // of the block in hand
  std::vector<std::uint32_t> place_of_new_;           // in that list, from 1; else 0
  std::vector<std::pair<OptionMask, SmallPoset>> examples_;
};

}  // namespace

std::unique_ptr<Counter> make_set_counter(int size) { return std::make_unique<SetCounter>(size); }

}  // namespace pg
