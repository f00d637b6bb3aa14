#include "engine/search/choice/survey.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <random>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "engine/base/tuning.hpp"
#include "engine/poset/bit_matrix.hpp"
#include "engine/search/canonical_form.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/splitter.hpp"

namespace pg {
namespace {

// Random positions of a game, each cut down to its largest component in normal play.
class PartSampler {
 public:
  PartSampler(const PrimeGame& game, const DownsetIndex& index, Budget& budget)
      : game_(game), index_(index), splitter_(game), forms_(game, budget), random_(game.size()) {}

  ElementSet downset() { return largest_part(index_.downset(random_() % index_.count())); }
  ElementSet option() {
    return largest_part(game_.order.after(game_.order.elements(), random_() % game_.size()));
  }

  // Whether the symmetry search would take it for one that was noted before. A canonical form is
  // worked out only once a second part has as many elements on each level.
  bool note_repeat(const ElementSet& part) {
    std::uint64_t profile = 0;
    for (const Element e : part) profile += scrambled(game_.level[e] + 1);
    const auto [first, is_new] = first_by_profile_.try_emplace(profile, part);
    if (is_new) return false;
    if (first->second) classes_.insert(class_hash(*std::exchange(first->second, std::nullopt)));
    return !classes_.insert(class_hash(part)).second;
  }

  bool folds(ElementSet part) {
    if (game_.play == Play::misere || part.size() > CanonicalForm::max_size) return false;
    forms_.write_key(part.words(), key_);
    return forms_.fold(part.words());
  }

 private:
  std::uint64_t class_hash(const ElementSet& part) {
    if (part.size() > CanonicalForm::max_size) return hash_of(part.words());
    forms_.write_key(part.words(), key_);
    return hash_of(key_);
  }

  ElementSet largest_part(const ElementSet& position) const {
    if (game_.play == Play::misere || position.empty()) return position;
    return std::ranges::max(splitter_.components(position), {}, &ElementSet::size);
  }

  const PrimeGame& game_;
  const DownsetIndex& index_;
  Splitter splitter_;
  CanonicalForm forms_;
  std::mt19937_64 random_;
  std::vector<ElementSet::Word> key_;
  std::unordered_map<std::uint64_t, std::optional<ElementSet>> first_by_profile_;  // until labelled
  std::unordered_set<std::uint64_t> classes_;
};

// Where many positions fold, most others may never be reached.
bool often_folds(PartSampler& sampler, Budget& budget) {
  int options = 0;
  int downsets = 0;
  for (int i = 0; i < tuning::folding_samples; ++i) {
    budget.count_positions(0);
    if (sampler.folds(sampler.option())) ++options;
    if (sampler.folds(sampler.downset())) ++downsets;
  }
  return std::max(options, downsets) >= tuning::folding_samples / 4;
}

std::size_t median_part_size(PartSampler& sampler) {
  std::vector<std::size_t> sizes(tuning::folding_samples);
  for (std::size_t& size : sizes) size = sampler.downset().size();
  std::ranges::sort(sizes);
  return sizes[sizes.size() / 2];
}

// However they are drawn from c classes, 4 sqrt(c) samples are expected to hold 8 isomorphic pairs
// or more. Small parts repeat in any game, so only the larger half is drawn from.
bool samples_repeat(const PrimeGame& game, const DownsetIndex& index, double few, Budget& budget) {
  PartSampler sampler(game, index, budget);
  if (often_folds(sampler, budget)) return true;
  const std::size_t least_size = median_part_size(sampler);
  const double samples = 4 * std::sqrt(few) + tuning::telling_repeats;
  for (int drawn = 0, repeats = 0; drawn - repeats < samples;) {
    budget.count_positions(0);
    const ElementSet part = sampler.downset();
    if (part.size() < least_size) continue;
    ++drawn;
    if (sampler.note_repeat(part) && ++repeats == tuning::telling_repeats) return true;
  }
  return false;
}

}  // namespace

double count_symmetries(const PrimeGame& game, Budget& budget) {
  if (game.play == Play::misere) {
    // Each twin at least doubles the count, and nauty is slow on a wide antichain.
    const std::vector<Element> twins = earlier_twins(game);
    if (twins.size() - std::count(twins.begin(), twins.end(), ElementSet::none) >= 64)
      return HUGE_VAL;
  }
  if (game.size() > CanonicalForm::max_size) return 1;
  const auto count = CanonicalForm(game, budget).symmetries(game.order.elements().words());
  return count ? static_cast<double>(*count) : HUGE_VAL;
}

double share_connected(const PrimeGame& game, const DownsetIndex& index) {
  const Splitter splitter(game);
  std::mt19937_64 random(game.size());
  int connected = 0;
  for (int i = 0; i < tuning::connectivity_samples; ++i) {
    if (splitter.components(index.downset(random() % index.count())).size() == 1) ++connected;
  }
  return static_cast<double>(connected) / tuning::connectivity_samples;
}

bool may_have_few_classes(const PrimeGame& game, const DownsetIndex& index, double few,
                          Budget& budget) {
  return unless_over_budget([&] { return samples_repeat(game, index, few, budget); })
      .value_or(false);
}

// Take a component B of the levels below k, and the elements of level k over it. Any set of these
// extends B to such a down-set, and two extensions are isomorphic only by exchanging twins and by
// an automorphism of B.
double least_connected_classes(const PrimeGame& game, double enough, Budget& budget) {
  std::map<std::uint32_t, std::vector<Element>> levels;
  for (Element e = 0; e < game.size(); ++e) levels[game.level[e]].push_back(e);
  const Splitter splitter(game);
  CanonicalForm forms(game, budget);
  double least = 1;
  ElementSet lower_levels(game.size());
  for (const auto& [number, level] : levels) {
    const bool wide = static_cast<double>(level.size()) > std::log2(enough);
    for (const ElementSet& base : wide ? splitter.components(lower_levels) : BitMatrix()) {
      std::map<ElementSet, int> twins;
      ElementSet over_base(game.size());
      for (const Element e : base) over_base |= game.upper_covers[e];
      for (const Element e : over_base) {
        const ElementSet& covers = game.lower_covers[e];
        if (game.level[e] == number && covers.is_subset_of(base)) ++twins[covers];
      }
      double extensions = 1;
      for (const auto& group : twins) extensions = std::min(extensions * (group.second + 1), 1e300);
      if (extensions <= enough || base.size() > CanonicalForm::max_size) continue;
      if (const auto symmetries = forms.symmetries(base.words())) {
        least = std::max(least, extensions / static_cast<double>(*symmetries));
      }
    }
    for (const Element e : level) lower_levels.insert(e);
  }
  return least;
}

}  // namespace pg
