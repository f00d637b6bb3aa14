#include "formats/dot_text.hpp"

#include <array>
#include <utility>

namespace posetgame {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 4> label_escapes = {
    {{'\\', "\\\\"}, {'\n', "\\n"}, {'&', "&amp;"}, {'"', "\\\""}}};

}  // namespace

std::string dot_label(std::string_view text) {
  std::string label = "\"";
  for (const char& c : text) {
    std::string_view spelling(&c, 1);
    for (const auto& [plain, escaped] : label_escapes) {
      if (c == plain) spelling = escaped;
    }
    label += spelling;
  }
  return label + '"';
}

std::string text_of_dot_label(std::string_view label) {
  std::string text;
  while (!label.empty()) {
    text += label.front();
    std::size_t length = 1;
    for (const auto& [plain, escaped] : label_escapes) {
      if (!label.starts_with(escaped)) continue;
      text.back() = plain;
      length = escaped.size();
    }
    label.remove_prefix(length);
  }
  return text;
}

}  // namespace posetgame
