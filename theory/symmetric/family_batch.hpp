// Solves many two-level posets at once. They share their upper elements, a symmetry and a pool of
// orbits of sets N(b), and differ in how often they take each orbit.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "theory/symmetric/symmetry.hpp"
#include "theory/symmetric/two_level.hpp"

namespace pg {

inline constexpr int batch_lanes = 32;
// Larger values are dropped. That changes no smaller value, as those depend only on each other.
inline constexpr int batch_values = 16;

// Value v is bit v.
using ValueBits = std::uint16_t;

struct PooledOrbit {
  std::vector<Mask> sets;  // none holds every upper element
  // 0, 1 or 2 for each lane. By Theorem 5, more copies would give nothing new.
  std::array<std::uint8_t, batch_lanes> copies{};
};

// What a move leaves: a poset with no lone lower element, and some lone points.
struct Remainder {
  ValueBits options;  // of that poset
  bool odd_points;

  // batch_values or more if it is too large to know.
  int value() const {
    return std::countr_one(options) ^ int { odd_points };
  }
};

class FamilyBatch {
 public:
  explicit FamilyBatch(const Symmetry& symmetry);

  // The pool must outlive the calls below.
  void solve(std::span<const PooledOrbit> pool);
  // Replaces `moves` by one for each orbit of the lane's elements.
  void list_moves(int lane, std::vector<Remainder>& moves) const;
  TwoLevelPoset poset(int lane) const;

 private:
  struct alignas(64) Lanes : std::array<ValueBits, batch_lanes> {};
  struct Position {
    Lanes options;
    Lanes odd_points;  // all ones or zero
  };

  Position position(Mask uppers) const;

  const Symmetry& symmetry_;
  std::vector<Mask> upper_moves_;  // what they leave, one of each orbit
  std::span<const PooledOrbit> pool_;
  std::vector<Lanes> taken_, taken_once_;  // by pooled orbit; all ones or zero
  std::vector<Lanes> values_;              // by orbit of upper elements; one bit or none
  std::vector<Position> after_upper_, after_lower_;
};

}  // namespace pg
