#include "enumerate/known_counts.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "engine/poset/small_poset.hpp"

namespace pg {
namespace {

// Each is its number in OEIS, and then its terms from n = 0.
namespace oeis {
constexpr std::string_view all =
    "A000112 1 1 2 5 16 63 318 2045 16999 183231 2567284 46749427 1104891746 33823827452 "
    "1338193159771 68275077901156 4483130665195087";
constexpr std::string_view all_connected =
    "A000608 1 1 1 3 10 44 238 1650 14512 163341 2360719 43944974 1055019099 32664984238 "
    "1303143553205 66900392672168 4413439778321689";
constexpr std::string_view all_labelled =
    "A001035 1 1 3 19 219 4231 130023 6129859 431723379 44511042511 6611065248783 "
    "1396281677105899 414864951055853499 171850728381587059351 98484324257128207032183 "
    "77567171020440688353049939 83480529785490157813844256579";
constexpr std::string_view two_levels =
    "A048194 1 1 2 4 9 21 56 164 557 2223 10766 64956 501696 5067146 67997750 1224275498 "
    "29733449510";
constexpr std::string_view two_levels_labelled =
    "A001831 1 1 3 13 87 841 11643 227893 6285807 243593041 13262556723 1014466283293 "
    "109128015915207 16521353903210521 3524056001906654763 1059868947134489801413 "
    "449831067019305308555487";
constexpr std::string_view two_chains =
    "A006251 1 1 2 4 10 26 75 225 711 2311 7725 26313 91141 319749 1134234 4060128 14648614";
constexpr std::string_view two_chains_labelled =
    "A080687 1 1 3 18 174 2370 41850 908460 23393160 696752280 23558056200 891259815600 "
    "37298874135600 1710662148795600 85319825069278800 4597474487169564000 266164417718126928000";
constexpr std::string_view series_parallel_orders =
    "A003430 1 1 2 5 15 48 167 602 2256 8660 33958 135292 546422 2231462 9199869 38237213 "
    "160047496";
constexpr std::string_view series_parallel_labelled =
    "A048172 1 1 3 19 195 2791 51303 1152019 30564075 935494831 32447734143 1257770533339 "
    "53884306900515 2528224238464471 128934398091500823 7101273378743303779 420078397130637237915";
constexpr std::string_view graded_orders =
    "A361912 1 1 2 4 10 28 93 354 1621 9110 64801 595976 7204091 115561423 2473540433 70853213144";
constexpr std::string_view graded_labelled =
    "A006860 1 1 3 13 111 1381 25623 678133 26169951 1447456261 114973232583 13034314621813 "
    "2103826463800911 481932523110975301 156356753093586913143 71729530379673590609653 "
    "46471511649877647638694591";
constexpr std::string_view lattices =
    "A006966 1 1 1 1 2 5 15 53 222 1078 5994 37622 262776 2018305 16873364 152233518 1471613387";
constexpr std::string_view lattices_labelled =
    "A055512 1 1 2 6 36 380 6390 157962 5396888 243179064 13938711210 987858368750 84613071940452"
    " 8597251494954564 1020353444641839854 139627532137612581090 21788453795572514675760";
constexpr std::string_view interval_orders =
    "A022493 1 1 2 5 15 53 217 1014 5335 31240 201608 1422074 10886503 89903100 796713190 "
    "7541889195 75955177642";
constexpr std::string_view interval_labelled =
    "A079144 1 1 3 19 207 3451 81663 2602699 107477247 5581680571 356046745023 27365431508779 "
    "2494237642655487 266005087863259291 32815976815540917183 4636895313201764853259 "
    "743988605732990946684927";
}  // namespace oeis

Sequence sequence_from(std::string_view text) {
  const std::size_t end_of_name = text.find(' ');
  Sequence sequence = {std::string(text.substr(0, end_of_name)), {}};
  for (const char c : text.substr(end_of_name)) {
    if (c == ' ') {
      sequence.terms.push_back(0);
    } else {
      sequence.terms.back() = 10 * sequence.terms.back() + (c - '0');
    }
  }
  return sequence;
}

// Term n is term_at(n, the terms before it).
Sequence sequence_by(std::string name,
                     const std::function<Count(std::size_t, const std::vector<Count>&)>& term_at) {
  Sequence sequence = {std::move(name), {}};
  while (sequence.terms.size() <= max_small_size) {
    sequence.terms.push_back(term_at(sequence.terms.size(), sequence.terms));
  }
  return sequence;
}

std::optional<Sequence> minus(const std::optional<Sequence>& a, const std::optional<Sequence>& b) {
  if (!a || !b) return std::nullopt;
  const bool compound = b->name.find(' ') != std::string::npos;
  Sequence rest = {a->name + (compound ? " - (" + b->name + ')' : " - " + b->name), a->terms};
  rest.terms.resize(std::min(a->terms.size(), b->terms.size()));
  for (std::size_t n = 0; n < rest.terms.size(); ++n) rest.terms[n] -= b->terms[n];
  return rest;
}

// Where a poset is any multiset of connected ones, the inverse Euler transform: n a(n) is the sum
// of b(k) a(n - k), and b(k) that of d c(d) over the divisors d of k.
Sequence connected_in_sums(const Sequence& all) {
  return sequence_by(all.name + ", connected", [&](std::size_t n, const std::vector<Count>& c) {
    if (n == 0) return Count{1};
    Count rest = n * all.terms[n];
    for (std::size_t d = 1; d < n; ++d) {
      for (std::size_t k = d; k <= n; k += d) rest -= d * c[d] * all.terms[n - k];
    }
    return rest / n;
  });
}

// The same with labels: the component of the first element has k elements.
Sequence connected_in_labelled_sums(const Sequence& all) {
  return sequence_by(all.name + ", connected", [&](std::size_t n, const std::vector<Count>& c) {
    Count rest = all.terms[n];
    Count choices = 1;  // C(n - 1, k - 1)
    for (std::size_t k = 1; k < n; choices = choices * (n - k) / k, ++k) {
      rest -= choices * c[k] * all.terms[n - k];
    }
    return rest;
  });
}

Sequence connected_less(const Sequence& all,
                        const std::function<Count(std::size_t)>& disconnected) {
  return sequence_by(all.name + ", connected", [&](std::size_t n, const auto&) {
    return all.terms[n] - (n < 2 ? 0 : disconnected(n));
  });
}

struct ClassCounts : KnownTotals {
  std::optional<Sequence> labelled_connected{};

  ClassCounts operator-(const ClassCounts& part) const {
    return {{minus(posets, part.posets), minus(connected, part.connected),
             minus(labelled, part.labelled)},
            minus(labelled_connected, part.labelled_connected)};
  }
  ClassCounts connected_part() const {
    return {{connected, connected, labelled_connected}, labelled_connected};
  }
};

ClassCounts closed_under_sums(const Sequence& posets, const Sequence& labelled) {
  return {{posets, connected_in_sums(posets), labelled}, connected_in_labelled_sums(labelled)};
}

ClassCounts always_connected(const Sequence& posets, const Sequence& labelled) {
  return {{posets, posets, labelled}, labelled};
}

class KnownClasses {
 public:
  KnownClasses() {
    const auto s = sequence_from;
    all_ = closed_under_sums(s(oeis::all), s(oeis::all_labelled));
    all_.connected = s(oeis::all_connected);
    add({}, all_);

    const Sequence only_empty =
        sequence_by("A000007", [](auto n, auto&) { return n == 0 ? 1 : 0; });
    const Sequence ones = sequence_by("A000012", [](auto, auto&) { return 1; });
    const Sequence factorials =
        sequence_by("A000142", [](auto n, auto& terms) { return n == 0 ? 1 : n * terms.back(); });
    const ClassCounts empty = always_connected(only_empty, only_empty);
    add_ranges(Property::height,
               {empty, closed_under_sums(ones, ones),
                closed_under_sums(s(oeis::two_levels), s(oeis::two_levels_labelled))});
    // A disconnected poset of width 2 is two chains.
    const Sequence narrow = s(oeis::two_chains);
    add_ranges(Property::width,
               {empty,
                always_connected(ones, factorials),
                {{narrow, connected_less(narrow, [](std::size_t n) { return n / 2; }),
                  s(oeis::two_chains_labelled)}}});

    add_both(Property::series_parallel,
             closed_under_sums(s(oeis::series_parallel_orders), s(oeis::series_parallel_labelled)));
    add_both(Property::graded, {{s(oeis::graded_orders), {}, s(oeis::graded_labelled)}});
    add_both(Property::lattice, always_connected(s(oeis::lattices), s(oeis::lattices_labelled)));
    // A disconnected interval order is a smaller one beside an isolated element.
    const Sequence interval = s(oeis::interval_orders);
    add_both(
        Property::interval_order,
        {{interval, connected_less(interval, [&](std::size_t n) { return interval.terms[n - 1]; }),
          s(oeis::interval_labelled)}});
  }

  std::vector<KnownClass> classes;

 private:
  void add(const PosetClass& posets, const ClassCounts& counts) {
    const ClassCounts connected = counts.connected_part();
    classes.push_back({posets, counts});
    classes.push_back({PosetClass(posets).require_connected(true), connected});
    classes.push_back({PosetClass(posets).require_connected(false), counts - connected});
  }

  void add_both(Property::Basic property, const ClassCounts& with) {
    add(PosetClass().require(property, Range::exactly(1)), with);
    add(PosetClass().require(property, Range::exactly(0)), all_ - with);
  }

  // From the counts with a value of at most 0, 1, ...
  void add_ranges(Property::Basic property, const std::vector<ClassCounts>& at_most) {
    for (int most = 0; most < std::ssize(at_most); ++most) {
      add(PosetClass().require(property, Range::at_most(most)), at_most[most]);
      add(PosetClass().require(property, Range{most + 1}), all_ - at_most[most]);
      for (int least = 1; least <= most; ++least) {
        add(PosetClass().require(property, Range{least, most}), at_most[most] - at_most[least - 1]);
      }
    }
  }

  ClassCounts all_;
};

}  // namespace

const std::vector<KnownClass>& known_classes() {
  static const std::vector<KnownClass> classes = KnownClasses().classes;
  return classes;
}

const KnownTotals& known_totals(const PosetClass& posets) {
  static const KnownTotals unknown;
  for (const KnownClass& known : known_classes()) {
    if (known.posets == posets) return known.totals;
  }
  return unknown;
}

std::optional<std::uint64_t> known_count(const PosetClass& posets, int least_size, int most_size) {
  const std::optional<Sequence>& sequence = known_totals(posets).posets;
  if (!sequence || most_size >= std::ssize(sequence->terms)) return std::nullopt;
  std::uint64_t count = 0;
  for (int size = least_size; size <= most_size; ++size) count += sequence->terms[size];
  return count;
}

}  // namespace pg
