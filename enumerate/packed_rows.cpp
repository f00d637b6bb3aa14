#include "enumerate/packed_rows.hpp"

#include <array>

#include "enumerate/symmetry.hpp"
#include "enumerate/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "enumerate/packed_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "enumerate/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pg::HWY_NAMESPACE {

void admit_packed(const SmallSet* rows, Mask twins, Lanes children, std::span<RowMasks> masks) {
  std::array<SmallSet, block_size> a;
  std::array<SmallSet, block_size> split_by_a;
  for (int lane = 0; lane < block_size; ++lane) {
    a[lane] = rows[lane];
    split_by_a[lane] = splits(rows[lane], twins);
  }
  Lanes up_to_b = 0;
  for (RowMasks& row : masks) {
    const Mask b = *rows++;
    up_to_b = up_to_b << 1 | 1;
    Lanes admitted = children & up_to_b;
    if (twins != 0) admitted &= supersets(gaps(b, twins), split_by_a.data());
    row = {admitted, admitted & subsets(b, a.data())};
  }
}

}  // namespace pg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pg {

HWY_EXPORT(admit_packed);

void admit_packed_rows(const SmallSet* rows, Mask twins, Lanes children,
                       std::span<RowMasks> masks) {
  HWY_DYNAMIC_DISPATCH(admit_packed)(rows, twins, children, masks);
}

}  // namespace pg
#endif
