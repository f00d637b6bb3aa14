// How a command takes posets: from FILE or --game, and then through --dual and --after.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/support/command.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/location.hpp"
#include "formats/poset_reader.hpp"

namespace pg::cli {

struct PosetOptions {
  std::optional<std::string> file;
  std::optional<std::string> game;
  std::optional<std::string> format;
  std::optional<std::int64_t> header_lines;
  std::optional<std::int64_t> first_index;
  std::optional<std::string> encoding;
  bool dual = false;
  std::vector<std::string> after;

  // FILE, --game, --after and the options below.
  void declare(Command command);
  // --dual and the options that describe a file, for a command that names `file` in its own way.
  void declare_reading(Command command);

  ReadOptions read_options() const;
  // The moves of --after, each as `names` spells it.
  std::vector<std::string> moves_among(const std::vector<std::string>& names) const;
  // The poset after --dual and --after. Errors name `place`.
  NamedPoset position_in(NamedPoset poset, Location place) const;
  // Throws InputError unless there is exactly one of FILE and --game, and the options suit it.
  void check() const;
};

// Says each warning on stderr once, however many posets of a stream have it.
class WarningLog {
 public:
  // Returns them in the program's words. May run on any threads.
  std::vector<std::string> report(const std::vector<Message>& warnings);

 private:
  std::mutex mutex_;
  std::set<std::string> said_;
};

struct InputPoset {
  NamedPoset poset;                // after --dual and --after
  std::optional<Reading> reading;  // none for --game
  std::vector<std::string> warnings;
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
  // Checks the options.
  explicit PosetInput(PosetOptions options);

  // The file's name in messages; empty for --game.
  std::string source() const { return reader_ ? reader_->source() : ""; }

  // A cheap serial step, and one that may run on any threads meanwhile.
  std::optional<PosetRecord> next_record();
  InputPoset parse(const PosetRecord& record, const RunControl& control = {}) const;
  std::optional<SmallPoset> parse_small(const PosetRecord& record) const;  // as PosetReader's

  // Both steps.
  std::optional<InputPoset> next();
  // Throws InputError if the input holds more than one.
  InputPoset only();

 private:
  PosetOptions options_;
  std::optional<PosetReader> reader_;  // none for --game
  bool game_given_out_ = false;
  mutable WarningLog warning_log_;
};

}  // namespace pg::cli
