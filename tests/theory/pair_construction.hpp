// The family of sets N(b) that docs/theory.md builds for the pair {u v}, in that page's terms.
#pragma once

#include <bitset>
#include <map>
#include <vector>

namespace pg::testing {

inline constexpr int most_uppers = 512;
using Uppers = std::bitset<most_uppers>;

inline Uppers only_upper(int point) { return Uppers().set(point); }

inline std::vector<int> points_of(const Uppers& set) {
  std::vector<int> points;
  for (int point = 0; point < most_uppers; ++point) {
    if (set[point]) points.push_back(point);
  }
  return points;
}

class PairConstruction {
 public:
  struct Member {
    Uppers set;
    int copies = 2;
  };

  Uppers all, core;  // T and E
  std::vector<Member> family;
  std::vector<Uppers> rungs;
  std::vector<std::pair<Uppers, int>> outer_bodies;  // with the value claimed

  // 2 <= u < v, and v >= 4.
  PairConstruction(int u, int v) : v_(v), top_(v | 1) {
    for (int type = 2; type < top_ - 1; ++type) {
      for (int copy = 0; copy < 5 && type != u; ++copy) stations_.push_back({type, copy < 3});
    }
    core = only_upper(new_points(1));
    for (Station& station : stations_) lay_out(station);
    stations_.front().own.set(new_points(1));
    for (const Station& station : stations_) {
      add_helpers(station);
      add_bodies(station);
    }
  }

 private:
  // A ladder is held as the number of its first point, y_2.
  struct Station {
    int type;
    bool outer;
    int in = 0, out = 0, odd_point = 0, filler = 0;
    std::vector<int> tags{};
    Uppers own{}, badge{};
  };

  int new_points(int count) {
    const int first = static_cast<int>(all.count());
    for (int i = 0; i < count; ++i) all.set(first + i);
    return first;
  }

  Uppers ladder(int first) const { return rung(first, top_).set(first + top_ - 3); }

  static Uppers rung(int ladder, int j) {
    Uppers set = only_upper(ladder + j - 2);
    for (int i = 2; i < j / 2 * 2; ++i) set.set(ladder + i - 2);
    return set;
  }

  void lay_out(Station& station) {
    station.in = new_points(top_ - 1);
    station.out = new_points(top_ - 1);
    station.odd_point = new_points(1);
    station.filler = new_points(1);
    core |= ladder(station.in);
    station.own = ladder(station.out).set(station.odd_point);
    for (Station& other : stations_) {
      if (&other == &station) continue;
      station.tags.push_back(new_points(top_ - 1));
      station.own |= ladder(station.tags.back());
      other.badge |= ladder(station.tags.back());
    }
  }

  void add_helpers(const Station& station) {
    int total = 0;
    const auto add_helper = [&](Uppers load, int copies) {
      if (load.count() % 2 == 0) load.set(station.filler);
      family.push_back({load | station.badge, copies});
      total += copies;
    };
    // The helpers with the point `base` give each rung the parity of its number.
    const auto add_ladder = [&](int first, const Uppers& points, int base, bool with_v) {
      std::map<int, int> copies_by_level;
      for (int j = top_; j >= 2; --j) {
        if (j == v_ && !with_v) continue;
        int holders = 0;
        for (const auto& [level, count] : copies_by_level) holders += level > j / 2 ? count : 0;
        const int copies = (holders + j) % 2 == 0 ? 2 : 1;
        copies_by_level[j / 2] += copies;
        rungs.push_back(rung(first, j));
        for (const int r : points_of(points))
          add_helper(rung(first, j).set(r), r == base ? copies : 2);
      }
    };
    const int base = station.in + 2;
    for (int j = 2; j <= top_; ++j) {
      if (j != v_ && j != station.type) add_helper(rung(station.in, j), 2);
    }
    add_ladder(station.in, station.own, station.odd_point, true);
    add_ladder(station.out, station.outer ? core : ladder(station.in), base, true);
    for (const int tag : station.tags) add_ladder(tag, ladder(station.in), base, false);
    add_helper(only_upper(base).set(station.odd_point), 2 - total % 2);
  }

  void add_bodies(const Station& station) {
    const Uppers body = core | station.own;
    if (!station.outer) return family.push_back({body});
    outer_bodies.emplace_back(body, station.type ^ 1);
    for (const int t : points_of(all & ~(body | station.badge | only_upper(station.filler)))) {
      family.push_back({body | only_upper(t)});
    }
  }

  int v_, top_;
  std::vector<Station> stations_;
};

}  // namespace pg::testing
