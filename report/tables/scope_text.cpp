#include "report/tables/scope_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

std::string condition_text(std::string_view condition) {
  const std::size_t sign = condition.find_first_of("<=>!");
  std::string name(condition.substr(0, sign));
  std::string_view rest = condition.substr(sign);
  if (name == name_of(Property::interval_order)) name = "interval order";
  if (name == name_of(Property::minimal) || name == name_of(Property::maximal)) name += " elements";
  if (rest == "=true") return name;
  if (rest == "=false") return "not " + name;
  if (take_prefix(rest, "!=")) return fmt::format("{} ≠ {}", name, rest);
  if (take_prefix(rest, "<=")) return fmt::format("{} ≤ {}", name, rest);
  if (take_prefix(rest, ">=")) return fmt::format("{} ≥ {}", name, rest);
  return fmt::format("{} {} {}", name, rest.front(), rest.substr(1));
}

}  // namespace

std::string class_text(const PosetClass& posets) {
  if (!posets.has_conditions()) return "all posets";
  std::vector<std::string> conditions = posets.conditions();
  for (std::string& condition : conditions) condition = condition_text(condition);
  return fmt::to_string(fmt::join(conditions, ", "));
}

std::string scope_text(const PosetClass& posets, Play play) {
  return fmt::format("Class: {}. {} play.", class_text(posets),
                     play == Play::normal ? "Normal" : "Misère");
}

}  // namespace pg
