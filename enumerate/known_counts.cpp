#include "enumerate/known_counts.hpp"

#include <utility>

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
constexpr std::string_view graded_orders =
    "A361912 1 1 2 4 10 28 93 354 1621 9110 64801 595976 7204091 115561423 2473540433 70853213144";
constexpr std::string_view lattices =
    "A006966 1 1 1 1 2 5 15 53 222 1078 5994 37622 262776 2018305 16873364 152233518 1471613387";
constexpr std::string_view lattices_labelled =
    "A055512 1 1 2 6 36 380 6390 157962 5396888 243179064 13938711210 987858368750 84613071940452"
    " 8597251494954564 1020353444641839854 139627532137612581090 21788453795572514675760";
constexpr std::string_view interval_orders =
    "A022493 1 1 2 5 15 53 217 1014 5335 31240 201608 1422074 10886503 89903100 796713190 "
    "7541889195 75955177642";
}  // namespace oeis

Sequence sequence_from(std::string_view text) {
  const std::size_t end_of_name = text.find(' ');
  Sequence sequence = {text.substr(0, end_of_name), {}};
  for (const char c : text.substr(end_of_name)) {
    if (c == ' ') {
      sequence.terms.push_back(0);
    } else {
      sequence.terms.back() = 10 * sequence.terms.back() + (c - '0');
    }
  }
  return sequence;
}

std::vector<std::pair<PosetClass, KnownTotals>> known_classes() {
  const auto at_most_2 = [](Property p) { return PosetClass().require(p, Range::at_most(2)); };
  const auto with = [](Property p) { return PosetClass().require(p, Range::exactly(1)); };
  const auto s = sequence_from;
  return {
      {{}, {s(oeis::all), s(oeis::all_connected), s(oeis::all_labelled)}},
      {PosetClass().require_connected(true), {s(oeis::all_connected)}},
      {at_most_2(Property::height), {s(oeis::two_levels), {}, s(oeis::two_levels_labelled)}},
      {at_most_2(Property::width), {s(oeis::two_chains), {}, s(oeis::two_chains_labelled)}},
      {with(Property::series_parallel), {s(oeis::series_parallel_orders)}},
      {with(Property::graded), {s(oeis::graded_orders)}},
      {with(Property::lattice), {s(oeis::lattices), {}, s(oeis::lattices_labelled)}},
      {with(Property::interval_order), {s(oeis::interval_orders)}},
  };
}

}  // namespace

const KnownTotals& known_totals(const PosetClass& posets) {
  static const std::vector<std::pair<PosetClass, KnownTotals>> known = known_classes();
  static const KnownTotals unknown;
  for (const auto& [known_class, totals] : known) {
    if (known_class == posets) return totals;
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
