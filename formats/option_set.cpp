#include "formats/option_set.hpp"

#include "engine/base/location.hpp"
#include "engine/poset/poset.hpp"
#include "formats/text/strings.hpp"

namespace pg {

NimberSet parse_option_set(std::string_view where, std::string_view text) {
  std::string_view list = trim(text);
  bool is_valid = !list.empty();
  if (is_valid && is_listed(std::string{list.front(), list.back()}, " {} [] "))
    list = trim(list.substr(1, list.size() - 2));
  is_valid &= !list.starts_with(',') && !list.ends_with(',') && !contains(list, ",,");
  NimberSet set;
  for (const std::string_view word : split(list, ", \t")) {
    is_valid &= whole_number(word).value_or(max_elements) < max_elements;
    if (is_valid) set.insert(*whole_number(word));
  }
  if (is_valid) return set;
  Location{where}.fail("{} is not an option set; write values from 0 to {} as {0 1 3} or 0,1,3",
                       excerpt(text), max_elements - 1);
}

}  // namespace pg
