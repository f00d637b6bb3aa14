// Counts by option set and properties, and counts labellings. Each grandchild gets a key of one
// word, which spells out its row and whether it is connected.
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "census/count/counter.hpp"
#include "census/count/node_properties.hpp"
#include "census/kernel/connectivity.hpp"
#include "census/tuning.hpp"
#include "enumerate/labellings.hpp"

namespace pg {
namespace {

// A key has the option set, a bit for a disconnected poset, and then the properties. No option set
// here is empty, so no key is zero.
using Key = std::uint64_t;
constexpr int disconnected_shift = max_small_size;

constexpr int key_bits(Property property) {
  if (is_true_or_false(property)) return 1;
  return std::bit_width(unsigned{property == Property::covers ? max_small_size * max_small_size / 4U
                                                              : max_small_size});
}

static_assert([] {
  int bits = disconnected_shift + 1;
  for (const std::string_view name : property_names) bits += key_bits(*property_named(name));
  return bits < 64;
}());

class BreakdownCounter final : public Counter {
 public:
  BreakdownCounter(const CensusJob& job, int size)
      : size_(size), by_(job.by), properties_(by_.begin(), by_.end()) {
    if (job.labelled) labellings_.emplace(size);
    make_slots(tuning::least_slots);
  }

  void load(const Grandchildren& node) override {
    for (NodeProperty& property : properties_) property.load(node);
  }

  void count(const SolvedTree& node, const Grandchildren& block, const OptionSets& sets) override {
    const Connectivity connectivity(node, block);
    const std::size_t posets = sets[beside].size() + sets[over].size();
    if (values_.size() < posets + block_size) {
      keys_.resize(posets);
      values_.resize(posets + block_size);
      labellings_of_.resize(posets);
    }
    list_keys(block, beside, sets[beside], connectivity, keys_.data());
    list_keys(block, over, sets[over], connectivity, keys_.data() + sets[beside].size());
    const std::size_t earlier = met_.size();
    if (labellings_) {
      labellings_->list(block, labellings_of_.data());
      count_keys<true>(posets);
    } else {
      count_keys<false>(posets);
    }
    if (met_.size() > earlier) note_examples(block, earlier);
  }

  CensusRows take_rows() override {
    CensusRows rows;
    for (const Met& met : met_) {
      const std::size_t slot = slot_of(met.key);
      const std::uint64_t posets = std::exchange(slots_[slot].posets, 0);
      if (posets == 0) continue;
      const bool connected = (met.key >> disconnected_shift & 1) == 0;
      const Count labelled = labellings_ ? std::exchange(labelled_[slot], 0) : 0;
      rows.push_back({row_key(met.key), {posets, connected ? posets : 0, labelled, met.example}});
    }
    // The keys are kept for the next batch, unless that would take much memory.
    if (met_.size() > tuning::most_rows_kept) {
      met_ = {};
      slots_ = {};
      make_slots(tuning::least_slots);
    }
    return rows;
  }

 private:
  struct Slot {
    Key key = 0;
    std::uint64_t posets = 0;
  };

  struct Met {
    Key key;
    SmallPoset example;
  };

  void list_keys(const Grandchildren& block, Form form, std::span<const OptionMask> sets,
                 const Connectivity& connectivity, Key* keys) {
    std::copy(sets.begin(), sets.end(), keys);
    const std::uint16_t* const values = values_.data();
    int shift = disconnected_shift + 1;
    for (std::size_t p = 0; p < by_.size(); shift += key_bits(by_[p++])) {
      if (properties_[p].is_always_false()) continue;
      properties_[p].list_values(block, form, values_.data());
      for (std::size_t i = 0; i < sets.size(); ++i) keys[i] |= Key{values[i]} << shift;
    }
    if (connectivity.all_connected()) return;
    for (int b = block.first(); b < block.row_count(); ++b) {
      const Lanes lanes = block.masks(b)[form];
      for (const int lane : members(lanes & connectivity.disconnected(b)[form])) {
        keys[size_of(lanes & first_elements(lane))] |= Key{1} << disconnected_shift;
      }
      keys += size_of(lanes);
    }
  }

  RowKey row_key(Key key) const {
    RowKey row = {size_, {}, NimberSet::from_bits(static_cast<OptionMask>(key))};
    int shift = disconnected_shift + 1;
    for (std::size_t p = 0; p < by_.size(); shift += key_bits(by_[p++])) {
      row.properties[p] = static_cast<int>(key >> shift & first_elements(key_bits(by_[p])));
    }
    return row;
  }

  template <bool Labelled>
  void count_keys(std::size_t posets) {
    const Key* const keys = keys_.data();
    const std::uint64_t* const labellings = labellings_of_.data();
    Slot* slots = slots_.data();
    Count* labelled = labelled_.data();
    int shift = slot_shift_;
    for (std::size_t i = 0; i < posets; ++i) {
      std::size_t slot = hashed(keys[i]) >> shift;
      if (slots[slot].key != keys[i]) [[unlikely]] {
        slot = find_or_add(keys[i]);
        slots = slots_.data();
        labelled = labelled_.data();
        shift = slot_shift_;
      }
      ++slots[slot].posets;
      if constexpr (Labelled) labelled[slot] += labellings[i];
    }
  }

  // Looks through the block again for the first poset of each key that is new in it.
  void note_examples(const Grandchildren& block, std::size_t earlier) {
    std::vector<Grandchild> firsts(met_.size() - earlier, {max_rank, max_rank});
    const Key* key = keys_.data();
    for (const Form form : forms) {
      block.for_each(form, [&](int a, int b) {
        const std::size_t place = place_in_met_[slot_of(*key++)];
        if (place < earlier) return;
        firsts[place - earlier] = std::min(firsts[place - earlier], block.grandchild(form, a, b));
      });
    }
    for (std::size_t i = 0; i < firsts.size(); ++i)
      met_[earlier + i].example = block.poset(firsts[i]);
  }

  static std::uint64_t hashed(Key key) { return key * 0x9e37'79b9'7f4a'7c15; }

  // Open addressing with linear probing. An unknown key gets a free slot.
  std::size_t slot_of(Key key) const {
    std::size_t slot = hashed(key) >> slot_shift_;
    while (slots_[slot].key != key && slots_[slot].key != 0)
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  // Few slots are used, to keep clashes rare.
  [[gnu::noinline]] std::size_t find_or_add(Key key) {
    if (const std::size_t slot = slot_of(key); slots_[slot].key == key) return slot;
    if (4 * met_.size() > slots_.size()) make_slots(2 * slots_.size());
    const std::size_t slot = slot_of(key);
    slots_[slot].key = key;
    place_in_met_[slot] = met_.size();
    met_.push_back({key, {}});
    return slot;
  }

  void make_slots(std::size_t count) {
    const auto slots = std::exchange(slots_, std::vector<Slot>(count));
    const auto labelled = std::exchange(labelled_, std::vector<Count>(labellings_ ? count : 0));
    const auto places = std::exchange(place_in_met_, std::vector<std::uint32_t>(count));
    slot_shift_ = 64 - std::countr_zero(count);
    for (std::size_t old = 0; old < slots.size(); ++old) {
      if (slots[old].key == 0) continue;
      const std::size_t slot = slot_of(slots[old].key);
      slots_[slot] = slots[old];
      place_in_met_[slot] = places[old];
      if (labellings_) labelled_[slot] = labelled[old];
    }
  }

  std::size_t size_;
  std::vector<Property> by_;
  std::vector<NodeProperty> properties_;
  std::optional<Labellings> labellings_;
  // For each poset of the block in hand.
  std::vector<Key> keys_;
  std::vector<std::uint16_t> values_;
  std::vector<std::uint64_t> labellings_of_;

  std::vector<Met> met_;
  int slot_shift_ = 0;
  // For each slot.
  std::vector<Slot> slots_;
  std::vector<Count> labelled_;
  std::vector<std::uint32_t> place_in_met_;
};

}  // namespace

std::unique_ptr<Counter> make_breakdown_counter(const CensusJob& job, int size) {
  return std::make_unique<BreakdownCounter>(job, size);
}

}  // namespace pg
