#include "formats/read/headings.hpp"

#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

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

// "source" for "Source", "source_id" and "sourceNode"; "node" for "node1" and "Node A".
std::string column_word(const Cell& cell) {
  static const Pattern word_start(R"([\W_]+|(?<=\p{Ll})(?=\p{Lu}))");
  static const Pattern qualifiers("^ |[12]*( (id|name|node|vertex|element|covers?|[12ab]))* ?$");
  if (cell.text.size() > max_name_bytes) return {};
  return qualifiers.replace_all(lower_case(word_start.replace_all(cell.text, " ")), "");
}

}  // namespace

std::optional<std::string_view> DataLines::next() {
  while (!rest_.empty()) {
    const std::string_view line = take_line(rest_);
    if (++place_.line > skipped_ && !is_blank_or_comment(line)) return line;
  }
  return std::nullopt;
}

bool DataLines::mention(std::string_view name) const {
  for (DataLines lines = *this; const auto whole = lines.next();) {
    const std::string_view line = whole->substr(0, whole->find(" #"));
    const auto is_inside_word = [&](std::size_t at) {
      return at < line.size() && (is_letter(line[at]) || is_digit(line[at]));
    };
    for (std::size_t at = line.find(name); at != line.npos; at = line.find(name, at + 1)) {
      if (!is_inside_word(at - 1) && !is_inside_word(at + name.size())) return true;
    }
  }
  return false;
}

bool reads_as_title(std::string_view line) {
  static const Pattern title_word(
      R"((?i)(?=\W*[^\W_]+\W*$|.* ).*(?<![^\W_])(posets?|hasse|diagram|relations?|covers|edges|)"
      R"(edgelist|pairs|matrix|adjacency|title|example|data|export(ed)?|generated|report|table|)"
      R"(sheet1)(?![^\W_]).*)");
  // "Saved on 3 May", but not "Root Left Right" or "A b c".
  static const Pattern sentence(R"((?=.* )(?=(?:\W*+\w++){3})\W*[A-Z].*\b[a-z][A-Za-z].*)");
  line = trim(line.substr(0, max_name_bytes));
  return line.ends_with(':') || title_word.matches(line) || sentence.matches(line);
}

bool starts_with_prompt(std::string_view line) {
  line = trim_start(line);
  return line.starts_with("gap> ") || line.starts_with("sage: ") || line.starts_with(">>> ");
}

void refuse_doubtful_heading(std::string_view line, const char* what, Location place) {
  place.fail("{} may be {} or data; give {} to skip it, or {} to keep it", excerpt(line), what,
             suggest(Setting::header_lines, place.line),
             suggest(Setting::header_lines, place.line - 1));
}

Message skipped_as(std::string_view heading, std::size_t line) {
  return worded("line {} is skipped as {}; give {} to keep it, or {} to confirm",
                {line, heading, suggest(Setting::header_lines, line - 1),
                 suggest(Setting::header_lines, line)});
}

std::optional<Row> take_given_header(RowReader& rows, const ReadOptions& options) {
  std::optional<Row> header;
  Row row;
  for (RowReader ahead = rows; ahead.next(row) && row.line <= options.header_lines; rows = ahead)
    header = row.filled().size() < 2 ? std::nullopt : std::optional(row);
  return header;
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
  if (separator == blank_separator || line.size() > max_name_bytes) return false;
  Row row;
  for (const std::string_view cell : split(line, {&separator, 1}))
    row.cells.push_back({std::string(cell)});
  return columns_named_by(row).has_value();
}

}  // namespace pg
