#include "theory/verify/plain_game.hpp"

#include <algorithm>
#include <memory>
#include <vector>

namespace pg::verify {
namespace {

// A byte for each down-set, stored in ascending order. Those that agree in their high bits share a
// page, so memory follows the number of down-sets and not 2^n.
class DownSetValues {
 public:
  explicit DownSetValues(int size)
      : low_bits_(std::max(size / 3, std::min(size, 10))),
        page_start_(new std::uint32_t[bit(size - low_bits_)]) {}

  void append(Mask down_set, int value) {
    if (const Mask page = down_set >> low_bits_; page != last_page_) {
      last_page_ = page;
      page_start_[page] = values_.size();
      values_.resize(values_.size() + bit(low_bits_));
    }
    (*this)[down_set] = value;
  }

  std::uint8_t& operator[](Mask down_set) {
    return values_[page_start_[down_set >> low_bits_] + (down_set & first_elements(low_bits_))];
  }

 private:
  int low_bits_;
  std::unique_ptr<std::uint32_t[]> page_start_;  // set only for the pages that exist
  std::vector<std::uint8_t> values_;
  Mask last_page_ = ~Mask{0};
};

// The least down-set that is larger as a binary number.
Mask next_down_set(const MaskPoset& poset, Mask down_set) {
  Mask next = down_set + 1;
  for (const int e : members(next)) next |= poset.below[e];
  return next;
}

}  // namespace

MaskPoset::MaskPoset(const SmallPoset& poset) : size(poset.size) {
  std::copy(poset.below.begin(), poset.below.end(), below.begin());
}

Mask MaskPoset::after(int e) const {
  Mask left = first_elements(e);
  for (int other = e + 1; other < size; ++other) left |= Mask{!has(below[other], e)} << other;
  return left;
}

Poset MaskPoset::to_poset() const {
  std::vector<ElementSet> above(size, ElementSet(size));
  for (int e = 0; e < size; ++e) above[e].words()[0] = first_elements(size) & ~after(e) & ~bit(e);
  return Poset::from_order(std::move(above));
}

Values play(const MaskPoset& poset) {
  std::array<Mask, max_game_size> kept{};
  for (int e = 0; e < poset.size; ++e) kept[e] = poset.after(e);

  Values result;
  DownSetValues value(poset.size);
  for (Mask position = 0; position != first_elements(poset.size);) {
    value.append(position, result.grundy());
    result.followers |= bit(result.grundy());
    position = next_down_set(poset, position);
    Mask options = 0;
    for (const int e : members(position)) options |= bit(value[position & kept[e]]);
    result.options = options;
  }
  for (int e = 0; e < poset.size; ++e) result.of_move[e] = value[kept[e]];
  return result;
}

}  // namespace pg::verify
