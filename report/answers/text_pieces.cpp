#include "report/answers/text_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace pg {
namespace {

bool needs_no_escape(char c) {
  return static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\' && c != '\x7f';
}

}  // namespace

void append_json_name(std::string& text, const std::string& name) {
  if (std::all_of(name.begin(), name.end(), needs_no_escape)) {
    ((text += '"') += name) += '"';
  } else {
    text += nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

// Lists are separated by spaces, so a name that could be misread goes in quotes.
void append_text_name(std::string& text, const std::string& name) {
  const auto is_plain = [](char c) { return c != ' ' && needs_no_escape(c); };
  if (!name.empty() && name != "none" && std::all_of(name.begin(), name.end(), is_plain)) {
    text += name;
  } else {
    append_json_name(text, name);
  }
}

void append_text_covers(std::string& text, const Poset& poset,
                        const std::vector<std::string>& labels) {
  if (poset.size() == 0) text += "empty";
  const std::vector<ElementSet> upper_covers = poset.upper_covers();
  const char* separator = "";
  const auto start_with = [&](Element e) { (text += std::exchange(separator, ", ")) += labels[e]; };
  for (Element lower = 0; lower < poset.size(); ++lower) {
    if (upper_covers[lower].empty() && poset.below(lower).empty()) start_with(lower);
    for (const Element upper : upper_covers[lower]) {
      start_with(lower);
      (text += " < ") += labels[upper];
    }
  }
}

void append_number(std::string& text, std::uint64_t number) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

void append_json_numbers(std::string& text, const std::vector<std::uint32_t>& numbers) {
  append_json_list(text, numbers, [&](std::uint32_t number) { append_number(text, number); });
}

void append_json_names(std::string& text, std::span<const Element> elements,
                       const std::vector<std::string>& names) {
  append_json_list(text, elements, [&](Element e) { append_json_name(text, names[e]); });
}

void append_json_warnings(std::string& text, std::span<const std::string> warnings) {
  if (warnings.empty()) return;
  append_json_list(text += R"(,"warnings":)", warnings,
                   [&](const std::string& warning) { append_json_name(text, warning); });
}

void append_json_value(std::string& text, const NimberSet& options) {
  append_number(text += R"(,"grundy":)", options.mex());
  append_json_numbers(text += R"(,"option_set":)", options.values());
}

}  // namespace pg
