#include "formats/read/brackets.hpp"

#include <algorithm>

#include "formats/text/strings.hpp"

namespace pg {

std::size_t Brackets::follow(std::string_view line, std::string* outline) {
  const auto show = [&](std::string_view text) {
    if (outline != nullptr) *outline += text;
  };
  if (!dot_) quote_ = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const std::string_view two = line.substr(i, 2);
    if (in_comment_) {
      in_comment_ = two != "*/";
      if (!in_comment_) ++i;
    } else if (quote_ != 0) {
      if (c == '\\') ++i;
      if (c == quote_) quote_ = 0;
    } else if (dot_ && c == '<') {
      if (++html_depth_ == 1) show(" x ");
    } else if (html_depth_ > 0) {
      if (c == '>') --html_depth_;
    } else if (c == '#' || two == "//" || (!dot_ && line.substr(i, 3) == "-- ")) {
      break;
    } else if (dot_ && two == "/*") {
      in_comment_ = true;
      show(" ");
      ++i;
    } else if (is_one_of(c, dot_ ? "\"" : "\"'")) {
      quote_ = c;
      show(" x ");
    } else {
      show(line.substr(i, 1));
      if (is_one_of(c, dot_ ? "{" : "([{")) deepest_ = std::max(deepest_, ++depth_);
      if (is_one_of(c, dot_ ? "}" : ")]}") && (depth_ == 0 || --depth_ == 0)) return i + 1;
    }
  }
  show(" ");
  return line.npos;
}

bool is_bracketed_pair(std::string_view line) {
  line = trim(line);
  return bracketed_length(line) == line.size() && !is_nested(line) &&
         std::ranges::count(line, ',') == 1;
}

bool is_bracketed_row(std::string_view line) {
  return trim(line).starts_with('[') && !is_nested(line) && has_only(line, "[]01., \t");
}

bool is_nested(std::string_view name) {
  return name.find_first_of("([{") != name.find_last_of("([{");
}

}  // namespace pg
