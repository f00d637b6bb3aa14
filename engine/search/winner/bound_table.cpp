#include "engine/search/winner/bound_table.hpp"

#include "engine/poset/poset.hpp"

namespace pg {

static_assert(max_elements < Bound::exact_flag);

bool BoundTable::raise(const Word* position, std::uint64_t hash, Bound bound) {
  const auto hash_of_entry = [this](const std::uint16_t* entry) { return hash_of<0>(entry + 1); };
  return stripes_.write(hash % tuning::bound_stripes, hash_of_entry, [&](const Block& block) {
    const Found found = probe<0>(block, position, hash);
    const bool is_new = found.bound.code == 0;
    if (is_new) std::memcpy(found.entry + 1, position, words_ * sizeof(Word));
    if (bound.code > found.bound.code) {
      std::atomic_ref(*found.entry).store(bound.code, std::memory_order_release);
    }
    return is_new;
  });
}

}  // namespace pg
