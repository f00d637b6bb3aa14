// Follows the brackets of a literal or a DOT graph from line to line, to find where it ends.
#pragma once

#include <string_view>

namespace pg {

class Brackets {
 public:
  enum class Language { literal, dot };
  explicit Brackets(Language language) : dot_(language == Language::dot) {}

  // Returns the length of the line up to the outermost closing bracket, or npos if that is to come.
  std::size_t follow(std::string_view line);
  bool inside_string_or_comment() const { return quote_ != 0 || html_depth_ > 0 || in_comment_; }
  // The greatest depth so far.
  std::size_t deepest() const { return deepest_; }

 private:
  bool dot_;
  std::size_t depth_ = 0;
  std::size_t deepest_ = 0;
  char quote_ = 0;
  std::size_t html_depth_ = 0;  // DOT's strings in <...> nest
  bool in_comment_ = false;     // DOT's /* ... */
};

}  // namespace pg
