#include "engine/property/plugin_property.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <random>
#include <utility>

#include "engine/property/given_game.hpp"
#include "engine/solve/mask_solver.hpp"

namespace pg {
namespace {

using WordRows = std::array<std::uint64_t, max_plugin_size>;

constexpr int usual_copies = 2;

// Numbers the elements from the bottom up. Of those that could come next it takes the last, which
// turns the labelling round as far as can be, or else one at random.
WordRows relabelled_rows(const WordRows& below, int size, std::minstd_rand* random) {
  WordRows result{};
  std::array<int, max_plugin_size> label{};
  std::uint64_t unplaced = size == 0 ? 0 : ~std::uint64_t{0} >> (max_plugin_size - size);
  for (int place = 0; place < size; ++place) {
    std::array<int, max_plugin_size> ready;
    int count = 0;
    for (const int e : members(unplaced)) {
      if ((below[e] & unplaced) == 0) ready[count++] = e;
    }
    const int e = ready[random != nullptr ? (*random)() % count : count - 1];
    unplaced ^= std::uint64_t{1} << e;
    label[e] = place;
    for (const int lower : members(below[e])) result[place] |= std::uint64_t{1} << label[lower];
  }
  return result;
}

PropertyValue agreed_value(const PluginFunction& function, const WordRows& below, int size,
                           std::uint64_t options, Play play, int copies) {
  PluginCall call(function);
  call.below = below;
  call.poset.size = size;
  call.poset.option_set = options;
  call.poset.grundy = size == 0 ? value_of_empty(play) : std::countr_one(options);
  const PropertyValue value = call();

  std::uint64_t seed = 0;
  for (int e = 0; e < size; ++e) seed = 31 * seed + below[e];
  std::minstd_rand random(seed);
  for (int copy = 0; copy < copies; ++copy) {
    call.below = relabelled_rows(below, size, copy == 0 ? nullptr : &random);
    const PropertyValue other = call();
    if (other == value) continue;
    const bool same_labelling = call.below == below;
    const std::string copy_text = call.digraph6();
    call.below = below;
    throw CheckError(fmt::format(
        "{} gives {} on the poset {} but {} on {}; a property must not depend on the labelling, "
        "nor keep anything from call to call",
        function.title, value, call.digraph6(), other,
        same_labelling ? "the same again" : "its relabelled copy " + copy_text));
  }
  return value;
}

PropertyValue plugin_value_of_any(const PluginFunction& function, GivenGame& game) {
  const Poset& given = game.poset();
  if (given.size() > max_plugin_size) {
    throw InputError(fmt::format("{} takes posets of at most {} elements, but this one has {}",
                                 function.title, max_plugin_size, given.size()));
  }
  const Poset natural = given.induced(given.linear_extension());
  WordRows below{};
  for (Element e = 0; e < natural.size(); ++e) below[e] = natural.below(e).words()[0];
  return agreed_value(function, below, static_cast<int>(given.size()),
                      game.solution().option_set().bits().value(), game.play(), usual_copies);
}

}  // namespace

Property plugin_property(std::string name, PluginFunction function) {
  const auto shared = std::make_shared<const PluginFunction>(std::move(function));
  return Property({std::move(name), PropertyDefinition::Kind::plugin,
                   [shared](GivenGame& game) { return plugin_value_of_any(*shared, game); },
                   [shared](const SmallPoset& poset, Play play) {
                     return value_in_labellings(*shared, poset, play, usual_copies);
                   },
                   shared});
}

PropertyValue value_in_labellings(const PluginFunction& function, const SmallPoset& poset,
                                  Play play, int copies) {
  WordRows below{};
  std::copy(poset.below.begin(), poset.below.end(), below.begin());
  return agreed_value(function, below, poset.size, pg::play(poset, play).options, play, copies);
}

}  // namespace pg
