#include "enumerate/row_list.hpp"

#include <array>
#include <numeric>

namespace pg {
namespace {

constexpr auto every_place = [] {
  std::array<IdealIndex, bit(max_small_size - 1)> places{};
  std::iota(places.begin(), places.end(), 0);
  return places;
}();

}  // namespace

RowList::RowList(int poset_size)
    : kept_ranks_(std::make_unique_for_overwrite<Rank[]>(bit(poset_size) + 1)),
      kept_places_(std::make_unique_for_overwrite<IdealIndex[]>(bit(poset_size))) {}

void RowList::take_all(const IdealList& ideals) {
  ranks_ = ideals.ranks();
  places_ = every_place.data();
  size_ = ideals.size();
}

}  // namespace pg
