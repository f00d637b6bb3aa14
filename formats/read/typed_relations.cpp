// Reads typed relations: "a < b < c", "d, e > a; f". A line is statements set off by ';', a
// statement is terms joined by signs, and a term is names set off by ','.
#include <algorithm>

#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

// A longer sign comes before any that it starts with.
constexpr std::string_view all_signs =
    "<-> <=> <> => =< ↔ --> <-- -> <- <= >= < > → ← ≤ ≥ ⊆ ⊇ ⊂ ⊃ ≺ ≻ ⋖ ⋗";
constexpr std::string_view rising_signs = " < ≺ ⋖ <= ≤ -> --> → ⊂ ⊆ ";
constexpr std::string_view strict_signs = " < ≺ ⋖ > ≻ ⋗ ";
constexpr std::string_view unclear_signs = " <-> <=> <> => =< ↔ ";

// Empty if there is none.
std::string_view sign_starting(std::string_view text) {
  static const std::vector<std::string_view> signs = split(all_signs, " ");
  if (text.empty() || !is_one_of(text.front(), "<>=-\xE2")) return {};
  // In "-2<-1" the minus belongs to the number.
  if (text.size() > 2 && text.starts_with("<-") && is_digit(text[2])) return "<";
  const auto found = std::ranges::find_if(signs, [&](auto sign) { return text.starts_with(sign); });
  return found == signs.end() ? "" : *found;
}

// The length of the unquoted name that `text` starts with. Brackets keep "{1,2}" in one piece.
std::size_t bare_name_length(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size() && !is_one_of(text[end], ",;") &&
         sign_starting(text.substr(end)).empty()) {
    if (text[end] == '#' && (end == 0 || is_one_of(text[end - 1], " \t"))) break;
    if (text.substr(end).starts_with(" // ")) return end + 1;
    end += std::max<std::size_t>(bracketed_length(text.substr(end)), 1);
  }
  return end;
}

// The pieces of a name between blanks outside brackets.
std::vector<std::string> pieces_of(std::string_view name) {
  Row row;
  if (!contains(name, "\"")) RowReader(name, blank_separator, {}).next(row);
  return row.filled();
}

struct Statement {
  std::vector<std::vector<Cell>> terms{1};
  std::vector<std::string_view> signs;
};

// Removes a statement from the line, or a comment with the rest of the line.
Statement take_statement(std::string_view& line, Location place) {
  Statement statement;
  bool after_name = false;
  for (line = trim_start(line); !line.empty(); line = trim_start(line)) {
    if (take_prefix(line, ";")) break;
    if (line.starts_with('#') || line.starts_with("// ")) {
      line = {};
    } else if (take_prefix(line, ",")) {
      after_name = false;
    } else if (const std::string_view sign = sign_starting(line); !sign.empty()) {
      if (is_listed(sign, unclear_signs))
        place.fail("'{}' gives no direction; write a < b or a > b", sign);
      statement.signs.push_back(sign);
      statement.terms.emplace_back();
      line.remove_prefix(sign.size());
      // "a<.b" and "a<:b" are ways to type a cover.
      if (const auto mark = first_characters(line, 1); is_listed(mark, " . : · ⋅ • "))
        place.fail("'{}' may end the sign or start a name; leave it out, or add a blank", mark);
      after_name = false;
    } else if (after_name) {
      place.fail("{} follows a name; expected a sign such as <", excerpt(line));
    } else {
      const bool quoted = is_one_of(line.front(), "\"'");
      const std::size_t length = quoted ? 0 : bare_name_length(line);
      statement.terms.back().push_back(
          {quoted ? take_quoted(line, place) : std::string(trim(line.substr(0, length))), quoted});
      line.remove_prefix(length);
      after_name = true;
    }
  }
  return statement;
}

bool has_blanks(const Cell& name) { return !name.quoted && pieces_of(name.text).size() > 1; }

void check_terms(const Statement& statement, Location place) {
  const auto& [terms, signs] = statement;
  if (signs.empty() && terms[0].size() > 1)
    place.fail("names without a sign; give each a line, or if columns, " + suggest(Format::csv));
  for (std::size_t i = 0; i < terms.size() && !signs.empty(); ++i) {
    if (terms[i].empty()) place.fail("'{}' needs an element on each side", signs[i ? i - 1 : 0]);
  }
  for (std::size_t i = 1; i < signs.size(); ++i) {
    if (terms[i].size() > 1)
      place.fail("a comma between two signs may end a relation or list names; end one with ';'");
    if (has_blanks(terms[i][0]) && !has_blanks(terms[0][0]) && !has_blanks(terms.back()[0]))
      place.fail("{} may be one name or two; quote it, or add ';'", excerpt(terms[i][0].text));
  }
}

struct Mention {
  Location place;       // the first
  bool is_quoted;       // there
  bool is_lone = true;  // there and later
};

void add_statement(const Statement& statement, Location place, Sketch& sketch,
                   std::vector<Mention>& mentions) {
  check_terms(statement, place);
  const auto& [terms, signs] = statement;
  std::vector<Element> left;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    std::vector<Element> right;
    for (const Cell& name : terms[i]) {
      right.push_back(sketch.element(name.text, place.line));
      mentions.resize(sketch.names().size(), {place, name.quoted});
      mentions[right.back()].is_lone &= signs.empty();
    }
    const bool up = i > 0 && is_listed(signs[i - 1], rising_signs);
    const bool strict = i > 0 && is_listed(signs[i - 1], strict_signs);
    for (const Element a : left) {
      for (const Element b : right) sketch.arc(up ? a : b, up ? b : a, place.line, strict);
    }
    left = std::move(right);
  }
}

// Only the whole file shows that "a b" is a slip, or that "b[Top]" is b with a label.
void check_name(const std::string& name, Mention mention, const Sketch& sketch, bool is_mermaid) {
  // Not a bullet, an item's number, a label's colon, a sign in words or a command of LaTeX.
  static const Pattern word(R"((?!(and|or|\d+[.)]|\\.*|.*[:#]|.*=.*)$).*[\w)\]}].*|[+×])");
  const auto is_word = [&](auto& piece) { return !sketch.has(piece) && word.matches(piece); };
  const Location place = mention.place;
  check_bare_name(name, place);
  const std::string stem = name.substr(0, name.find_first_of("([{"));
  if (is_mermaid && (name[0] == '|' || (stem != name && sketch.has(stem))))
    place.fail("{} has a label as in Mermaid, which is not read; leave it out", excerpt(name));
  const std::vector<std::string> pieces = pieces_of(name);
  if (pieces.size() > 1 && (mention.is_lone || !std::ranges::all_of(pieces, is_word)))
    place.fail("{} may be one name or several; quote it, or add a sign or comma", excerpt(name));
  if (contains(name, "=") || (mention.is_lone && contains(name, "--")))
    place.fail("{} gives no direction; write a < b, or put a name in quotes", excerpt(name));
}

}  // namespace

bool has_relation_sign(std::string_view line) {
  if (is_blank_or_comment(line)) return false;
  while (!(line = trim_start(line)).empty() && line.front() != '#' && !line.starts_with("// ")) {
    if (!sign_starting(line).empty()) return true;
    const std::size_t closing =
        is_one_of(line.front(), "\"'") ? line.find(line.front(), 1) : line.npos;
    // A quoted cell may follow a tab or a blank, which do not end a name.
    const std::size_t bare = std::min(bare_name_length(line), line.find('"'));
    line.remove_prefix(closing != line.npos ? closing + 1 : std::max<std::size_t>(bare, 1));
  }
  return false;
}

Sketch read_typed_relations(std::string_view text, Location start, const ReadOptions& options) {
  Sketch sketch(Format::relations, start);
  std::vector<Mention> mentions;
  for (DataLines lines(text, start, options); auto line = lines.next();) {
    const Location place = lines.place();
    if (starts_with_prompt(*line))
      place.fail("{} starts with a program's prompt; keep only the data", excerpt(*line));
    while (!line->empty()) add_statement(take_statement(*line, place), place, sketch, mentions);
  }
  const bool is_mermaid = contains(text, "-->");
  for (Element e = 0; e < mentions.size(); ++e) {
    if (!mentions[e].is_quoted) check_name(sketch.names()[e], mentions[e], sketch, is_mermaid);
  }
  sketch.sort_if_numeric();
  return sketch;
}

}  // namespace pg
