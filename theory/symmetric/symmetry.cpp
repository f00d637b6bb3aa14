#include "theory/symmetric/symmetry.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>
#include <utility>
#include "theory/tuning.hpp"

namespace pg {
namespace {

PointMap identity_on(std::size_t points) {
  PointMap identity(points);
  std::iota(identity.begin(), identity.end(), 0);
  return identity;
}

PointMap composed(const PointMap& outer, PointMap inner) {
  for (int& point : inner) point = outer[point];
  return inner;
}

Mask image_of(Mask set, const PointMap& permutation) {
  Mask image = 0;
  for (const int point : members(set)) image |= bit(permutation[point]);
  return image;
}

// Ascending, and empty if it has more than tuning::most_group_elements.
std::vector<PointMap> generated_by(const std::vector<PointMap>& generators, std::size_t points) {
  std::vector<PointMap> queue = {identity_on(points)};
  std::set<PointMap> group = {queue.front()};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const PointMap& generator : generators) {
      PointMap product = composed(generator, queue[i]);
      if (group.insert(product).second) queue.push_back(std::move(product));
    }
    if (group.size() > tuning::most_group_elements) return {};
  }
  return {group.begin(), group.end()};
}

// One to three generators, each a map x -> ax + b modulo some number beside a permutation of up to
// six more points. That gives the cyclic, dihedral and Frobenius groups, A4 to S5, and products.
std::vector<PointMap> random_abstract_group(int most_modulus, Dice& dice) {
  const int modulus = dice.between(1, most_modulus);
  const int shuffled = dice.one_in(3) ? 0 : dice.between(2, 6);
  std::vector<PointMap> generators(dice.between(1, 3), identity_on(modulus + shuffled));
  for (PointMap& generator : generators) {
    int factor = dice.between(1, modulus);
    if (std::gcd(factor, modulus) != 1) factor = 1;
    const int shift = dice.below(modulus);
    for (int x = 0; x < modulus; ++x) generator[x] = (factor * x + shift) % modulus;
    for (int i = 1; i < shuffled; ++i) {
      std::swap(generator[modulus + i], generator[modulus + dice.below(i + 1)]);
    }
  }
  return generated_by(generators, modulus + shuffled);
}

// Extends action[g] by what group[g] does to the left cosets of the subgroup.
void act_on_cosets(const std::vector<PointMap>& group, const std::vector<PointMap>& subgroup,
                   std::vector<PointMap>& action) {
  const auto product = [&](const PointMap& outer, const PointMap& inner) {
    return std::ranges::lower_bound(group, composed(outer, inner)) - group.begin();
  };
  std::vector<int> coset_of(group.size(), -1);
  std::vector<std::size_t> leaders;
  for (std::size_t g = 0; g < group.size(); ++g) {
    if (coset_of[g] >= 0) continue;
    for (const PointMap& member : subgroup) {
      coset_of[product(group[g], member)] = static_cast<int>(leaders.size());
    }
    leaders.push_back(g);
  }
  const std::size_t first = action.front().size();
  for (std::size_t g = 0; g < group.size(); ++g) {
    for (const std::size_t leader : leaders) {
      action[g].push_back(first + coset_of[product(group[g], group[leader])]);
    }
  }
}

}  // namespace

Dice::Dice(std::uint64_t seed, std::uint64_t stream) {
  std::seed_seq halves = {seed, seed >> 32, stream, stream >> 32};
  engine_.seed(halves);
}

// Every action is a union of actions on cosets.
std::vector<PointMap> random_group(int points, Dice& dice) {
  while (true) {
    const std::vector<PointMap> group = random_abstract_group(points, dice);
    if (group.empty()) continue;
    std::vector<std::vector<PointMap>> stabilisers(dice.between(1, tuning::most_point_orbits));
    int cosets = 0;
    for (std::vector<PointMap>& stabiliser : stabilisers) {
      std::vector<PointMap> generators(dice.below(3));
      for (PointMap& generator : generators) generator = dice.pick(group);
      stabiliser = generated_by(generators, group.front().size());
      cosets += static_cast<int>(group.size() / stabiliser.size());
    }
    if (cosets != points) continue;
    std::vector<PointMap> action(group.size());
    for (const auto& stabiliser : stabilisers) act_on_cosets(group, stabiliser, action);
    const std::set<PointMap> distinct(action.begin(), action.end());
    return {distinct.begin(), distinct.end()};
  }
}

Symmetry::Symmetry(std::vector<PointMap> group) : group_(std::move(group)) {
  constexpr std::uint32_t unmet = std::numeric_limits<std::uint32_t>::max();
  orbit_numbers_.assign(bit(points()), unmet);
  for (Mask set = 0; set < orbit_numbers_.size(); ++set) {
    if (orbit_numbers_[set] != unmet) continue;
    for (const PointMap& element : group_) {
      orbit_numbers_[image_of(set, element)] = representatives_.size();
    }
    representatives_.push_back(set);
  }
}

std::vector<Mask> Symmetry::orbit(Mask set) const {
  std::vector<Mask> images;
  images.reserve(group_.size());
  for (const PointMap& element : group_) images.push_back(image_of(set, element));
  std::ranges::sort(images);
  images.erase(std::unique(images.begin(), images.end()), images.end());
  return images;
}

Mask Symmetry::random_set(Dice& dice) const {
  const PointMap fixing = dice.one_in(2) ? dice.pick(group_) : identity_on(points());
  const int eighths = dice.between(3, 7);
  Mask set = 0;
  Mask decided = 0;
  for (int first = 0; first < points(); ++first) {
    const bool taken = dice.below(8) < eighths;
    for (int point = first; !has(decided, point); point = fixing[point]) {
      decided |= bit(point);
      if (taken) set |= bit(point);
    }
  }
  return set;
}

}  // namespace pg
