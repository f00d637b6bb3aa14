#include "cli/support/poset_input.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cli/support/console.hpp"
#include "cli/support/remedies.hpp"
#include "formats/expression.hpp"

namespace pg::cli {
namespace {

std::string number_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string some_names(const std::vector<std::string>& names) {
  constexpr std::size_t most_shown = 8;
  if (names.empty()) return "the poset is empty";
  const auto end = names.begin() + std::min(names.size(), most_shown);
  return fmt::format("the elements are {}{}", fmt::join(names.begin(), end, ", "),
                     end == names.end() ? "" : ", ...");
}

}  // namespace

void PosetOptions::declare(Command command) {
  command.text("FILE", "", file, "A file of posets, or - for stdin");
  command.text("--game", "EXPRESSION", game, "A poset such as 'chomp(3,4) + chain(2)'");
  declare_reading(command);
  command.texts("--after", "ELEMENT", after, "Play this move first; may be repeated");
}

void PosetOptions::declare_reading(Command command) {
  command.text("--format", "F", format, "The file's format (default: detected): " + format_names());
  command.integer("--header-lines", "N", header_lines, 0, 1'000'000,
                  "Lines of title and header above the data (default: detected)");
  command.flag("--dual", dual, "Reverse the order");
}

ReadOptions PosetOptions::read_options() const {
  ReadOptions options;
  if (format) options.format = format_named("--format", *format);
  if (header_lines) options.header_lines = *header_lines;
  return options;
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
  if (options_.file && options_.game) throw InputError("give FILE or --game, not both");
  if (options_.file) {
    reader_.emplace(*options_.file, options_.read_options());
  } else if (!options_.game) {
    throw InputError("no poset; give FILE, - for stdin, or --game EXPRESSION");
  } else if (options_.format || options_.header_lines) {
    throw InputError("--format and --header-lines describe a FILE, not a --game");
  }
}

std::optional<PosetRecord> PosetInput::next_record() {
  if (reader_) return reader_->next_record();
  if (std::exchange(game_given_out_, true)) return std::nullopt;
  return PosetRecord{*options_.game};
}

InputPoset PosetInput::parse(const PosetRecord& record) const {
  InputPoset input;
  Location place;
  if (reader_) {
    ReadPoset read = reader_->parse(record);
    if (read.reading.warning)
      say(fmt::format("{}: warning: {}", reader_->source(), *read.reading.warning));
    input = {std::move(read.poset), std::move(read.reading)};
    place = {reader_->source(), record.line};
  } else {
    input.poset = parse_expression(record.text, "--game");
  }
  if (options_.dual) input.poset.order = input.poset.order.dual();
  if (!options_.after.empty()) input.poset = play_moves(std::move(input.poset), place);
  return input;
}

NamedPoset PosetInput::play_moves(NamedPoset poset, Location place) const {
  ElementSet left = poset.order.elements();
  for (const std::string& move : options_.after) {
    const Element e = std::find(poset.names.begin(), poset.names.end(), move) - poset.names.begin();
    if (e == poset.names.size()) {
      place.fail(
          fmt::format("--after: {} is not an element; {}", excerpt(move), some_names(poset.names)));
    }
    if (!left.contains(e)) {
      place.fail(fmt::format("--after: an earlier move has removed {}", excerpt(move)));
    }
    left = poset.order.after(std::move(left), e);
  }
  NamedPoset rest{poset.order.induced(left), {}};
  for (const Element e : left) rest.names.push_back(std::move(poset.names[e]));
  return rest;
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
