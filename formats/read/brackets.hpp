// Tells structures from names by their brackets, and finds where a structure ends.
#pragma once

#include <string>
#include <string_view>

namespace pg {

// Follows the brackets of a literal or a DOT graph from line to line.
class Brackets {
 public:
  enum class Language { literal, dot };
  explicit Brackets(Language language = Language::literal) : dot_(language == Language::dot) {}

  // Returns the length of the line up to the outermost closing bracket, or npos if that is to come.
  // Adds that much to `outline`, without comments, and with the word "x" for each string.
  std::size_t follow(std::string_view line, std::string* outline = nullptr);
  bool inside_string_or_comment() const { return quote_ != 0 || html_depth_ > 0 || in_comment_; }
  std::size_t deepest() const { return deepest_; }  // the greatest depth so far

 private:
  bool dot_;
  std::size_t depth_ = 0;
  std::size_t deepest_ = 0;
  char quote_ = 0;
  std::size_t html_depth_ = 0;  // DOT's strings in <...> nest
  bool in_comment_ = false;     // DOT's /* ... */
};

bool is_bracketed_pair(std::string_view line);  // "(1, 2)"
bool is_bracketed_row(std::string_view line);   // "[0 1 1]"
bool is_nested(std::string_view name);          // "f({a, b})"

}  // namespace pg
