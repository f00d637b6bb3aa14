// Fuzzes the poset readers. What one accepts must come back from a writer as the same poset.
#include "formats/poset_writer.hpp"
#include "tests/formats/reading.hpp"
#include "tests/fuzz/harness.hpp"

namespace posetgame::testing {

void try_input(const std::string& bytes) {
  // The length chooses the options, so that ordinary files serve as seeds.
  constexpr std::size_t formats = static_cast<std::size_t>(Format::graphml) + 1;
  ReadOptions options;
  if (bytes.size() % 4 == 3) options.format = static_cast<Format>(bytes.size() % formats);
  if (bytes.size() % 7 == 6) options.header_lines = bytes.size() % 3;
  PosetReader reader = reader_of(bytes, options);
  while (const auto read = reader.next()) {
    if (read->poset.names.size() > 100) continue;
    for (const Format format : {Format::csv, Format::tsv, Format::pairs, Format::node_link,
                                Format::dot, Format::graphml, Format::relations}) {
      const std::string text = write_poset(read->poset, format);
      require(outcome_of(text) == spelled(read->poset), text + "came back as " + outcome_of(text));
    }
  }
}

}  // namespace posetgame::testing
