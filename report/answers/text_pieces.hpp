// Names, numbers and lists, appended to an answer in text or JSON.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"

namespace pg {

void append_text_name(std::string& text, const std::string& name);
// "a < b, a < c, d": the covers, and the lone elements. The labels are written as they are.
void append_text_covers(std::string& text, const Poset& poset,
                        const std::vector<std::string>& labels);
void append_number(std::string& text, std::uint64_t number);

template <class Range, class Append>
void append_json_list(std::string& text, const Range& range, Append append) {
  text += '[';
  for (const auto& item : range) {
    append(item);
    text += ',';
  }
  if (text.back() == ',') text.pop_back();
  text += ']';
}

void append_json_name(std::string& text, const std::string& name);
void append_json_numbers(std::string& text, const std::vector<std::uint32_t>& numbers);
void append_json_names(std::string& text, std::span<const Element> elements,
                       const std::vector<std::string>& names);

// These two write keys of an object, each after a comma: `warnings`, if there are any; `grundy` and
// `option_set`.
void append_json_warnings(std::string& text, std::span<const std::string> warnings);
void append_json_value(std::string& text, const NimberSet& options);

}  // namespace pg
