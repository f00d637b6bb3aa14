#include "report/drawing/dot_places.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace pg {
namespace {

constexpr double least_level_gap = 24;
constexpr double least_slope = 1.0 / 3;
constexpr double wanted_clearance = 2 * dot_radius;  // from a dot's centre to another's line

// Each level's elements, from the left.
using Levels = std::vector<std::vector<Element>>;

Levels levels_in(const std::vector<Place>& places) {
  std::map<long, std::vector<Element>> by_height;
  for (Element e = 0; e < places.size(); ++e) by_height[std::lround(places[e].y)].push_back(e);
  Levels levels;
  for (auto& [height, level] : by_height) {
    std::sort(level.begin(), level.end(),
              [&](Element a, Element b) { return places[a].x < places[b].x; });
    levels.push_back(std::move(level));
  }
  return levels;
}

void move_to_origin(std::vector<Place>& places) {
  Place least = places.front();
  for (const auto [x, y] : places) least = {std::min(least.x, x), std::min(least.y, y)};
  for (Place& place : places) place = {place.x - least.x, place.y - least.y};
}

// Graphviz shortens the covers by pulling a narrow level into the middle, where they bunch up.
void spread_evenly(const Levels& levels, std::vector<Place>& places) {
  std::size_t widest = 0;
  for (const auto& level : levels) widest = std::max(widest, level.size());
  for (const auto& level : levels) {
    const double step = dot_spacing * widest / level.size();
    for (std::size_t i = 0; i < level.size(); ++i) places[level[i]].x = step * (i + 0.5);
  }
}

// A flat line would graze the neighbours of its ends.
void set_heights(const Levels& levels, const std::vector<Relation>& covers, double least_height,
                 std::vector<Place>& places) {
  std::vector<std::size_t> level_of(places.size());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    for (const Element e : levels[i]) level_of[e] = i;
  }
  const double even_gap = least_height / std::max<std::size_t>(levels.size() - 1, 1);
  std::vector<double> gap_above(levels.size(), std::max(least_level_gap, even_gap));
  for (const auto [lower, upper] : covers) {
    const double run =
        std::abs(places[upper].x - places[lower].x) / (level_of[upper] - level_of[lower]);
    for (std::size_t i = level_of[lower]; i < level_of[upper]; ++i) {
      gap_above[i] = std::max(gap_above[i], least_slope * run);
    }
  }
  double y = 0;
  for (std::size_t i = 0; i < levels.size(); y += gap_above[i++]) {
    for (const Element e : levels[i]) places[e].y = y;
  }
}

// How much too near the dot is to the line, of which it is not an end.
double intrusion(Place dot, Place lower, Place upper) {
  if (dot.y < lower.y || dot.y > upper.y) return 0;
  const double run = upper.x - lower.x;
  const double rise = upper.y - lower.y;
  const double distance = std::abs((dot.x - lower.x) * rise - (dot.y - lower.y) * run) /
                          std::sqrt(run * run + rise * rise);
  return std::max(0.0, wanted_clearance - distance);
}

// Over all that changes with the place of e. Squares prefer two near misses to one hit.
double crowding_at(Element e, const std::vector<Place>& places,
                   const std::vector<Relation>& covers) {
  double sum = 0;
  const auto add = [&](double amount) { sum += amount * amount; };
  for (const auto [lower, upper] : covers) {
    if (lower != e && upper != e) {
      add(intrusion(places[e], places[lower], places[upper]));
      continue;
    }
    for (Element other = 0; other < places.size(); ++other) {
      if (other == lower || other == upper) continue;
      add(intrusion(places[other], places[lower], places[upper]));
    }
  }
  for (Element other = 0; other < places.size(); ++other) {
    if (other == e || places[other].y != places[e].y) continue;
    add(std::max(0.0, dot_spacing * 2 / 3 - std::abs(places[other].x - places[e].x)));
  }
  return sum;
}

// Gives each dot the nearest place on its level that is clear, or else the clearest nearby.
bool move_dots_aside(std::vector<Place>& places, const std::vector<Relation>& covers) {
  constexpr double negligible = 0.01;
  bool clear = true;
  for (Element e = 0; e < places.size(); ++e) {
    const double start = places[e].x;
    double best_x = start;
    double least = crowding_at(e, places, covers);
    for (int step = 1; step <= 8 && least > negligible; ++step) {
      for (const int side : {1, -1}) {
        places[e].x = start + side * step * dot_spacing / 6;
        const double crowding = crowding_at(e, places, covers);
        if (crowding > least - negligible) continue;
        least = crowding;
        best_x = places[e].x;
      }
    }
    places[e].x = best_x;
    clear = clear && least <= negligible;
  }
  return clear;
}

}  // namespace

double room_for_covers(std::size_t size, const std::vector<Relation>& covers, double width) {
  ElementSet joined(size);
  for (const auto [lower, upper] : covers) {
    joined.insert(lower);
    joined.insert(upper);
  }
  if (covers.size() <= joined.size()) return 0;
  return width * std::min(0.5, 0.22 * covers.size() / joined.size());
}

std::vector<Place> dot_places(const GraphLayout& layout, const std::vector<Relation>& covers) {
  std::vector<Place> places;
  places.reserve(layout.nodes.size());
  for (const GraphLayout::Box& node : layout.nodes) places.push_back(node.centre);
  if (places.empty()) return places;
  const Levels levels = levels_in(places);
  if (levels.size() == 2 && room_for_covers(places.size(), covers, 1) > 0) {
    spread_evenly(levels, places);
  }
  move_to_origin(places);
  set_heights(levels, covers, room_for_covers(places.size(), covers, extent_of(places).x), places);

  // Where two passes leave a dot in the way, the diagram grows and the dots do not.
  constexpr int most_passes = 10;
  for (int pass = 1; !move_dots_aside(places, covers) && pass < most_passes; ++pass) {
    if (pass % 2 != 0) continue;
    for (Place& place : places) place = {1.2 * place.x, 1.2 * place.y};
  }
  move_to_origin(places);
  return places;
}

Place extent_of(const std::vector<Place>& places) {
  Place most;
  for (const auto [x, y] : places) most = {std::max(most.x, x), std::max(most.y, y)};
  return most;
}

}  // namespace pg
