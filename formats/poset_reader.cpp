#include "formats/poset_reader.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/look_alikes.hpp"
#include "formats/text/strings.hpp"

namespace pg {

PosetReader::PosetReader(const std::string& path, ReadOptions options)
    : PosetReader(TextInput::open(path), options) {}

PosetReader::PosetReader(TextInput input, ReadOptions options)
    : input_(std::move(input)), options_(options) {
  read_head();
  opening_ = detect_syntax(head_, {source(), 1}, options_);
  while (line_ < opening_.skipped_lines && next_line()) continue;
}

void PosetReader::read_head() {
  constexpr std::size_t enough_lines = 100;
  constexpr std::size_t enough_bytes = 1 << 20;
  std::size_t lines = 0;
  std::size_t bytes = 0;
  while (lines < enough_lines && bytes < enough_bytes) {
    const auto line = input_.next_line();
    if (!line) return;
    input_.append_line(head_, *line);
    if (input_.place().line <= options_.header_lines.value_or(0) || is_blank_or_comment(*line))
      continue;
    if (++lines == 1 && opens_digraph6(*line)) return;
    bytes += line->size();
  }
}

std::optional<std::string_view> PosetReader::next_line() {
  ++line_;
  if (head_used_ == head_.size()) {
    if (head_used_ > 0) std::string().swap(head_);
    head_used_ = 0;
    return input_.next_line();
  }
  std::string_view rest = std::string_view(head_).substr(head_used_);
  const std::string_view line = take_line(rest);
  head_used_ += line.size() + 1;
  return line;
}

// A record that never closes goes to its parser, which says what is missing.
std::optional<PosetRecord> PosetReader::next_bracketed(std::string_view first_line) {
  const bool is_dot = opening_.syntax == Syntax::dot;
  Brackets brackets(is_dot ? Brackets::Language::dot : Brackets::Language::literal);
  PosetRecord record{{}, line_};
  for (std::optional line = first_line; line; line = next_line()) {
    input_.append_line(record.text, *line);
    const bool closed = brackets.follow(*line) != line->npos;
    if (brackets.deepest() > max_nesting) refuse_nesting({source(), line_});
    if (closed) break;
  }
  // A comment may follow the last graph.
  const std::string_view text =
      trim(std::string_view(record.text).substr(0, record.text.size() - 1));
  if (is_dot && brackets.deepest() == 0 && text.starts_with("/*") && text.ends_with("*/"))
    return std::nullopt;
  return record;
}

std::optional<PosetRecord> PosetReader::next_record() {
  std::optional<PosetRecord> record;
  while (!record) {
    auto line = next_line();
    if (!line) break;
    if (opening_.syntax == Syntax::lines || opening_.syntax == Syntax::graphml) {
      record = {{}, line_};
      for (; line; line = next_line()) input_.append_line(record->text, *line);
    } else if (is_blank_or_comment(*line)) {
      continue;
    } else if (opening_.syntax != Syntax::digraph6) {
      record = next_bracketed(*line);
    } else if (const std::string_view word = digraph6_word(*line); word != ">>digraph6<<") {
      record = {std::string(word), line_};
    }
  }
  if (!record && records_ == 0)
    Location{source()}.fail("holds no poset; the empty poset is the line &?");
  ++records_;
  return record;
}

Sketch PosetReader::sketch(const PosetRecord& record) const {
  const Location start{source(), record.line};
  switch (opening_.syntax) {
    case Syntax::digraph6:
      return Sketch::numbered(arcs_from_digraph6(record.text, start), start);
    case Syntax::literal:
      return read_literal(record.text, start, options_);
    case Syntax::dot:
      return read_dot(record.text, start);
    case Syntax::graphml:
      return read_graphml(record.text, start);
    case Syntax::lines:
      break;
  }
  return read_lines(record.text, start, options_);
}

ReadPoset PosetReader::parse(const PosetRecord& record) const {
  Sketch found = sketch(record);
  Reading reading = std::move(found.reading);
  NamedPoset poset = std::move(found).to_poset();
  if (opening_.syntax == Syntax::lines) {
    reading.warning = look_alike_warning(poset.names);
    if (!reading.warning) reading.warning = list_as_name_warning(poset);
  }
  if (opening_.skipped_lines > 0) {
    reading.notes.insert(reading.notes.begin(),
                         fmt::format("the data starts after line {}", opening_.skipped_lines));
  }
  return {std::move(poset), std::move(reading)};
}

NamedDigraph PosetReader::parse_digraph(const PosetRecord& record) const {
  return sketch(record).to_digraph();
}

std::optional<ReadPoset> PosetReader::next() {
  const auto record = next_record();
  if (!record) return std::nullopt;
  return parse(*record);
}

PosetRecord PosetReader::only_record() {
  auto record = next_record();
  if (const auto second = next_record()) {
    sketch(*second);  // a line of rubbish is better called that
    Location{source(), second->line}.fail("a second poset starts here, where only one is wanted");
  }
  return std::move(*record);
}

NamedPoset read_poset_file(const std::string& path, ReadOptions options) {
  PosetReader reader(path, options);
  return reader.parse(reader.only_record()).poset;
}

}  // namespace pg
