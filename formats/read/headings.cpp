#include "formats/read/headings.hpp"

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
constexpr std::string_view usual_headers = " source,target from,to src,dst lower,upper ";

// Headers of just two columns that give the direction together, the lower first.
constexpr std::string_view directed_headers =
    " predecessor,successor predecessor,element element,successor before,after subset,superset "
    "lower,element element,upper ";
// Headers that say nothing of the direction: their columns count in order.
constexpr std::string_view neutral_headers =
    " parent,child child,parent first,second element,cover node,node vertex,vertex element,element "
    "column,column col,col item,item var,var ";

// The runs of letters and digits.
std::vector<std::string> words_in(std::string text) {
  for (char& c : text) c = is_word_byte(c) ? c : ' ';
  const std::vector<std::string_view> words = split(text, " ");
  return {words.begin(), words.end()};
}

// "source" for "Source", "source_id" and "sourceNode"; "node" for "node1" and "Node A".
std::string column_word(const Cell& cell) {
  std::string spaced = " ";
  for (const char c : cell.text) {
    if (is_capital(c) && is_letter(spaced.back()) && !is_capital(spaced.back())) spaced += ' ';
    spaced += c;
  }
  std::vector<std::string> words = words_in(lower_case(spaced));
  constexpr std::string_view qualifiers = " id name node vertex element cover covers 1 2 a b ";
  while (words.size() > 1 && is_listed(words.back(), qualifiers)) words.pop_back();
  return words.size() == 1 ? words[0].substr(0, words[0].find_last_not_of("12") + 1) : "";
}

}  // namespace

std::optional<std::string_view> DataLines::next() {
  while (!rest_.empty()) {
    const std::string_view line = take_line(rest_);
    if (++place_.line > skipped_ && !is_blank_or_comment(line)) return line;
  }
  return std::nullopt;
}

bool reads_as_title(std::string_view line) {
  line = trim(line);
  if (line.ends_with(':')) return true;
  const std::vector<std::string> words = words_in(std::string(line.substr(0, max_name_bytes)));
  if (words.size() != 1 && !contains(line, " ")) return false;
  const auto is_title_word = [](const std::string& word) { return is_listed(word, title_words); };
  if (std::ranges::any_of(words, is_title_word, lower_case)) return true;
  // A sentence: "Saved on 3 May", but not "Root Left Right" or "A b c".
  const auto is_small_word = [](const std::string& word) {
    return word.size() >= 2 && is_letter(word[0]) && !is_capital(word[0]) && is_letter(word[1]);
  };
  return words.size() >= 3 && is_capital(words[0][0]) && std::ranges::any_of(words, is_small_word);
}

bool starts_with_prompt(std::string_view line) {
  line = trim_start(line);
  return line.starts_with("gap> ") || line.starts_with("sage: ") || line.starts_with(">>> ");
}

bool is_wordy(std::string_view name) {
  const auto matches = [](char c, char) { return is_word_byte(c) && !is_digit(c); };
  return std::search_n(name.begin(), name.end(), 3, 'a', matches) != name.end();
}

bool is_missing_value_mark(std::string_view text) {
  return is_listed(text, " NA N/A #N/A NaN nan None null NULL - ");
}

void check_not_comment(const Cell& name, Location place) {
  if (name.quoted || !(name.text.starts_with('#') || is_blank_or_comment(name.text))) return;
  place.fail(
      "{} may be a name or a comment; put a name in quotes, and a blank on each side of a "
      "comment's #",
      excerpt(name.text));
}

bool lone_name_is_title(std::string_view name, Location place) {
  if (reads_as_title(name)) return true;
  const bool is_phrase = contains(name, " ") && bracketed_length(name) != name.size();
  if (!is_wordy(name) || !(is_phrase || is_capital(name[0]))) return false;
  refuse_doubtful_heading(name, "a title", "a lone element", place);
}

void refuse_doubtful_heading(std::string_view line, std::string_view heading, std::string_view data,
                             Location place) {
  place.fail("{} may be {} or {}; give {} to skip it, or {} to keep it", excerpt(line), heading,
             data, suggest(Setting::header_lines, place.line),
             suggest(Setting::header_lines, place.line - 1));
}

Message skipped_as(std::string_view heading, std::size_t line) {
  return worded("line {} is skipped as {}; give {} to keep it, or {} to confirm",
                {line, heading, suggest(Setting::header_lines, line - 1),
                 suggest(Setting::header_lines, line)});
}

void note_title(Sketch& sketch, std::size_t line, const ReadOptions& options) {
  sketch.reading.notes.push_back(worded("line {} is a title", {line}));
  if (line > options.header_lines.value_or(0)) sketch.warn(skipped_as("a title", line));
}

std::optional<PairColumns> columns_named_by(const Row& header) {
  std::vector<std::string> words;
  std::vector<std::size_t> lower;
  std::vector<std::size_t> upper;
  std::vector<std::size_t> filled;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    words.push_back(column_word(header.cells[i]));
    if (is_listed(words[i], lower_words)) lower.push_back(i);
    if (is_listed(words[i], upper_words)) upper.push_back(i);
    if (!header.cells[i].text.empty()) filled.push_back(i);
  }
  const auto both = [&](std::size_t a, std::size_t b) { return words[a] + ',' + words[b]; };
  if (lower.size() == 1 && upper.size() == 1)
    return PairColumns{lower[0], upper[0], is_listed(both(lower[0], upper[0]), usual_headers)};
  if (filled.size() != 2) return std::nullopt;
  if (is_listed(both(filled[1], filled[0]), directed_headers))
    return PairColumns{filled[1], filled[0]};
  const std::string pair = both(filled[0], filled[1]);
  if (!is_listed(pair, directed_headers) && !is_listed(pair, neutral_headers)) return std::nullopt;
  return PairColumns{filled[0], filled[1]};
}

bool is_table_header(std::string_view line) {
  const char separator = detect_separator(line);
  if (separator == blank_separator || contains(line, "\"")) return false;
  Row row;
  return RowReader(line, separator, {}).next(row) && columns_named_by(row);
}

}  // namespace pg
