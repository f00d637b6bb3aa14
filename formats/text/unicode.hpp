// UTF-8, which all text inside the program is, by way of ICU.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace pg {

// A regular expression in ICU's syntax, which any threads may use at once. ^ and $ mark lines.
class Pattern {
 public:
  explicit Pattern(const std::string& expression);

  bool matches(std::string_view whole) const;
  std::optional<std::string> match_starting(std::string_view text) const;
  std::string replace_all(std::string_view text, const char* by) const;

 private:
  std::shared_ptr<const void> compiled_;  // ICU's namespace has a version, so it cannot be named
};

bool is_utf8(std::string_view bytes);
int first_code_point(std::string_view text);
// The normal form NFKC, in which letters that differ only in width or encoding are the same.
std::string normalised(std::string_view text, bool fold_case);
// Removes the escape that `text` starts with, such as \n or \u00e9, and returns its character.
std::optional<std::string> take_escape(std::string_view& text);

}  // namespace pg
