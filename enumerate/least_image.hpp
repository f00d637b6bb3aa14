// Is a poset's top layer the least of its images under the automorphisms of its base?
//
// The top layer is the elements with the largest rows, and the base is the rest. The search
// builds an image row by row, and follows only those that equal the layer so far.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "enumerate/symmetry.hpp"

namespace pg {

enum class Standing : std::uint8_t {
  least,
  tied,    // least, and the last row can take the place of an earlier one
  beaten,  // an image is less in the last row
  barred,  // an image is less in an earlier row, and stays so whatever rows are added
};

constexpr bool is_least(Standing standing) { return standing <= Standing::tied; }

class LeastImage {
 public:
  // `group` has the base's automorphisms other than the identity and swaps of twins.
  // If there are none, the first `untied` rows may be known to be least without a tie.
  LeastImage(int base_size, Mask twins, std::span<const Permutation> group,
             std::optional<int> untied = std::nullopt)
      : base_size_(base_size), twins_(twins), group_(group), untied_(untied) {}

  // If `automorphisms` is given, the poset's own are added to it in the same form, provided
  // that it is least.
  Standing test(const SmallPoset& poset, std::vector<Permutation>* automorphisms = nullptr);

 private:
  std::optional<Standing> standing_without_ties(const SmallPoset& poset) const;
  bool none_less(const SetArray& sets, int position, Mask unplaced, Mask twins);
  void note_automorphism(const SetArray& sets);

  int base_size_;
  Mask twins_;
  std::span<const Permutation> group_;
  std::optional<int> untied_;

  const SmallPoset* poset_ = nullptr;
  std::vector<Permutation>* automorphisms_ = nullptr;
  SetArray places_ = singletons;  // where each element of the layer goes
  Standing standing_ = Standing::least;
};

}  // namespace pg
