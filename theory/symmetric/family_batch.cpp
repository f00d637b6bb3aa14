#include "theory/symmetric/family_batch.hpp"

#include <algorithm>

namespace pg {
namespace {

// Each value v becomes v xor 1 where `mask` is all ones: the effect of a lone point (Corollary 1).
constexpr ValueBits beside_a_point(ValueBits values, ValueBits mask = 0xffff) {
  const ValueBits unlike = (values ^ values >> 1) & 0x5555 & mask;
  return values ^ unlike ^ unlike << 1;
}

}  // namespace

FamilyBatch::FamilyBatch(const Symmetry& symmetry)
    : symmetry_(symmetry), values_(symmetry.representatives().size()) {
  for (int t = 0; t < symmetry.points(); ++t) {
    const Mask left = first_elements(symmetry.points()) ^ bit(t);
    if (symmetry.orbit(left).front() == left) upper_moves_.push_back(left);
  }
}

// Let d(X) be the value of the upper elements X with all the lower ones. A lower element b is a
// lone point if X lies in N(b). Otherwise its move leaves the value d(X & N(b)) xor 1, as it would
// be a lone point there. The lone points are then divided out.
FamilyBatch::Position FamilyBatch::position(Mask uppers) const {
  const auto add_value_of = [&](Mask set, Lanes& values) {
    const Lanes& value = values_[symmetry_.orbit_number(set)];
    for (int i = 0; i < batch_lanes; ++i) values[i] |= value[i];
  };
  Position result{};
  for (std::size_t j = 0; j < pool_.size(); ++j) {
    Lanes reached{};
    ValueBits odd = 0;
    for (const Mask survivors : pool_[j].sets) {
      if (is_subset(uppers, survivors)) {
        odd = ~odd;
      } else {
        add_value_of(uppers & survivors, reached);
      }
    }
    for (int i = 0; i < batch_lanes; ++i) {
      result.options[i] |= reached[i] & taken_[j][i];
      result.odd_points[i] ^= odd & taken_once_[j][i];
    }
  }
  Lanes by_uppers{};
  for (const int t : members(uppers)) add_value_of(uppers ^ bit(t), by_uppers);
  for (int i = 0; i < batch_lanes; ++i) {
    result.options[i] =
        beside_a_point(beside_a_point(result.options[i]) | by_uppers[i], result.odd_points[i]);
  }
  return result;
}

void FamilyBatch::solve(std::span<const PooledOrbit> pool) {
  pool_ = pool;
  taken_.resize(pool.size());
  taken_once_.resize(pool.size());
  for (std::size_t j = 0; j < pool.size(); ++j) {
    for (int i = 0; i < batch_lanes; ++i) {
      taken_[j][i] = pool[j].copies[i] > 0 ? 0xffff : 0;
      taken_once_[j][i] = pool[j].copies[i] == 1 ? 0xffff : 0;
    }
  }
  for (std::size_t orbit = 0; orbit < values_.size(); ++orbit) {
    const Position here = position(symmetry_.representatives()[orbit]);
    Lanes value;
    for (int i = 0; i < batch_lanes; ++i) {
      const ValueBits mex = ~here.options[i] & (here.options[i] + 1);
      value[i] = beside_a_point(mex, here.odd_points[i]);
    }
    values_[orbit] = value;
  }
  after_upper_.clear();
  after_lower_.clear();
  for (const Mask left : upper_moves_) after_upper_.push_back(position(left));
  for (const PooledOrbit& orbit : pool) after_lower_.push_back(position(orbit.sets.front()));
}

void FamilyBatch::list_moves(int lane, std::vector<Remainder>& moves) const {
  moves.clear();
  for (const Position& left : after_upper_) {
    moves.push_back({left.options[lane], left.odd_points[lane] != 0});
  }
  for (std::size_t j = 0; j < pool_.size(); ++j) {
    if (pool_[j].copies[lane] == 0) continue;
    // The element played was counted among the lone points.
    moves.push_back({after_lower_[j].options[lane], after_lower_[j].odd_points[lane] == 0});
  }
}

TwoLevelPoset FamilyBatch::poset(int lane) const {
  TwoLevelPoset result = {symmetry_.points(), {}};
  for (const PooledOrbit& orbit : pool_) {
    for (const Mask set : orbit.sets) {
      result.survivors.insert(result.survivors.end(), orbit.copies[lane], set);
    }
  }
  return result;
}

}  // namespace pg
