// Counts by option set and properties, built in or not, and counts labellings.
//
// The posets that agree in all these, and in being connected, share an entry. The entries lie in
// the order in which they were met, and a hash table holds their places.
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "census/count/counter.hpp"
#include "census/count/distinct_values.hpp"
#include "census/kernel/connectivity.hpp"
#include "census/tuning.hpp"
#include "enumerate/labellings.hpp"

namespace pg {
namespace {

class BreakdownCounter final : public Counter {
 public:
  BreakdownCounter(const CensusJob& job, int size) : size_(size), by_(job.by) {
    if (job.labelled) labellings_.emplace(size);
    clear();
  }

  void count(const SolvedBlock& solved) override {
    const std::size_t posets = solved.sets.size();
    if (heads_.size() < posets) {
      heads_.resize(posets);
      entry_of_.resize(posets);
      labellings_of_.resize(labellings_ ? posets : 0);
    }
    list_heads(solved);
    const std::size_t earlier = examples_.size();
    switch (by_.size()) {
      case 0:
        count_posets(solved.values.first<0>(), posets);
        break;
      case 1:
        count_posets(solved.values.first<1>(), posets);
        break;
      case 2:
        count_posets(solved.values.first<2>(), posets);
        break;
      default:
        count_posets(solved.values, posets);
    }
    if (examples_.size() > earlier) note_examples(solved.block, earlier);
    if (!labellings_) return;
    labellings_->list(solved.block, labellings_of_.data());
    labelled_.resize(examples_.size());
    for (std::size_t i = 0; i < posets; ++i) labelled_[entry_of_[i]] += labellings_of_[i];
  }

  CensusRows take_rows() override {
    CensusRows rows;
    for (std::size_t entry = 1; entry < examples_.size(); ++entry) {
      Word* const words = words_of(entry);
      const auto posets = static_cast<std::uint64_t>(std::exchange(words[posets_word], 0));
      if (posets == 0) continue;
      const Word head = words[head_word];
      rows.push_back({{size_,
                       {words + first_value_word, words + stride()},
                       NimberSet::from_bits(static_cast<OptionMask>(head))},
                      {posets, (head & disconnected_bit) == 0 ? posets : 0,
                       labellings_ ? std::exchange(labelled_[entry], 0) : 0, examples_[entry]}});
    }
    // The entries are kept for the next batch, unless that would take much memory.
    if (examples_.size() > tuning::most_rows_kept) clear();
    return rows;
  }

 private:
  // An entry's words are its head, its number of posets, and its properties. The head is the option
  // set and a bit for a disconnected poset. No option set here is empty, so the entry 0, to which
  // the free slots lead, matches no poset.
  using Word = PropertyValue;
  static constexpr std::size_t head_word = 0, posets_word = 1, first_value_word = 2;
  static constexpr Mask disconnected_bit = bit(max_small_size);

  std::size_t stride() const { return first_value_word + by_.size(); }
  Word* words_of(std::size_t entry) { return &words_[entry * stride()]; }

  void clear() {
    words_ = std::vector<Word>(stride());
    examples_ = std::vector<SmallPoset>(1);
    labelled_ = std::vector<Count>();
    make_slots(tuning::least_slots);
  }

  void list_heads(const SolvedBlock& solved) {
    const std::array<Mask*, forms.size()> heads = {heads_.data(),
                                                   heads_.data() + solved.sets[beside].size()};
    for (const Form form : forms) std::ranges::copy(solved.sets[form], heads[form]);
    Connectivity(solved.node, solved.block)
        .for_each_disconnected(solved.block, [&](Form form, std::size_t place) {
          heads[form][place] |= disconnected_bit;
        });
  }

  template <class ValueOf>
  static std::uint64_t hash_of(Word head, std::size_t properties, const ValueOf& value_of) {
    constexpr std::uint64_t odd = 0x9e37'79b9'7f4a'7c15;
    std::uint64_t hash = head * odd;
    for (std::size_t p = 0; p < properties; ++p) {
      hash = ((hash ^ hash >> 32) + value_of(p)) * odd;
    }
    return hash;
  }

  template <class ValueOf>
  static bool matches(const Word* words, Word head, std::size_t properties,
                      const ValueOf& value_of) {
    Word difference = words[head_word] ^ head;
    for (std::size_t p = 0; p < properties; ++p) {
      difference |= words[first_value_word + p] ^ value_of(p);
    }
    return difference == 0;
  }

  // The innermost loop. A fixed extent unrolls the loops over the properties.
  template <std::size_t Extent>
  void count_posets(std::span<const PropertyValue* const, Extent> columns, std::size_t posets) {
    const Mask* const heads = heads_.data();
    std::uint32_t* const entry_of = entry_of_.data();
    const std::size_t properties = columns.size();
    for (std::size_t i = 0; i < posets; ++i) {
      // These change only with a new entry.
      const std::uint32_t* const slots = slots_.data();
      Word* const all_words = words_.data();
      const int shift = slot_shift_;
      for (; i < posets; ++i) {
        const auto value_of = [&](std::size_t p) { return columns[p][i]; };
        const std::uint32_t entry = slots[hash_of(heads[i], properties, value_of) >> shift];
        Word* const words = all_words + entry * (first_value_word + properties);
        if (!matches(words, heads[i], properties, value_of)) [[unlikely]]
          break;
        ++words[posets_word];
        entry_of[i] = entry;
      }
      if (i == posets) return;
      entry_of[i] = find_or_add(heads[i], columns, i);
      ++words_of(entry_of[i])[posets_word];
    }
  }

  // Open addressing with linear probing. What is found moves to the front of its run, since the
  // next posets are much like this one.
  [[gnu::noinline]] std::uint32_t find_or_add(Word head,
                                              std::span<const PropertyValue* const> columns,
                                              std::size_t i) {
    if (tuning::slots_per_row * examples_.size() > slots_.size()) make_slots(2 * slots_.size());
    const auto value_of = [&](std::size_t p) { return columns[p][i]; };
    const std::size_t home = hash_of(head, columns.size(), value_of) >> slot_shift_;
    std::size_t slot = home;
    while (slots_[slot] != 0 && !matches(words_of(slots_[slot]), head, columns.size(), value_of)) {
      slot = next_slot(slot);
    }
    if (slots_[slot] == 0) {
      slots_[slot] = examples_.size();
      examples_.emplace_back();
      words_.insert(words_.end(), {head, 0});
      for (const PropertyValue* const column : columns) words_.push_back(column[i]);
    }
    std::swap(slots_[slot], slots_[home]);
    return slots_[home];
  }

  std::size_t next_slot(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

  void make_slots(std::size_t count) {
    if (examples_.size() > most_distinct_values) refuse_too_many_values();
    slots_ = std::vector<std::uint32_t>(count);
    slot_shift_ = 64 - std::countr_zero(count);
    for (std::size_t entry = 1; entry < examples_.size(); ++entry) {
      const Word* const words = words_of(entry);
      const auto value_of = [&](std::size_t p) { return words[first_value_word + p]; };
      std::size_t slot = hash_of(words[head_word], by_.size(), value_of) >> slot_shift_;
      while (slots_[slot] != 0) slot = next_slot(slot);
      slots_[slot] = entry;
    }
  }

  // A batch alone may have too many.
  void refuse_too_many_values() {
    DistinctValues values(by_, static_cast<int>(size_));
    for (std::size_t entry = 1; entry < examples_.size(); ++entry) {
      values.note({words_of(entry) + first_value_word, by_.size()});
    }
  }

  // Looks through the block again for the first poset of each entry that is new in it.
  void note_examples(const Grandchildren& block, std::size_t earlier) {
    firsts_.assign(examples_.size() - earlier, {max_rank, max_rank});
    const std::uint32_t* entry_of = entry_of_.data();
    for (const Form form : forms) {
      block.for_each(form, [&](int a, int b) {
        const std::size_t entry = *entry_of++;
        if (entry < earlier) return;
        firsts_[entry - earlier] = std::min(firsts_[entry - earlier], block.grandchild(form, a, b));
      });
    }
    for (std::size_t i = 0; i < firsts_.size(); ++i)
      examples_[earlier + i] = block.poset(firsts_[i]);
  }

  std::size_t size_;
  std::vector<Property> by_;
  std::optional<Labellings> labellings_;
  // For each poset of the block in hand.
  std::vector<Mask> heads_;
  std::vector<std::uint32_t> entry_of_;
  std::vector<std::uint64_t> labellings_of_;
  std::vector<Grandchild> firsts_;  // for each entry that is new in it
  // For each entry.
  std::vector<Word> words_;
  std::vector<SmallPoset> examples_;
  std::vector<Count> labelled_;

  std::vector<std::uint32_t> slots_;
  int slot_shift_ = 0;
};

}  // namespace

std::unique_ptr<Counter> make_breakdown_counter(const CensusJob& job, int size) {
  return std::make_unique<BreakdownCounter>(job, size);
}

}  // namespace pg
