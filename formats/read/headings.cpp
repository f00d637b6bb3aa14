#include "formats/read/headings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr std::string_view title_words =
    " poset posets hasse diagram relation relations covers edges edgelist pairs matrix adjacency "
    "title example data export exported generated report table sheet1 ";

// Words that say which end of a pair a column holds.
constexpr std::string_view lower_words =
    " source sources src from tail start lower low smaller less lesser below bottom ";
constexpr std::string_view upper_words =
    " target targets dst dest destination to head end upper high higher larger greater bigger "
    "above top ";

// Headers of just two columns that give the direction together, the lower first.
constexpr std::string_view directed_headers =
    " predecessor,successor predecessor,element element,successor before,after subset,superset "
    "lower,element element,upper ";

// Headers that say nothing of the direction: their columns count in order.
constexpr std::string_view neutral_headers =
    " parent,child child,parent first,second element,cover "
    "node,node vertex,vertex element,element column,column "
    "col,col item,item var,var ";

bool is_listed(const std::string& word, std::string_view list) {
  return !word.empty() && list.find(' ' + word + ' ') != list.npos;
}

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

// The runs of letters and digits; other scripts count as letters.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char c : text) {
    if (is_letter(c) || is_digit(c) || (c & 0x80) != 0) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// "source" for "Source", "source_id" and "sourceNode"; "node" for "node1" and "Node A".
std::string column_word(const Cell& cell) {
  std::string spaced;
  for (const char c : cell.text) {
    const bool after_small_letter =
        !spaced.empty() && is_letter(spaced.back()) && !is_capital(spaced.back());
    if (is_capital(c) && after_small_letter) spaced += ' ';
    spaced += c;
  }
  std::vector<std::string> words = words_in(lower_case(spaced));
  constexpr std::string_view qualifiers = " id name node vertex element cover covers 1 2 a b ";
  while (words.size() > 1 && is_listed(words.back(), qualifiers)) words.pop_back();
  if (words.size() != 1) return {};
  return words[0].substr(0, words[0].find_last_not_of("12") + 1);
}

}  // namespace

bool reads_as_title(std::string_view line) {
  line = trim(line);
  if (line.ends_with(':')) return true;

  const std::vector<std::string> words = words_in(line.substr(0, max_name_bytes));
  const bool has_blank = line.find(' ') != line.npos;
  const auto is_title_word = [](const std::string& w) {
    return is_listed(lower_case(w), title_words);
  };
  if (words.size() == 1 || has_blank) {
    if (std::any_of(words.begin(), words.end(), is_title_word)) return true;
  }
  // A sentence: "Saved on 3 May", but not "Root Left Right" or "A b c".
  const auto is_small_word = [](const std::string& w) {
    return w.size() >= 2 && is_letter(w[0]) && !is_capital(w[0]) && is_letter(w[1]);
  };
  return has_blank && words.size() >= 3 && is_capital(words[0][0]) &&
         std::any_of(words.begin(), words.end(), is_small_word);
}

bool starts_with_prompt(std::string_view line) {
  line = trim_start(line);
  return line.starts_with("gap> ") || line.starts_with("sage: ") || line.starts_with(">>> ");
}

bool is_wordy(std::string_view name) {
  const auto matches = [](char c, char) { return is_letter(c) || (c & 0x80) != 0; };
  return std::search_n(name.begin(), name.end(), 3, 'a', matches) != name.end();
}

bool is_missing_value_mark(const std::string& text) {
  return text.find(' ') == text.npos && is_listed(text, " NA N/A #N/A NaN nan None null NULL - ");
}

void check_not_comment(const Cell& name, Location place) {
  if (name.quoted || !(name.text.starts_with('#') || is_blank_or_comment(name.text))) return;
  place.fail(excerpt(name.text) +
             " may be a name or a comment; put a name in quotes, and a blank on each side of a "
             "comment's #");
}

bool lone_name_is_title(std::string_view name, Location place) {
  if (reads_as_title(name)) return true;
  const bool is_phrase = name.find(' ') != name.npos && bracketed_length(name) != name.size();
  if (is_wordy(name) && (is_phrase || is_capital(name[0]))) {
    refuse_doubtful_heading(name, "a title", "a lone element", place);
  }
  return false;
}

void refuse_doubtful_heading(std::string_view line, std::string_view heading, std::string_view data,
                             Location place) {
  place.fail(fmt::format("{} may be {} or {}; give ", excerpt(line), heading, data) +
             suggest(Setting::header_lines, std::to_string(place.line)) + " to skip it, or " +
             suggest(Setting::header_lines, std::to_string(place.line - 1)) + " to keep it");
}

void note_title(Sketch& sketch, std::size_t line) {
  sketch.reading.notes.emplace_back(fmt::format("line {} is a title", line));
}

std::optional<PairColumns> columns_named_by(const Row& header) {
  std::vector<std::size_t> lower;
  std::vector<std::size_t> upper;
  std::vector<std::size_t> filled;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    const std::string word = column_word(header.cells[i]);
    if (is_listed(word, lower_words)) lower.push_back(i);
    if (is_listed(word, upper_words)) upper.push_back(i);
    if (!header.cells[i].text.empty()) filled.push_back(i);
  }
  if (lower.size() == 1 && upper.size() == 1) return PairColumns{lower[0], upper[0]};
  if (filled.size() != 2) return std::nullopt;
  const std::string left = column_word(header.cells[filled[0]]);
  const std::string right = column_word(header.cells[filled[1]]);
  if (is_listed(right + ',' + left, directed_headers)) return PairColumns{filled[1], filled[0]};
  const std::string both = left + ',' + right;
  if (!is_listed(both, directed_headers) && !is_listed(both, neutral_headers)) return std::nullopt;
  return PairColumns{filled[0], filled[1]};
}

bool is_table_header(std::string_view line) {
  const char separator = detect_separator(line);
  if (separator == blank_separator || line.find('"') != line.npos) return false;
  Row row;
  return RowReader(line, separator, {}).next(row) && columns_named_by(row);
}

}  // namespace pg
