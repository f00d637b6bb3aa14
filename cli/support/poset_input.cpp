#include "cli/support/poset_input.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "cli/support/console.hpp"
#include "cli/support/remedies.hpp"
#include "engine/solve/play.hpp"
#include "formats/expression.hpp"
#include "formats/read/names.hpp"

namespace pg::cli {
namespace {

std::string number_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

}  // namespace

void PosetOptions::declare(Command command) {
  command.input("FILE", file, "A file of posets, or - for stdin");
  command.text("--game", "EXPRESSION", game, "A poset such as 'chomp(3,4) + chain(2)'");
  declare_reading(command);
  command.texts("--after", "ELEMENT", after, "Play this move first; may be repeated");
}

void PosetOptions::declare_reading(Command command) {
  command.text("--format", "F", format,
               "The file's format (default: detected): " + format_names(Format::graph6));
  command.integer("--header-lines", "N", header_lines, 0, 1'000'000,
                  "Lines of title and header above the data (default: detected)");
  command.integer("--first-index", "0|1", first_index, 0, 1,
                  "The number of the first element in lists of covers (default: 0)");
  command.text("--encoding", "NAME", encoding,
               "The file's encoding, such as windows-1252 (default: its own mark, or UTF-8)");
  command.flag("--dual", dual, "Reverse the order");
}

ReadOptions PosetOptions::read_options() const {
  ReadOptions options;
  if (format) options.format = format_named("--format", *format);
  if (header_lines) options.header_lines = *header_lines;
  if (first_index) options.first_index = *first_index;
  options.encoding = encoding.value_or("");
  options.reversed = dual;
  return options;
}

std::vector<std::string> PosetOptions::moves_among(const std::vector<std::string>& names) const {
  std::vector<std::string> moves = after;
  for (std::string& move : moves) move = name_meant(move, names);
  return moves;
}

NamedPoset PosetOptions::position_in(NamedPoset poset, Location place) const {
  if (dual) poset.order = poset.order.dual();
  if (after.empty()) return poset;
  const std::vector<std::string> moves = moves_among(poset.names);
  return blaming_option("--after", place,
                        [&] { return play_moves(std::move(poset), moves, excerpt); });
}

void PosetOptions::check() const {
  if (file && game) throw InputError("give FILE or --game, not both");
  if (file) return;
  if (!game) throw InputError("no poset; give FILE, - for stdin, or --game EXPRESSION");
  if (format || header_lines) {
    throw InputError("--format and --header-lines describe a FILE, not a --game");
  }
  if (first_index) throw InputError("--first-index describes a FILE, not a --game");
  if (encoding) throw InputError("--encoding describes a FILE, not a --game");
}

std::vector<std::string> WarningLog::report(const std::vector<Message>& warnings) {
  std::vector<std::string> texts;
  for (const Message& warning : warnings) {
    texts.push_back(with_options(warning));
    const std::lock_guard lock(mutex_);
    if (said_.insert(texts.back()).second) say(texts.back());
  }
  return texts;
}

std::string describe(const InputPoset& input) {
  std::size_t covers = 0;
  for (const ElementSet& row : input.poset.order.upper_covers()) covers += row.size();
  std::string text =
      fmt::format("{}, {}, {}", input.reading ? name_of(input.reading->format) : "expression",
                  number_of(input.poset.order.size(), "element"), number_of(covers, "cover"));
  if (input.reading && !input.reading->notes.empty()) {
    std::vector<std::string> notes;
    for (const Message& note : input.reading->notes) notes.push_back(with_options(note));
    text += fmt::format(" ({})", fmt::join(notes, "; "));
  }
  return text;
}

PosetInput::PosetInput(PosetOptions options) : options_(std::move(options)) {
  options_.check();
  if (options_.file) reader_.emplace(*options_.file, options_.read_options());
}

std::optional<PosetRecord> PosetInput::next_record() {
  if (reader_) return reader_->next_record();
  if (std::exchange(game_given_out_, true)) return std::nullopt;
  return PosetRecord{*options_.game};
}

InputPoset PosetInput::parse(const PosetRecord& record, const RunControl& control) const {
  InputPoset input;
  Location place;
  if (reader_) {
    ReadPoset read = reader_->parse(record);
    input.warnings = warning_log_.report(read.reading.warnings);
    input.poset = std::move(read.poset);
    input.reading = std::move(read.reading);
    place = {reader_->source(), record.line};
  } else {
    std::vector<Message> warnings;
    input.poset = parse_recipe(record.text, "--game", {}, &warnings).build("--game", {}, control);
    input.warnings = warning_log_.report(warnings);
  }
  input.poset = options_.position_in(std::move(input.poset), place);
  return input;
}

std::optional<SmallPoset> PosetInput::parse_small(const PosetRecord& record) const {
  if (!reader_ || options_.dual || !options_.after.empty()) return std::nullopt;
  return reader_->parse_small(record);
}

std::optional<InputPoset> PosetInput::next() {
  const auto record = next_record();
  if (!record) return std::nullopt;
  return parse(*record);
}

InputPoset PosetInput::only() {
  return parse(reader_ ? reader_->only_record() : PosetRecord{*options_.game});
}

}  // namespace pg::cli
