#include "formats/poset_reader.hpp"

#include "formats/digraph6.hpp"
#include "formats/text/strings.hpp"

namespace posetgame {

PosetReader::PosetReader(const std::string& path, ReadOptions options)
    : PosetReader(TextInput::open(path), options) {}

PosetReader::PosetReader(TextInput input, ReadOptions options)
    : input_(std::move(input)), options_(options) {}

std::optional<PosetRecord> PosetReader::next_record() {
  while (const auto line = input_.next_line()) {
    if (is_blank_or_comment(*line)) continue;
    return PosetRecord{std::string(trim(*line)), input_.place().line};
  }
  return std::nullopt;
}

Sketch PosetReader::sketch(const PosetRecord& record) const {
  const Place start{source(), record.line};
  return Sketch::numbered(arcs_from_digraph6(record.text, start), start);
}

ReadPoset PosetReader::parse(const PosetRecord& record) const {
  Sketch found = sketch(record);
  Reading reading = std::move(found.reading);
  return {std::move(found).to_poset(), std::move(reading)};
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
  if (!record) Place{source()}.fail("holds no poset");
  if (const auto second = next_record()) {
    sketch(*second);  // a line of rubbish is better called that
    Place{source(), second->line}.fail("a second poset starts here, where only one is wanted");
  }
  return std::move(*record);
}

NamedPoset read_poset_file(const std::string& path, ReadOptions options) {
  PosetReader reader(path, options);
  return reader.parse(reader.only_record()).poset;
}

}  // namespace posetgame
