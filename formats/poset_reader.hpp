// Reads the posets of a file or a pipe one by one, in any format. Reading has two steps, so that
// a pipeline can run the second in parallel: cutting the input into records, and parsing each.
#pragma once

#include <optional>
#include <string>

#include "engine/poset/small_poset.hpp"
#include "engine/solve/poset_record.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/text_input.hpp"

namespace pg {

struct ReadPoset {
  NamedPoset poset;
  Reading reading;
};

// Bad input throws InputError with the file and the line; so does a file without any poset.
class PosetReader {
 public:
  // "-" is stdin. Reads as much as it takes to tell the format.
  explicit PosetReader(const std::string& path, ReadOptions options = {});
  explicit PosetReader(TextInput input, ReadOptions options = {});

  // The file's name in messages.
  const std::string& source() const { return input_.name(); }

  std::optional<PosetRecord> next_record();
  // These three may run on any threads, also while next_record() does.
  ReadPoset parse(const PosetRecord& record) const;
  // The order alone, relabelled, where there is a quick way to it; otherwise `parse` is needed.
  std::optional<SmallPoset> parse_small(const PosetRecord& record) const;
  NamedDigraph parse_digraph(const PosetRecord& one) const { return sketch(one).to_digraph(); }

  // Both steps.
  std::optional<ReadPoset> next();
  // The record of a file that must hold exactly one.
  PosetRecord only_record();

 private:
  std::string read_head();
  std::optional<PosetRecord> next_bracketed(std::string_view first_line);
  Sketch sketch(const PosetRecord& record) const;

  TextInput input_;
  alignas(64) ReadOptions options_;  // all threads read from here on, while one writes input_
  Opening opening_;
  std::size_t first_line_ = 0;  // of the first record
};

// The one poset of a file.
ReadPoset read_poset_file(const std::string& path, ReadOptions options = {});

}  // namespace pg
