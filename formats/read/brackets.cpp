#include "formats/read/brackets.hpp"

#include <algorithm>

#include "formats/text/strings.hpp"

namespace pg {

std::size_t Brackets::follow(std::string_view line) {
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
      ++html_depth_;
    } else if (html_depth_ > 0) {
      if (c == '>') --html_depth_;
    } else if (c == '#' || two == "//") {
      break;
    } else if (dot_ && two == "/*") {
      in_comment_ = true;
      ++i;
    } else if (is_one_of(c, dot_ ? "\"" : "\"'")) {
      quote_ = c;
    } else if (is_one_of(c, dot_ ? "{" : "([{")) {
      deepest_ = std::max(deepest_, ++depth_);
    } else if (is_one_of(c, dot_ ? "}" : ")]}") && (depth_ == 0 || --depth_ == 0)) {
      return i + 1;
    }
  }
  return line.npos;
}

}  // namespace pg
