#include "census/store/table_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

// The last three are the no-break space, its narrow form, and the typographic apostrophe.
constexpr std::array<std::string_view, 7> digit_marks = {
    ",", ".", " ", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x99"};

struct DigitGroup {
  std::string_view mark;  // before it; empty for the first group
  std::string_view digits;
};

// Empty unless the text is runs of digits with one mark between each two.
std::vector<DigitGroup> digit_groups(std::string_view text) {
  std::vector<DigitGroup> groups;
  for (std::string_view mark;;) {
    const std::size_t length = std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
    if (length == 0) return {};
    groups.push_back({mark, text.substr(0, length)});
    text.remove_prefix(length);
    if (text.empty()) return groups;
    const auto* const found = std::find_if(digit_marks.begin(), digit_marks.end(),
                                           [&](std::string_view m) { return text.starts_with(m); });
    if (found == digit_marks.end()) return {};
    mark = *found;
    text.remove_prefix(mark.size());
  }
}

bool is_zero_fraction(const DigitGroup& group) {
  return (group.mark == "." || group.mark == ",") &&
         group.digits.find_first_not_of('0') == std::string_view::npos;
}

// The digits of a whole number without its marks, or nothing.
std::string plain_digits(std::string_view text) {
  std::vector<DigitGroup> groups = digit_groups(text);
  if (groups.empty()) return "";
  const DigitGroup last = groups.back();
  if (is_zero_fraction(last) && (last.digits.size() != 3 || last.mark != groups[1].mark)) {
    groups.pop_back();
  }
  std::string digits(groups[0].digits);
  if (groups.size() > 1 && (digits.size() > 3 || digits.front() == '0')) return "";
  for (std::size_t i = 1; i < groups.size(); ++i) {
    if (groups[i].digits.size() != 3 || groups[i].mark != groups[1].mark) return "";
    digits += groups[i].digits;
  }
  return digits;
}

}  // namespace

Count parse_count_cell(std::string_view text, Count most, std::string_view column, Location place) {
  const std::string digits = plain_digits(text);
  bool fits = !digits.empty();
  Count value = 0;
  for (const char c : digits) {
    fits = fits && !__builtin_mul_overflow(value, 10, &value) &&
           !__builtin_add_overflow(value, c - '0', &value);
  }
  if (fits && value <= most) return value;
  if (lower_case(text).find("e+") != std::string::npos) {
    place.fail(
        fmt::format("{}: {} may have been rounded by a spreadsheet; use the table as "
                    "posetgame wrote it, or import that column as text",
                    column, excerpt(text)));
  }
  place.fail(fmt::format("{}: {} is not a whole number from 0 to {}", column, excerpt(text), most));
}

std::optional<std::int64_t> signed_cell(std::string_view text) {
  const std::string sign = take_prefix(text, "-") ? "-" : "";
  return number_of_type<std::int64_t>(sign + plain_digits(text));
}

bool may_have_three_decimals(std::string_view text) {
  take_prefix(text, "-");
  const std::vector<DigitGroup> groups = digit_groups(text);
  return groups.size() == 2 && groups[1].digits.size() == 3 && is_zero_fraction(groups[1]);
}

bool parse_truth_cell(std::string_view text, std::string_view column, Location place) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> words = {
      {{"true", "false"},
       {"1", "0"},
       {"yes", "no"},
       {"wahr", "falsch"},
       {"vrai", "faux"},
       {"verdadero", "falso"},
       {"verdadeiro", "falso"},
       {"vero", "falso"},
       {"waar", "onwaar"}}};
  const std::string word = lower_case(text);
  for (const auto& [yes, no] : words) {
    if (word == yes || word == no) return word == yes;
  }
  place.fail(fmt::format("{}: {} is neither true nor false", column, excerpt(text)));
}

}  // namespace pg
