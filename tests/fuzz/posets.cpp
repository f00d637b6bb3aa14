// Fuzzes the poset readers. What one accepts must come back from a writer as the same poset.
#include <array>

#include "formats/poset_writer.hpp"
#include "tests/formats/reading.hpp"
#include "tests/fuzz/harness.hpp"

namespace pg::testing {

constexpr std::array named_formats = {Format::csv,       Format::tsv, Format::pairs,
                                      Format::node_link, Format::dot, Format::graphml,
                                      Format::relations};

void try_input(const std::string& bytes) {
  // The length chooses the options, so that ordinary files serve as seeds.
  constexpr std::size_t formats = static_cast<std::size_t>(Format::graph6) + 1;
  ReadOptions options;
  if (bytes.size() % 4 == 3) options.format = static_cast<Format>(bytes.size() % formats);
  if (bytes.size() % 5 == 4) options.header_lines = bytes.size() % 3;
  if (bytes.size() % 3 == 2) options.first_index = bytes.size() % 2;
  PosetReader reader = reader_of(bytes, options);
  while (const auto read = reader.next()) {
    if (read->poset.names.size() > 100) continue;
    const Format format = named_formats[bytes.size() % named_formats.size()];
    const std::string text = write_poset(read->poset, format);
    const std::string again = outcome_of(text);
    require(again == spelled(read->poset), fmt::format("{}came back as {}", text, again));
  }
}

}  // namespace pg::testing
