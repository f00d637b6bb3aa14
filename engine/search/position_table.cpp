#include "engine/search/position_table.hpp"

#include <algorithm>
#include <mutex>

namespace pg {
namespace {

// The low bits of a tag; the rest choose the first slot to try.
constexpr std::uint32_t tag_in_use = 1;
constexpr std::uint32_t tag_one_word = 2;
constexpr int tag_flag_bits = 2;

}  // namespace

// Many stripes keep threads apart, and keep small the part that is doubled at any one time.
PositionTable::PositionTable(Budget& budget, int threads) : budget_(budget) {
  const unsigned count = std::bit_ceil(16U * threads);
  for (unsigned i = 0; i < count; ++i) stripes_.emplace_back(budget);
  stripe_mask_ = count - 1;
}

PositionTable::Address PositionTable::address_of(Key key) {
  std::uint64_t hash = key.size();
  for (const Word word : key) hash = scrambled(hash ^ word);
  const std::uint32_t flags = tag_in_use | (key.size() == 1 ? tag_one_word : 0);
  return {stripes_[hash >> 32 & stripe_mask_],
          static_cast<std::uint32_t>(hash << tag_flag_bits) | flags};
}

// The key's slot, or the empty one in which it belongs.
PositionTable::Slot& PositionTable::probe(Address address, Key key) {
  const ZeroedArray<Slot>& slots = address.stripe.slots;
  for (std::size_t i = address.tag >> tag_flag_bits;; ++i) {
    Slot& slot = slots[i & (slots.size() - 1)];
    if (slot.tag == 0) return slot;
    if (slot.tag != address.tag) continue;
    if (key.size() == 1 ? slot.only_word == key[0]
                        : std::equal(key.begin(), key.end(), slot.record + 1,
                                     slot.record + 1 + slot.record[0])) {
      return slot;
    }
  }
}

std::optional<std::uint32_t> PositionTable::find(Key key) {
  const Address address = address_of(key);
  const std::lock_guard lock(address.stripe.mutex);
  if (address.stripe.entries == 0) return std::nullopt;
  const Slot& slot = probe(address, key);
  if (slot.tag == 0) return std::nullopt;
  return slot.value;
}

bool PositionTable::insert(Key key, std::uint32_t value) {
  const Address address = address_of(key);
  Stripe& stripe = address.stripe;
  const std::lock_guard lock(stripe.mutex);
  if (stripe.entries >= stripe.slots.size() / 4 * 3) grow(stripe);
  Slot& slot = probe(address, key);
  if (slot.tag != 0) return false;
  if (key.size() == 1) {
    slot.only_word = key[0];
  } else {
    slot.record = store(stripe, key);
  }
  slot.tag = address.tag;
  slot.value = value;
  ++stripe.entries;
  return true;
}

void PositionTable::grow(Stripe& stripe) {
  ZeroedArray<Slot> larger(budget_, std::max<std::size_t>(16, 2 * stripe.slots.size()));
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : stripe.slots) {
    if (slot.tag == 0) continue;
    std::size_t i = slot.tag >> tag_flag_bits;
    while (larger[i & mask].tag != 0) ++i;
    larger[i & mask] = slot;
  }
  stripe.slots = std::move(larger);
}

const PositionTable::Word* PositionTable::store(Stripe& stripe, Key key) {
  const std::size_t length = key.size() + 1;
  if (stripe.free_words.size() < length) {
    // Growing by an eighth wastes little, in few chunks.
    stripe.free_words = stripe.chunks.emplace_back(budget_, 8 * length + stripe.record_words / 8);
  }
  Word* const record = stripe.free_words.data();
  record[0] = key.size();
  std::copy(key.begin(), key.end(), record + 1);
  stripe.free_words = stripe.free_words.subspan(length);
  stripe.record_words += length;
  return record;
}

}  // namespace pg
