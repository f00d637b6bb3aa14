// Reads typed relations: "a < b < c", "d, e > a; f". A line is statements set off by ';', a
// statement is terms joined by signs, and a term is names set off by ','.
#include <algorithm>

#include "formats/read/brackets.hpp"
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
  std::vector<std::string> pieces;
  for (; !name.empty(); name = trim_start(name)) {
    std::size_t end = 0;
    while (end < name.size() && !is_one_of(name[end], " \t"))
      end += std::max<std::size_t>(bracketed_length(name.substr(end)), 1);
    pieces.emplace_back(name.substr(0, end));
    name.remove_prefix(end);
  }
  return pieces;
}

struct Statement {
  std::vector<std::vector<Cell>> terms{1};
  std::vector<std::string_view> signs;
};

// "a<.b" and "a<:b" are ways to type a cover. `rest` follows the sign.
void check_not_cover_mark(std::string_view rest, Location place) {
  const std::string_view mark = first_characters(rest, 1);
  if (!is_listed(mark, " . : · ⋅ • ")) return;
  place.fail("'{}' may end the sign or start a name; leave it out, or put a blank before it", mark);
}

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
      check_not_cover_mark(line, place);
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
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (terms[i].empty()) place.fail("'{}' needs an element on each side", signs[i ? i - 1 : 0]);
  }
  for (std::size_t i = 1; i < signs.size(); ++i) {
    if (terms[i].size() > 1)
      place.fail(
          "a comma between two signs may start a new relation or list elements; set relations off "
          "by ';' or by lines");
    if (!has_blanks(terms[i][0]) || has_blanks(terms[0][0]) || has_blanks(terms.back()[0]))
      continue;
    place.fail("{} may be one name or two; put it in quotes, or ';' between them",
               excerpt(terms[i][0].text));
  }
}

class TypedReader {
 public:
  explicit TypedReader(Location start) : sketch(Format::relations, start) {}

  void add(const Statement& statement, Location place, bool detected) {
    const auto& [terms, signs] = statement;
    if (!signs.empty()) check_terms(statement, place);
    if (signs.empty() && terms[0].size() > 1)
      place.fail("several names without a sign; give each lone element a line{}",
                 detected ? ", or " + suggest(Format::csv) + " if these are columns" : "");
    has_mermaids_arrow_ |= std::ranges::count(signs, "-->") > 0;
    std::vector<Element> left;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      std::vector<Element> right;
      for (const Cell& name : terms[i]) right.push_back(element(name, place, !signs.empty()));
      const bool up = i > 0 && is_listed(signs[i - 1], rising_signs);
      const bool strict = i > 0 && is_listed(signs[i - 1], strict_signs);
      for (const Element a : left) {
        for (const Element b : right) sketch.arc(up ? a : b, up ? b : a, place.line, strict);
      }
      left = std::move(right);
    }
  }

  // Only the whole file shows that "a b" is a slip, or that "b[Top]" is b with a label.
  void check_names() const {
    for (Element e = 0; e < mentions_.size(); ++e) {
      const auto& [place, quoted, related] = mentions_[e];
      const std::string& name = sketch.names()[e];
      if (quoted) continue;
      if (is_unclosed(name) || (!related && holds_relations(name))) refuse_structure(name, place);
      const std::string stem = name.substr(0, name.find_first_of("([{"));
      if (has_mermaids_arrow_ && (name[0] == '|' || (stem != name && sketch.has(stem))))
        place.fail("{} has a label as in Mermaid, which is not read; leave it out", excerpt(name));
      const auto is_suspect = [&](const std::string& piece) {
        const bool is_attribute = piece.starts_with('[') && contains(piece, "=");
        return sketch.has(piece) || has_only(piece, "=-|~!/&.") || is_attribute ||
               is_one_of(piece.back(), ":#") || piece == "and";
      };
      const std::vector<std::string> pieces = pieces_of(name);
      if (pieces.size() < 2 || (related && std::ranges::none_of(pieces, is_suspect))) continue;
      place.fail("{} may be one name or several; put it in quotes, or a sign or comma between them",
                 excerpt(name));
    }
  }

  Sketch sketch;

 private:
  struct FirstMention {
    Location place;
    bool quoted;
    bool related;  // there or later
  };

  Element element(const Cell& name, Location place, bool related) {
    const bool joins = contains(name.text, "=") || contains(name.text, "--");
    if (joins && !related && !name.quoted && !sketch.has(name.text))
      place.fail("{} gives no direction; write a < b, or put a name in quotes", excerpt(name.text));
    check_not_comment(name, place);
    const Element e = sketch.element(name.text, place.line);
    if (e == mentions_.size()) mentions_.push_back({place, name.quoted, false});
    mentions_[e].related |= related;
    return e;
  }

  std::vector<FirstMention> mentions_;
  bool has_mermaids_arrow_ = false;
};

// Whether `name` stands as a whole word in one of the lines.
bool mentions(DataLines lines, std::string_view name) {
  while (const auto whole = lines.next()) {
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

// For a line above the first relation; `rest` follows it.
bool is_title_above(std::string_view line, const DataLines& rest) {
  line = trim(line.substr(0, line.find(" #")));
  line = line.substr(0, line.find_last_not_of(",;") + 1);
  if (line.empty() || is_one_of(line.front(), "\"'")) return false;
  if (line.size() <= max_name_bytes && mentions(rest, line)) return false;
  return lone_name_is_title(line, rest.place());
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
  TypedReader reader(start);
  std::size_t titles_left = options.header_lines ? 0 : max_title_lines;
  for (DataLines lines(text, start, options); auto line = lines.next();) {
    const Location place = lines.place();
    if (titles_left > 0 && !has_relation_sign(*line) && is_title_above(*line, lines)) {
      note_title(reader.sketch, place.line, options);
      --titles_left;
      continue;
    }
    titles_left = 0;
    if (starts_with_prompt(*line))
      place.fail("{} starts with a program's prompt; keep only the data", excerpt(*line));
    while (!line->empty()) reader.add(take_statement(*line, place), place, !options.format);
  }
  reader.check_names();
  reader.sketch.sort_if_numeric();
  return std::move(reader.sketch);
}

}  // namespace pg
