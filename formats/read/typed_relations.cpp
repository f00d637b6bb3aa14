// Reads typed relations: "a < b < c", "d, e > a; f". A line is statements set off by ';', a
// statement is terms joined by signs, and a term is names set off by ','.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/read/headings.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

enum class Direction { up, down, unclear };

struct Sign {
  std::string_view spelling;
  Direction direction;
  bool strict = false;
};

// A longer sign comes before any that it starts with.
constexpr std::array<Sign, 26> signs = {{
    {"<->", Direction::unclear},  {"<=>", Direction::unclear},  {"<>", Direction::unclear},
    {"=>", Direction::unclear},   {"=<", Direction::unclear},   {"-->", Direction::up},
    {"<--", Direction::down},     {"->", Direction::up},        {"<-", Direction::down},
    {"→", Direction::up},         {"←", Direction::down},       {"<=", Direction::up},
    {">=", Direction::down},      {"≤", Direction::up},         {"≥", Direction::down},
    {"⊆", Direction::up},         {"⊇", Direction::down},       {"<", Direction::up, true},
    {">", Direction::down, true}, {"≺", Direction::up, true},   {"≻", Direction::down, true},
    {"⋖", Direction::up, true},   {"⋗", Direction::down, true}, {"⊂", Direction::up},
    {"⊃", Direction::down},       {"↔", Direction::unclear},
}};

const Sign* sign_starting(std::string_view text) {
  if (text.empty() || !is_one_of(text.front(), "<>=-\xE2")) return nullptr;
  // In "-2<-1" the minus belongs to the number.
  if (text.size() > 2 && text.starts_with("<-") && is_digit(text[2])) text = "<";
  const auto* const found = std::find_if(signs.begin(), signs.end(), [&](const Sign& sign) {
    return text.starts_with(sign.spelling);
  });
  return found == signs.end() ? nullptr : found;
}

// The length of the unquoted name that `text` starts with. Brackets keep "{1,2}" in one piece.
std::size_t bare_name_length(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size() && !is_one_of(text[end], ",;") && !sign_starting(text.substr(end))) {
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
    while (end < name.size() && !is_one_of(name[end], " \t")) {
      end += std::max<std::size_t>(bracketed_length(name.substr(end)), 1);
    }
    pieces.emplace_back(name.substr(0, end));
    name.remove_prefix(end);
  }
  return pieces;
}

struct Statement {
  std::vector<std::vector<Cell>> terms{1};
  std::vector<const Sign*> signs;
};

// "a<.b" and "a<:b" are ways to type a cover. `rest` follows the sign.
void check_not_cover_mark(std::string_view rest, Location place) {
  for (const std::string_view mark : {".", ":", "·", "⋅", "•"}) {
    if (!rest.starts_with(mark)) continue;
    place.fail(fmt::format(
        "'{}' may end the sign or start a name; leave it out, or put a blank before it", mark));
  }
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
    } else if (const Sign* const sign = sign_starting(line)) {
      if (sign->direction == Direction::unclear) {
        place.fail(fmt::format("'{}' gives no direction; write a < b or a > b", sign->spelling));
      }
      statement.signs.push_back(sign);
      statement.terms.emplace_back();
      line.remove_prefix(sign->spelling.size());
      check_not_cover_mark(line, place);
      after_name = false;
    } else if (after_name) {
      place.fail(fmt::format("{} follows a name; expected a sign such as <", excerpt(line)));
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

class TypedReader {
 public:
  TypedReader(Location start, bool detected)
      : sketch_(Format::relations, start), place_(start), detected_(detected) {}

  void read_line(std::string_view line, std::size_t number) {
    place_.line = number;
    if (starts_with_prompt(line)) {
      place_.fail(excerpt(line) + " starts with a program's prompt; keep only the data");
    }
    while (!line.empty()) add(take_statement(line, place_));
  }

  // "a b < c" and "a < b c < d" are more likely slips than names with a blank.
  void check_names_with_blanks() const {
    for (const auto& [element, line] : names_with_blanks_) {
      const std::string& name = sketch_.names()[element];
      const auto is_suspect = [&](const std::string& piece) {
        const bool is_mark = piece.find_first_not_of("=-|~!/&") == piece.npos;
        const bool is_attribute = piece.starts_with('[') && piece.find('=') != piece.npos;
        return sketch_.has(piece) || is_mark || is_attribute || is_one_of(piece.back(), ":#") ||
               piece == "and";
      };
      const std::vector<std::string> pieces = pieces_of(name);
      if (!related_[element] || std::any_of(pieces.begin(), pieces.end(), is_suspect)) {
        place_.at(line).fail(fmt::format(
            "{} may be one name or several; put it in quotes, or a sign or comma between them",
            excerpt(name)));
      }
    }
  }

  Sketch& sketch() { return sketch_; }

 private:
  void check(const Statement& statement) const {
    for (std::size_t i = 0; i < statement.terms.size(); ++i) {
      const std::vector<Cell>& term = statement.terms[i];
      const bool inner = i > 0 && i < statement.signs.size();
      if (term.empty() && !statement.signs.empty()) {
        place_.fail(fmt::format("'{}' needs an element on each side",
                                statement.signs[i == 0 ? 0 : i - 1]->spelling));
      }
      if (inner && term.size() > 1) {
        place_.fail(
            "a comma between two signs may start a new relation or list elements; set "
            "relations off by ';' or by lines");
      }
      if (inner && has_blanks(term[0]) && !has_blanks(statement.terms[0][0]) &&
          !has_blanks(statement.terms.back().empty() ? term[0] : statement.terms.back()[0])) {
        place_.fail(fmt::format("{} may be one name or two; put it in quotes, or ';' between them",
                                excerpt(term[0].text)));
      }
    }
    if (!statement.signs.empty()) return;
    if (statement.terms[0].size() > 1) {
      place_.fail("several names without a sign; give each lone element a line" +
                  (detected_ ? ", or " + suggest(Format::csv) + " if these are columns" : ""));
    }
    for (const Cell& name : statement.terms[0]) {
      const bool joins =
          name.text.find('=') != name.text.npos || name.text.find("--") != name.text.npos;
      if (!name.quoted && joins && !sketch_.has(name.text)) {
        place_.fail(excerpt(name.text) +
                    " gives no direction; write a < b, or put a name in quotes");
      }
    }
  }

  static bool has_blanks(const Cell& name) {
    return !name.quoted && pieces_of(name.text).size() > 1;
  }

  void add(const Statement& statement) {
    check(statement);
    std::vector<Element> previous;
    for (std::size_t i = 0; i < statement.terms.size(); ++i) {
      std::vector<Element> current;
      for (const Cell& name : statement.terms[i]) {
        check_not_comment(name, place_);
        if (!sketch_.has(name.text) && has_blanks(name)) {
          names_with_blanks_.emplace_back(sketch_.names().size(), place_.line);
        }
        current.push_back(sketch_.element(name.text, place_.line));
        related_.resize(sketch_.names().size());
        if (!statement.signs.empty()) related_[current.back()] = true;
      }
      if (i > 0) relate(previous, *statement.signs[i - 1], current);
      previous = std::move(current);
    }
  }

  void relate(const std::vector<Element>& left, const Sign& sign,
              const std::vector<Element>& right) {
    const bool up = sign.direction == Direction::up;
    for (const Element a : left) {
      for (const Element b : right) sketch_.arc(up ? a : b, up ? b : a, place_.line, sign.strict);
    }
  }

  Sketch sketch_;
  Location place_;
  bool detected_;
  std::vector<bool> related_;
  std::vector<std::pair<Element, std::size_t>> names_with_blanks_;  // and their first lines
};

// Whether `name` stands as a whole word in `text`.
bool mentions(std::string_view text, std::string_view name) {
  const auto is_inside_word = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]));
  };
  for (; !text.empty(); take_line(text)) {
    std::string_view line = text.substr(0, text.find('\n'));
    line = is_blank_or_comment(line) ? "" : line.substr(0, line.find(" #"));
    for (std::size_t at = line.find(name); at != line.npos; at = line.find(name, at + 1)) {
      if (!is_inside_word(at - 1) && !is_inside_word(at + name.size())) return true;
    }
  }
  return false;
}

// For a line above the first relation; `rest` follows it.
bool is_title_above(std::string_view line, std::string_view rest, Location place) {
  line = trim(line.substr(0, line.find(" #")));
  line = line.substr(0, line.find_last_not_of(",;") + 1);
  if (line.empty() || is_one_of(line.front(), "\"'")) return false;
  if (line.size() <= max_name_bytes && mentions(rest, line)) return false;
  return lone_name_is_title(line, place);
}

}  // namespace

bool has_relation_sign(std::string_view line) {
  if (is_blank_or_comment(line)) return false;
  while (!(line = trim_start(line)).empty() && line.front() != '#' && !line.starts_with("// ")) {
    if (sign_starting(line) != nullptr) return true;
    const std::size_t closing =
        is_one_of(line.front(), "\"'") ? line.find(line.front(), 1) : line.npos;
    // A quoted cell may follow a tab or a blank, which do not end a name.
    const std::size_t bare = std::min(bare_name_length(line), line.find('"'));
    line.remove_prefix(closing != line.npos ? closing + 1 : std::max<std::size_t>(bare, 1));
  }
  return false;
}

Sketch read_typed_relations(std::string_view text, Location start, const ReadOptions& options) {
  TypedReader reader(start, !options.format);
  std::size_t titles_left = options.header_lines ? 0 : max_title_lines;
  for (Location place = start; !text.empty(); ++place.line) {
    const std::string_view line = take_line(text);
    if (place.line <= options.header_lines.value_or(0) || is_blank_or_comment(line)) continue;
    if (titles_left > 0 && !has_relation_sign(line) && is_title_above(line, text, place)) {
      note_title(reader.sketch(), place.line);
      --titles_left;
      continue;
    }
    titles_left = 0;
    reader.read_line(line, place.line);
  }
  reader.check_names_with_blanks();
  reader.sketch().sort_if_numeric();
  return std::move(reader.sketch());
}

}  // namespace pg
