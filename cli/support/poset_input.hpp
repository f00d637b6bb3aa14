// How a command takes posets: from FILE or --game, and then through --dual and --after.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/support/command.hpp"
#include "engine/base/errors.hpp"
#include "formats/poset_reader.hpp"
#include "formats/text/location.hpp"

namespace pg::cli {

struct PosetOptions {
  std::optional<std::string> file;
  std::optional<std::string> game;
  std::optional<std::string> format;
  std::optional<std::int64_t> header_lines;
  bool dual = false;
  std::vector<std::string> after;

  // FILE, --game, --after and the options below.
  void declare(Command command);
  // --format, --header-lines and --dual, for a command that names `file` in its own way.
  void declare_reading(Command command);

  ReadOptions read_options() const;
};

struct InputPoset {
  NamedPoset poset;                // after --dual and --after
  std::optional<Reading> reading;  // none for --game
};

// "relations, 4 elements, 3 covers (line 1 is a header: Lower < Upper)", for text output.
std::string describe(const InputPoset& input);

// work(), but its InputError gains the place and the option that caused it.
template <class Work>
auto blaming_option(const std::string& option, Location place, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    place.fail(option + ": " + error.message());
  }
}

class PosetInput {
 public:
  // Throws InputError unless there is exactly one of FILE and --game.
  explicit PosetInput(PosetOptions options);

  // The file's name in messages; empty for --game.
  std::string source() const { return reader_ ? reader_->source() : ""; }

  // A cheap serial step, and one that may run on any threads meanwhile.
  std::optional<PosetRecord> next_record();
  InputPoset parse(const PosetRecord& record) const;

  // Both steps.
  std::optional<InputPoset> next();
  // Throws InputError if the input holds more than one.
  InputPoset only();

 private:
  PosetOptions options_;
  std::optional<PosetReader> reader_;  // none for --game
  bool game_given_out_ = false;
};

}  // namespace pg::cli
