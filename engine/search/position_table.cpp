#include "engine/search/position_table.hpp"

#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <bit>

namespace pg {
namespace {

// The low bits of a tag; the rest choose the first slot to try.
constexpr std::uint32_t tag_in_use = 1;
constexpr std::uint32_t tag_one_word = 2;
constexpr int tag_flag_bits = 2;

constexpr std::uint64_t hash_in(std::uint32_t tag) { return std::uint64_t{tag} << 32; }

// Many stripes keep writers apart, and keep small the part that grows at any one time. But
// each has some slack, which a small budget cannot afford.
std::size_t stripe_count(const Budget& budget, int threads) {
  return std::bit_ceil(16 * std::clamp<std::size_t>(budget.limit() >> 24, 1, threads));
}

}  // namespace

PositionTable::PositionTable(Budget& budget, int threads)
    : budget_(budget),
      readers_(std::bit_ceil(static_cast<unsigned>(threads))),
      records_(stripe_count(budget, threads)),
      slots_(records_.size(), 1, readers_, budget) {}

PositionTable::Address PositionTable::address_of(Key key) const {
  const std::uint64_t hash = hash_of(key);
  const std::uint32_t flags = tag_in_use | (key.size() == 1 ? tag_one_word : 0);
  return {hash >> 32 & (records_.size() - 1),
          static_cast<std::uint32_t>(hash << tag_flag_bits) | flags};
}

PositionTable::Probe PositionTable::probe(const Slots::Block& block, std::uint32_t tag, Key key) {
  for (std::size_t i = block.home(hash_in(tag));; i = block.next(i)) {
    Slot& slot = block.cells[i];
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
  const Slots::Reader reader(slots_, thread & (readers_ - 1));
  const auto [slot, found] = probe(reader.block(address.stripe), address.tag, key);
  return found ? std::optional(slot.value) : std::nullopt;
}

bool PositionTable::insert(Key key, std::uint32_t value) {
  const Address address = address_of(key);
  const auto hash_of_slot = [](const Slot* slot) { return hash_in(slot->tag); };
  return slots_.write(address.stripe, hash_of_slot, [&](const Slots::Block& block) {
    const auto [slot, found] = probe(block, address.tag, key);
    if (found) return false;
    if (key.size() == 1) {
      slot.only_word = key[0];
    } else {
      slot.record = records_[address.stripe].store(key, budget_);
    }
    slot.value = value;
    std::atomic_ref(slot.tag).store(address.tag, std::memory_order_release);
    return true;
  });
}

const PositionTable::Word* PositionTable::Records::store(Key key, Budget& budget) {
  const std::size_t length = key.size() + 1;
  // Growing by an eighth wastes little, in few chunks.
  if (free_words.size() < length)
    free_words = chunks.emplace_back(budget, 8 * length + used_words / 8);
  Word* const record = free_words.data();
  record[0] = key.size();
  std::copy(key.begin(), key.end(), record + 1);
  free_words = free_words.subspan(length);
  used_words += length;
  return record;
}

}  // namespace pg
