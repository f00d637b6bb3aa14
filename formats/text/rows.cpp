#include "formats/text/rows.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

// In order of precedence: a file with semicolons may well have commas in its cells.
constexpr std::string_view separators = "\t;,| ";

std::optional<char> declared_separator(std::string_view line) {
  if (line.size() == 7 && line.front() == '"' && line.back() == '"') line = line.substr(1, 5);
  if (!take_prefix(line, "sep=") || line.empty()) return std::nullopt;
  return has_only(line.substr(1), separators) ? std::optional(line[0]) : std::nullopt;
}

// CSV has no comments, so "#1,#2" is a row.
bool holds_no_row(std::string_view line, std::string_view marks) {
  return is_blank_or_comment(line) &&
         !(starts_with_marked_name(line) && line.find_first_of(marks) != line.npos);
}

bool starts_trailing_comment(std::string_view text) {
  return text.starts_with(" # ") || text.starts_with("\t# ");
}

// The separators of a line that stand outside quotes and brackets. A quote may span lines.
std::string separators_in(std::string_view line, bool& inside_quotes) {
  std::string found;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool starts_cell = i == 0 || line[i - 1] == '"' || is_one_of(line[i - 1], separators);
    if (line[i] == '"') inside_quotes = !inside_quotes && starts_cell;
    if (inside_quotes) continue;
    if (starts_trailing_comment(line.substr(i))) break;
    if (const std::size_t group = bracketed_length(line.substr(i))) i += group - 1;
    if (is_one_of(line[i], separators) && !is_one_of(line[i], found)) found += line[i];
  }
  return found;
}

}  // namespace

char detect_separator(std::string_view text) {
  std::array<int, separators.size()> votes{};
  bool inside_quotes = false;
  for (std::size_t sampled = 0; sampled < separator_sample_lines && !text.empty();) {
    const std::string_view line = take_line(text);
    if (const auto declared = declared_separator(line)) return *declared;
    if (!inside_quotes && holds_no_row(line, "\t;,|")) continue;
    // A line votes for its strongest separator. The first may be a title, and loses a tie.
    const std::string found = separators_in(trim(line), inside_quotes);
    const std::size_t strongest = separators.find_first_of(found);
    if (strongest != separators.npos) votes[strongest] += sampled == 0 ? 1 : 2;
    ++sampled;
  }
  const auto* const most = std::ranges::max_element(votes);
  return *most == 0 ? blank_separator : separators[most - votes.begin()];
}

std::string take_quoted(std::string_view& text, Location place) {
  const std::string_view whole = text;
  const std::string_view quote = text.substr(0, 1);
  text.remove_prefix(1);
  std::string content;
  while (true) {
    const std::size_t end = text.find(quote);
    if (end == text.npos)
      place.fail("the quote of " + excerpt(whole.substr(0, whole.find('\n'))) + " is not closed");
    content += text.substr(0, end);
    text.remove_prefix(end + 1);
    if (!take_prefix(text, quote)) return content;
    content += quote;
  }
}

std::string in_quotes(std::string_view text) {
  return '"' + respelled(text, {"\""}, {"\"\""}) + '"';
}

bool needs_formula_guard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return text.size() > 1 && is_one_of(text.front(), "=+-@") && !real_number(text);
}

std::size_t Row::margin() const {
  return std::ranges::find_if(cells, [](const Cell& c) { return !c.text.empty(); }) - cells.begin();
}

std::vector<std::string> Row::filled() const {
  std::vector<std::string> texts;
  for (const Cell& cell : cells) {
    if (!cell.text.empty()) texts.push_back(cell.text);
  }
  return texts;
}

std::string Row::joined(char separator) const {
  return fmt::to_string(fmt::join(filled(), {&separator, 1}));
}

// Blanks, and then a comment if there is one.
void RowReader::skip_padding() {
  while (rest_.starts_with(' ') || (separator_ != '\t' && rest_.starts_with('\t')))
    rest_.remove_prefix(starts_trailing_comment(rest_) ? std::min(rest_.find('\n'), rest_.size())
                                                       : 1);
}

Cell RowReader::take_cell() {
  Cell cell;
  if (rest_.starts_with('"')) {
    cell = {take_quoted(rest_, place_), true};
    place_.line += std::ranges::count(cell.text, '\n');
  }
  std::size_t end = 0;
  for (; end < rest_.size() && rest_[end] != '\n' && rest_[end] != separator_; ++end) {
    if (starts_trailing_comment(rest_.substr(end))) break;
    if (separator_ != blank_separator) continue;
    if (rest_[end] == '\t') break;
    if (const std::size_t group = bracketed_length(rest_.substr(end))) end += group - 1;
  }
  const std::string_view bare = trim(rest_.substr(0, end));
  if (cell.quoted && !bare.empty())
    place_.fail(excerpt(bare) + " follows a closing quote; write a quote inside quotes as \"\"");
  cell.text += bare;
  rest_.remove_prefix(end);
  return cell;
}

bool RowReader::next(Row& row) {
  row.cells.clear();
  for (; row.cells.empty() && !rest_.empty(); ++place_.line) {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    row.line = place_.line;
    if (!holds_no_row(line, {&separator_, separator_ == blank_separator ? 0U : 1U}) &&
        !declared_separator(line)) {
      for (skip_padding(); !rest_.empty() && rest_.front() != '\n'; skip_padding()) {
        row.cells.push_back(take_cell());
        skip_padding();
        row.ends_in_separator = take_prefix(rest_, {&separator_, 1});
      }
    }
    take_line(rest_);
    while (!row.cells.empty() && row.cells.back().text.empty()) row.cells.pop_back();
  }
  return !row.cells.empty();
}

}  // namespace pg
