// Counts by option set and properties, and counts labellings. Each grandchild gets a key of one
// word, which spells out its row and whether it is connected.
#include <algorithm>
#include <optional>
#include <vector>

#include "census/count/counter.hpp"
#include "census/count/node_properties.hpp"
#include "census/kernel/connectivity.hpp"
#include "enumerate/labellings.hpp"

namespace pg {
namespace {

// A key has the option set, a bit for a disconnected poset, and then the properties.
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
  }

  void load(const Grandchildren& node) override {
    for (NodeProperty& property : properties_) property.load(node);
  }

  void count(const SolvedTree& node, const Grandchildren& block, const OptionSets& sets) override {
    if (labellings_) labellings_->load(block);
    const Connectivity connectivity(node, block);
    const std::size_t earlier_entries = entries_.size();
    for (const Form form : forms) {
      list_keys(block, form, sets[form], connectivity);
      const std::span pairs(pairs_.data(), sets[form].size());
      int shift = disconnected_shift + 1;
      for (std::size_t i = 0; i < by_.size(); shift += key_bits(by_[i++])) {
        properties_[i].add_values(block, form, pairs, Key{1} << shift, keys_.data());
      }
      if (labellings_) {
        count_keys<true>(block, form, pairs, earlier_entries);
      } else {
        count_keys<false>(block, form, pairs, earlier_entries);
      }
    }
    for (const Grandchild first : firsts_) examples_.push_back(block.poset(first));
    firsts_.clear();
  }

  CensusRows take_rows() override {
    CensusRows rows;
    rows.reserve(examples_.size());
    for (std::size_t e = 1; e < entries_.size(); ++e) {
      const auto [key, posets, labelled] = entries_[e];
      CensusRow& row = rows.emplace_back(CensusRow{
          {size_, {}, NimberSet::from_bits(static_cast<OptionMask>(key))},
          {posets, (key >> disconnected_shift & 1) != 0 ? 0 : posets, labelled, examples_[e - 1]}});
      int shift = disconnected_shift + 1;
      for (std::size_t i = 0; i < by_.size(); shift += key_bits(by_[i++])) {
        row.properties[i] = static_cast<int>(key >> shift & first_elements(key_bits(by_[i])));
      }
    }
    entries_.resize(1);
    examples_.clear();
    std::fill(slots_.begin(), slots_.end(), 0);
    return rows;
  }

 private:
  struct Entry {
    Key key;
    std::uint64_t posets;
    Count labelled;
  };

  void list_keys(const Grandchildren& block, Form form, std::span<const OptionMask> sets,
                 const Connectivity& connectivity) {
    if (keys_.size() < sets.size()) {
      keys_.resize(sets.size());
      pairs_.resize(sets.size());
    }
    IdealPair* pair = pairs_.data();
    block.for_each(form, [&](IdealIndex a, IdealIndex b) { *pair++ = {a, b}; });
    std::copy(sets.begin(), sets.end(), keys_.begin());
    if (connectivity.all_connected()) return;
    Key* row_keys = keys_.data();
    for (int b = block.first(); b < block.row_count(); ++b) {
      const Lanes lanes = block.masks(b)[form];
      for (const int lane : members(lanes & connectivity.disconnected(b)[form])) {
        row_keys[size_of(lanes & first_elements(lane))] |= Key{1} << disconnected_shift;
      }
      row_keys += size_of(lanes);
    }
  }

  // Only an entry that this block made can still find an earlier example.
  template <bool Labelled>
  void count_keys(const Grandchildren& block, Form form, std::span<const IdealPair> pairs,
                  std::size_t earlier_entries) {
    make_room(pairs.size());
    const Key* key = keys_.data();
    Entry* const entries = entries_.data();
    const std::uint32_t* const slots = slots_.data();
    const int shift = slot_shift_;
    for (const IdealPair pair : pairs) {
      std::size_t e = slots[hashed(*key) >> shift];
      if (entries[e].key != *key || e >= earlier_entries) [[unlikely]] {
        e = find_or_add(*key);
        if (e >= earlier_entries) {
          Grandchild& first = firsts_[e - earlier_entries];
          first = std::min(first, block.grandchild(form, pair.a, pair.b));
        }
      }
      ++entries[e].posets;
      if constexpr (Labelled) entries[e].labelled += labellings_->of(form, pair.a, pair.b);
      ++key;
    }
  }

  static std::uint64_t hashed(Key key) { return key * 0x9e37'79b9'7f4a'7c15; }

  // Open addressing with linear probing.
  std::uint32_t& slot_for(Key key) {
    for (std::size_t i = hashed(key) >> slot_shift_;; i = (i + 1) & (slots_.size() - 1)) {
      if (slots_[i] == 0 || entries_[slots_[i]].key == key) return slots_[i];
    }
  }

  std::size_t find_or_add(Key key) {
    std::uint32_t& slot = slot_for(key);
    if (slot != 0) return slot;
    entries_.push_back({key, 0, 0});
    firsts_.push_back({max_rank, max_rank});
    return slot = entries_.size() - 1;
  }

  // So that nothing moves while this many keys are counted. Few slots are used, to keep clashes
  // rare.
  void make_room(std::size_t keys) {
    const std::size_t most = entries_.size() + keys;
    if (most > entries_.capacity()) entries_.reserve(2 * most);
    if (4 * most <= slots_.size()) return;
    slots_.assign(std::bit_ceil(4 * most), 0);
    slot_shift_ = 64 - std::countr_zero(slots_.size());
    for (std::size_t e = 1; e < entries_.size(); ++e) slot_for(entries_[e].key) = e;
  }

  std::size_t size_;
  std::vector<Property> by_;
  std::vector<NodeProperty> properties_;
  std::optional<Labellings> labellings_;
  std::vector<IdealPair> pairs_;
  std::vector<Key> keys_;

  std::vector<Entry> entries_ = {{~Key{0}, 0, 0}};  // the first matches no key
  std::vector<std::uint32_t> slots_;
  int slot_shift_ = 0;
  std::vector<SmallPoset> examples_;  // of the entries from earlier blocks
  std::vector<Grandchild> firsts_;    // and of those from this one
};

}  // namespace

std::unique_ptr<Counter> make_breakdown_counter(const CensusJob& job, int size) {
  return std::make_unique<BreakdownCounter>(job, size);
}

}  // namespace pg
