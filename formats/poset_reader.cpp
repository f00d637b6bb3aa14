#include "formats/poset_reader.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "formats/expression.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/digraph6.hpp"
#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {

// FindStat's result page has each value on a line below its poset, and its download ends in dates.
static bool is_findstat_remark(std::string_view line) {
  static const Pattern remark(R"(\s*(=>\s*((-?\d+|\?)[^(]*|[(\[{].*)|(Created|Last Updated): .*))");
  return !line.starts_with('(') && remark.matches(line);
}

static bool is_expression(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text.substr(0, max_name_bytes), "( ");
  if (pieces.size() < 2 || !contains(text, "(") || !text.ends_with(')')) return false;
  text.remove_prefix(text.find('('));
  text = trim(text.substr(bracketed_length(text)));
  if (!text.empty() && !is_one_of(text[0], "+:*(")) return false;  // "chain(2),chain(3)" is a pair
  if (is_listed(pieces[0], " graph poset file ")) return is_one_of(pieces[1][0], "\"'");
  return is_game_name(pieces[0]);
}

[[noreturn]] static void refuse_expression(std::string_view text, Location place) {
  place.fail("{} is an expression; give it as {}", excerpt(text), suggest(Setting::expression));
}

static TextInput open_poset_file(const std::string& path) {
  if (is_expression(path) && ::access(path.c_str(), F_OK) != 0) refuse_expression(path, {});
  return TextInput::open(path);
}

PosetReader::PosetReader(const std::string& path, ReadOptions options)
    : PosetReader(open_poset_file(path), std::move(options)) {}

PosetReader::PosetReader(TextInput input, ReadOptions options)
    : input_(std::move(input)), options_(std::move(options)) {
  input_.decode_as(options_.encoding);
  std::string head = read_head();
  DataLines lines(head, {source(), 1}, options_);
  const std::string_view first = trim(lines.next().value_or(""));
  if (is_expression(first) && std::ranges::none_of(split(head, "\n"), has_relation_sign))
    refuse_expression(first, lines.place());
  opening_ = detect_syntax(head, {source(), 1}, options_);
  input_.rewind(std::move(head));
  while (input_.place().line < opening_.skipped_lines && input_.next_line()) continue;
}

std::string PosetReader::read_head() {
  std::string head;
  bool is_stream = false;
  for (std::size_t lines = 0, bytes = 0; bytes < head_bytes;) {
    if (is_stream && (lines == stream_head_lines || input_.would_wait())) break;
    const auto line = input_.next_line();
    if (!line) break;
    input_.append_line(head, *line);
    if (input_.place().line <= options_.header_lines || is_blank_or_comment(*line)) continue;
    if (++lines == 1) is_stream = opens_stream(*line, options_.format);
    bytes += line->size();
  }
  return head;
}

// A record that never closes goes to its parser, which says what is missing.
std::optional<PosetRecord> PosetReader::next_bracketed(std::string_view first_line) {
  const bool is_dot = opening_.syntax == Syntax::dot;
  Brackets brackets(is_dot ? Brackets::Language::dot : Brackets::Language::literal);
  PosetRecord record{{}, input_.place().line};
  std::string outline;  // of what stands before the first bracket
  for (std::optional line = first_line; line; line = input_.next_line()) {
    input_.append_line(record.text, *line);
    const bool closed =
        brackets.follow(*line, brackets.deepest() == 0 ? &outline : nullptr) != line->npos;
    check_nesting(brackets.deepest(), input_.place());
    if (closed) return record;
  }
  // A comment may follow the last graph.
  if (trim(outline).empty() && !brackets.inside_string_or_comment()) return std::nullopt;
  return record;
}

std::optional<PosetRecord> PosetReader::next_record() {
  const Syntax syntax = opening_.syntax;
  std::optional<PosetRecord> record;
  for (std::optional<std::string_view> line; !record && (line = input_.next_line());) {
    if (syntax != Syntax::lines && syntax != Syntax::graphml && is_blank_or_comment(*line))
      continue;
    if (syntax == Syntax::lines || syntax == Syntax::graphml || syntax == Syntax::script) {
      for (record = {{}, input_.place().line}; line; line = input_.next_line())
        input_.append_line(record->text, *line);
    } else if (syntax == Syntax::literal || syntax == Syntax::dot) {
      if (first_line_ == 0 || !is_findstat_remark(*line)) record = next_bracketed(*line);
    } else if (const std::string_view word = digraph6_word(*line); !word.ends_with("graph6<<")) {
      record = {std::string(word), input_.place().line};
    }
  }
  if (first_line_ != 0) return record;
  if (!record) Location{source()}.fail("holds no poset; the empty poset is the line &?");
  first_line_ = record->line;
  return record;
}

Sketch PosetReader::sketch(const PosetRecord& record) const {
  // In the order of Syntax.
  constexpr std::array readers = {read_word,    read_mckay, read_lines,  read_literal,
                                  read_literal, read_dot,   read_graphml};
  const auto read = readers[static_cast<int>(opening_.syntax)];
  const Location start{source(), record.line};
  Sketch found = contains(record.text, "np.")
                     ? read(without_numpy_types(record.text), start, options_)
                     : read(record.text, start, options_);
  if (const std::size_t last = opening_.skipped_lines; last > 0) {
    std::vector<Message>& notes = found.reading.notes;
    notes.insert(notes.begin(), worded("the data starts after line {}", {last}));
    if (!options_.header_lines && record.line == first_line_)
      found.warn(skipped_as(last == 1 ? "a title" : "the end of a title", last));
  }
  return found;
}

ReadPoset PosetReader::parse(const PosetRecord& record) const {
  Sketch found = sketch(record);
  Reading reading = std::move(found.reading);
  NamedPoset poset = std::move(found).to_poset();
  // Streams of literals are mostly numbers, and would pay for this in vain.
  const bool has_words = is_literal(reading.format) && std::ranges::any_of(poset.names, is_wordy);
  if (opening_.syntax == Syntax::lines || has_words) warn_of_look_alikes(poset, reading, source());
  return {std::move(poset), std::move(reading)};
}

std::optional<SmallPoset> PosetReader::parse_small(const PosetRecord& record) const {
  // The first record carries any warning about the file.
  const bool is_digraph6 = opening_.syntax == Syntax::words && options_.format != Format::graph6;
  if (!is_digraph6 || record.line == first_line_) return std::nullopt;
  return small_poset_from_digraph6(record.text);
}

std::optional<ReadPoset> PosetReader::next() {
  const auto record = next_record();
  return record ? std::optional(parse(*record)) : std::nullopt;
}

PosetRecord PosetReader::only_record() {
  auto record = next_record();
  if (const auto second = next_record()) {
    sketch(*second);  // a line of rubbish is better called that
    Location{source(), second->line}.fail("a second poset starts here, where only one is wanted");
  }
  return std::move(*record);
}

ReadPoset read_poset_file(const std::string& path, ReadOptions options) {
  PosetReader reader(path, std::move(options));
  return reader.parse(reader.only_record());
}

}  // namespace pg
