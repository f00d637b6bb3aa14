// Published counts of posets on 0..16 elements, against which every census checks itself.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <string_view>

namespace pg {

// OEIS A000112.
inline constexpr std::array<std::uint64_t, 17> known_posets = {1,
                                                               1,
                                                               2,
                                                               5,
                                                               16,
                                                               63,
                                                               318,
                                                               2045,
                                                               16999,
                                                               183231,
                                                               2567284,
                                                               46749427,
                                                               1104891746,
                                                               33823827452,
                                                               1338193159771,
                                                               68275077901156,
                                                               4483130665195087};

// OEIS A000608.
inline constexpr std::array<std::uint64_t, 17> known_connected_posets = {1,
                                                                         1,
                                                                         1,
                                                                         3,
                                                                         10,
                                                                         44,
                                                                         238,
                                                                         1650,
                                                                         14512,
                                                                         163341,
                                                                         2360719,
                                                                         43944974,
                                                                         1055019099,
                                                                         32664984238,
                                                                         1303143553205,
                                                                         66900392672168,
                                                                         4413439778321689};

// OEIS A001035.
inline constexpr std::array<std::string_view, 17> known_labelled_posets = {
    "1",
    "1",
    "3",
    "19",
    "219",
    "4231",
    "130023",
    "6129859",
    "431723379",
    "44511042511",
    "6611065248783",
    "1396281677105899",
    "414864951055853499",
    "171850728381587059351",
    "98484324257128207032183",
    "77567171020440688353049939",
    "83480529785490157813844256579"};

// On 0 to `max_size` elements.
inline std::uint64_t posets_up_to(int max_size) {
  return std::accumulate(known_posets.begin(), known_posets.begin() + max_size + 1,
                         std::uint64_t{0});
}

}  // namespace pg
