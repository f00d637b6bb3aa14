// What is to be sampled, and by what the samples are told apart.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "census/conditions.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

// A column of the table: a property, or connected, option-set or weakly-canonical.
struct SampleColumn {
  // An option set's value has bit v for the option v.
  enum class Kind : std::uint8_t { number, truth, option_set };

  std::string name;  // as a heading
  Kind kind = Kind::number;
  std::function<PropertyValue(GivenGame&)> value_of;

  std::string text(PropertyValue value) const;
};

// The columns after those.
inline constexpr std::array<std::string_view, 4> estimate_headings = {"grundy", "share",
                                                                      "standard_error", "samples"};

// Each text is one name, or several with commas between them. Throws an InputError that starts
// with `where`.
std::vector<SampleColumn> parse_sample_columns(std::string_view where,
                                               std::span<const std::string> texts,
                                               const PropertyCatalogue& catalogue = {});

inline constexpr std::uint64_t default_sample_count = 10'000;
inline constexpr std::uint64_t most_samples = 1'000'000'000'000;

struct SampleJob {
  int least_size = 0;
  int most_size = 0;
  std::uint64_t count = default_sample_count;  // for each size
  std::uint64_t seed = 0;
  bool labelled = false;
  Conditions conditions{};
  std::vector<SampleColumn> by{};
  SolveOptions solving{};
};

}  // namespace pg
