#include "census/count/distinct_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pg {

DistinctValues::DistinctValues(std::vector<Property> by, int size)
    : by_(std::move(by)), size_(size) {
  if (std::ranges::any_of(by_, &Property::is_plugin)) seen_.resize(by_.size());
}

void DistinctValues::note(std::span<const PropertyValue> values) {
  for (std::size_t p = 0; p < seen_.size(); ++p) {
    if (!by_[p].is_plugin()) continue;
    seen_[p].insert(values[p]);
    if (seen_[p].size() <= most_distinct_values) continue;
    throw ResourceError(fmt::format(
        "{} has too many distinct values on {} elements: a table allows {}; make the function "
        "coarser, such as a logarithm, or count only a range of its values",
        name_of(by_[p]), size_, most_distinct_values));
  }
}

}  // namespace pg
