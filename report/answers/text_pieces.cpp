#include "report/answers/text_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/markup_text.hpp"

namespace pg {
namespace {

bool needs_no_escape(char c) {
  return static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\' && c != '\x7f';
}

}  // namespace

void append_quoted_name(std::string& text, const std::string& name) {
  if (std::all_of(name.begin(), name.end(), needs_no_escape)) {
    ((text += '"') += name) += '"';
  } else {
    text += json_string(name);
  }
}

// Lists are separated by spaces, so a name that could be misread goes in quotes.
void append_text_name(std::string& text, const std::string& name) {
  const auto is_plain = [](char c) { return c != ' ' && needs_no_escape(c); };
  if (!name.empty() && name != "none" && std::all_of(name.begin(), name.end(), is_plain)) {
    text += name;
  } else {
    append_quoted_name(text, name);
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

}  // namespace pg
