#include "engine/search/position_table.hpp"

#include <tbb/task_arena.h>

#include <algorithm>
#include <mutex>

namespace pg {
namespace {

// The low bits of a tag; the rest choose the first slot to try.
constexpr std::uint32_t tag_in_use = 1;
constexpr std::uint32_t tag_one_word = 2;
constexpr int tag_flag_bits = 2;

// Many stripes keep writers apart, and keep small the part that is doubled at any one time. But
// each has some slack, which a small budget cannot afford.
std::size_t stripe_count(const Budget& budget, int threads) {
  return std::bit_ceil(16 * std::clamp<std::size_t>(budget.limit() >> 24, 1, threads));
}

}  // namespace

PositionTable::PositionTable(Budget& budget, int threads)
    : budget_(budget),
      stripes_(stripe_count(budget, threads)),
      readable_(stripes_.size()),
      readers_(std::bit_ceil(static_cast<unsigned>(threads))) {}

PositionTable::Address PositionTable::address_of(Key key) const {
  const std::uint64_t hash = hash_of(key);
  const std::uint32_t flags = tag_in_use | (key.size() == 1 ? tag_one_word : 0);
  return {hash >> 32 & (stripes_.size() - 1),
          static_cast<std::uint32_t>(hash << tag_flag_bits) | flags};
}

PositionTable::Probe PositionTable::probe(const Slots& slots, std::uint32_t tag, Key key) {
  for (std::size_t i = tag >> tag_flag_bits;; ++i) {
    Slot& slot = slots[i & (slots.size() - 1)];
    const std::uint32_t held = std::atomic_ref(slot.tag).load(std::memory_order_acquire);
    if (held == 0) return {slot, false};
    if (held != tag) continue;
    if (key.size() == 1 ? slot.only_word == key[0]
                        : std::equal(key.begin(), key.end(), slot.record + 1,
                                     slot.record + 1 + slot.record[0])) {
      return {slot, true};
    }
  }
}

std::optional<std::uint32_t> PositionTable::find(Key key) {
  const Address address = address_of(key);
  const std::size_t thread = tbb::this_task_arena::current_thread_index();
  const std::lock_guard lock(readers_[thread & (readers_.size() - 1)].mutex);
  const Slots* const slots = readable_[address.stripe];
  if (slots == nullptr) return std::nullopt;
  const auto [slot, found] = probe(*slots, address.tag, key);
  return found ? std::optional(slot.value) : std::nullopt;
}

bool PositionTable::insert(Key key, std::uint32_t value) {
  const Address address = address_of(key);
  Stripe& stripe = stripes_[address.stripe];
  const std::lock_guard lock(stripe.mutex);
  if (!stripe.slots || stripe.entries >= stripe.slots->size() / 4 * 3) grow(address.stripe);
  const auto [slot, found] = probe(*stripe.slots, address.tag, key);
  if (found) return false;
  if (key.size() == 1) {
    slot.only_word = key[0];
  } else {
    slot.record = store(stripe, key);
  }
  slot.value = value;
  std::atomic_ref(slot.tag).store(address.tag, std::memory_order_release);
  ++stripe.entries;
  return true;
}

void PositionTable::grow(std::size_t stripe) {
  std::unique_ptr<Slots>& slots = stripes_[stripe].slots;
  const std::span<const Slot> old = slots ? std::span(*slots) : std::span<Slot>();
  auto larger = std::make_unique<Slots>(budget_, std::max<std::size_t>(16, 2 * old.size()));
  const std::size_t mask = larger->size() - 1;
  for (const Slot& slot : old) {
    if (slot.tag == 0) continue;
    std::size_t i = slot.tag >> tag_flag_bits;
    while ((*larger)[i & mask].tag != 0) ++i;
    (*larger)[i & mask] = slot;
  }
  readable_[stripe] = larger.get();
  for (ReaderLock& reader : readers_) const std::lock_guard finished_with_old(reader.mutex);
  slots = std::move(larger);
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
