#include "formats/poset_reader.hpp"

#include <unistd.h>

#include <array>
#include <utility>

#include "formats/expression.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/headings.hpp"
#include "formats/read/small_digraph6.hpp"
#include "formats/text/strings.hpp"

namespace pg {

static TextInput open_poset_file(const std::string& path) {
  if (is_expression(path) && ::access(path.c_str(), F_OK) != 0) refuse_expression(path, {});
  return TextInput::open(path);
}

PosetReader::PosetReader(const std::string& path, ReadOptions options)
    : PosetReader(open_poset_file(path), options) {}

PosetReader::PosetReader(TextInput input, ReadOptions options)
    : input_(std::move(input)), options_(options) {
  read_head();
  opening_ = detect_syntax(head_, {source(), 1}, options_);
  while (line_ < opening_.skipped_lines && next_line()) continue;
}

void PosetReader::read_head() {
  constexpr std::size_t enough_lines = 100;
  constexpr std::size_t enough_bytes = 1 << 20;
  bool is_stream = false;
  for (std::size_t lines = 0, bytes = 0; lines < enough_lines && bytes < enough_bytes;) {
    const auto line = is_stream && input_.would_wait() ? std::nullopt : input_.next_line();
    if (!line) return;
    input_.append_line(head_, *line);
    if (input_.place().line <= options_.header_lines.value_or(0) || is_blank_or_comment(*line))
      continue;
    if (++lines == 1) is_stream = opens_stream(*line, options_.format);
    bytes += line->size();
  }
}

std::optional<std::string_view> PosetReader::next_line() {
  ++line_;
  if (head_used_ == head_.size()) {
    if (std::exchange(head_used_, 0) > 0) std::string().swap(head_);
    return input_.next_line();
  }
  const std::size_t start = std::exchange(head_used_, head_.find('\n', head_used_) + 1);
  return std::string_view(head_).substr(start, head_used_ - start - 1);
}

// A record that never closes goes to its parser, which says what is missing.
std::optional<PosetRecord> PosetReader::next_bracketed(std::string_view first_line) {
  const bool is_dot = opening_.syntax == Syntax::dot;
  Brackets brackets(is_dot ? Brackets::Language::dot : Brackets::Language::literal);
  PosetRecord record{{}, line_};
  std::string outline;  // of what stands before the first bracket
  for (std::optional line = first_line; line; line = next_line()) {
    input_.append_line(record.text, *line);
    const bool closed =
        brackets.follow(*line, brackets.deepest() == 0 ? &outline : nullptr) != line->npos;
    check_nesting(brackets.deepest(), {source(), line_});
    if (closed) return record;
  }
  // A comment may follow the last graph.
  if (trim(outline).empty() && !brackets.inside_string_or_comment()) return std::nullopt;
  return record;
}

std::optional<PosetRecord> PosetReader::next_record() {
  const Syntax syntax = opening_.syntax;
  std::optional<PosetRecord> record;
  for (std::optional<std::string_view> line; !record && (line = next_line());) {
    if (syntax != Syntax::lines && syntax != Syntax::graphml && is_blank_or_comment(*line))
      continue;
    if (syntax == Syntax::lines || syntax == Syntax::graphml || syntax == Syntax::script) {
      for (record = {{}, line_}; line; line = next_line()) input_.append_line(record->text, *line);
    } else if (syntax == Syntax::literal || syntax == Syntax::dot) {
      record = next_bracketed(*line);
    } else if (const std::string_view word = digraph6_word(*line); word != ">>digraph6<<") {
      record = {std::string(word), line_};
    }
  }
  if (first_line_ != 0) return record;
  if (!record) Location{source()}.fail("holds no poset; the empty poset is the line &?");
  first_line_ = record->line;
  return record;
}

Sketch PosetReader::sketch(const PosetRecord& record) const {
  // In the order of Syntax.
  constexpr std::array readers = {read_digraph6, read_mckay, read_lines,  read_literal,
                                  read_literal,  read_dot,   read_graphml};
  const Location start{source(), record.line};
  Sketch found = readers[static_cast<int>(opening_.syntax)](record.text, start, options_);
  if (const std::size_t last = opening_.skipped_lines; last > 0) {
    std::vector<Message>& notes = found.reading.notes;
    notes.insert(notes.begin(), worded("the data starts after line {}", {last}));
    if (!options_.header_lines && record.line == first_line_)
      found.warn(skipped_as("the end of a title", last));
  }
  return found;
}

ReadPoset PosetReader::parse(const PosetRecord& record) const {
  Sketch found = sketch(record);
  Reading reading = std::move(found.reading);
  NamedPoset poset = std::move(found).to_poset();
  if (opening_.syntax == Syntax::lines) warn_of_look_alikes(poset, reading, source());
  return {std::move(poset), std::move(reading)};
}

std::optional<SmallPoset> PosetReader::parse_small(const PosetRecord& record) const {
  // The first record carries any warning about the file.
  if (opening_.syntax != Syntax::digraph6 || record.line == first_line_) return std::nullopt;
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
  PosetReader reader(path, options);
  return reader.parse(reader.only_record());
}

}  // namespace pg
