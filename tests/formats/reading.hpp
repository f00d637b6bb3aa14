// Reads posets from strings, and spells them so that tests can compare names and order at once.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "formats/poset_reader.hpp"

namespace pg::testing {

// The covers and the lone elements, sorted: "a<b b<c z".
inline std::string spelled(const NamedPoset& poset) {
  std::vector<std::string> parts;
  for (const auto [lower, upper] : poset.order.covers()) {
    parts.push_back(poset.names[lower] + '<' + poset.names[upper]);
  }
  for (Element e = 0; e < poset.names.size(); ++e) {
    if (poset.order.above(e).empty() && poset.order.below(e).empty())
      parts.push_back(poset.names[e]);
  }
  std::sort(parts.begin(), parts.end());
  return fmt::format("{}", fmt::join(parts, " "));
}

inline PosetReader reader_of(const std::string& bytes, const ReadOptions& options = {}) {
  return PosetReader(TextInput::of_bytes("in", bytes), options);
}

// A remedy in brackets, as in "give <format csv>".
inline std::string marked(const Message& message) {
  return message.text([](const Remedy& remedy) {
    constexpr std::array settings = {"format", "header-lines", "first-index",
                                     "dual",   "expression",   "encoding"};
    return fmt::format("<{}{}{}>", settings[static_cast<int>(remedy.setting)],
                       remedy.value.empty() ? "" : " ", remedy.value);
  });
}

inline std::vector<std::string> marked(const std::vector<Message>& messages) {
  std::vector<std::string> texts;
  texts.reserve(messages.size());
  for (const Message& message : messages) texts.push_back(marked(message));
  return texts;
}

// Every poset spelled, set off by " / "; or "refused: " and the message.
inline std::string outcome_of(const std::string& bytes, const ReadOptions& options = {}) {
  try {
    PosetReader reader = reader_of(bytes, options);
    std::vector<std::string> posets;
    while (const auto read = reader.next()) posets.push_back(spelled(read->poset));
    return fmt::format("{}", fmt::join(posets, " / "));
  } catch (const InputError& error) {
    return std::string("refused: ") + marked(error.message());
  }
}

}  // namespace pg::testing
