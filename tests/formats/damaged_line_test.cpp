// A file with one damaged line never gives another poset in silence, unless that line is itself
// well formed. Each format's grammar is stated here a second time, and narrowly.
#include <gtest/gtest.h>

#include "formats/poset_writer.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"
#include "tests/formats/reading.hpp"
#include "tests/support/random_poset.hpp"

namespace pg::testing {
namespace {

struct LineGrammar {
  Format format;
  Pattern line;
};

std::vector<LineGrammar> line_grammars() {
  const std::string name = R"(\s*([\w#%.:&-]+( +[\w.:&-]+)*|"[^"]+")\s*)";
  const std::string word = R"(\s*([\w%$.&<>|-]+|"[^"]+")\s*)";
  const auto list_of = [](const std::string& item) {
    return R"(\s*\[()" + item + "(," + item + R"()*,?)?\s*\]\s*)";
  };
  const std::string pair = R"(\s*[(\[])" + word + ',' + word + R"(,?\s*[)\]]\s*)";
  const std::string entry = word + ':' + list_of(word);
  const std::string attribute = R"(\s+[^\s<>"=]+\s*=\s*"[^"]*")";
  const auto or_comment = [](const std::string& line) {
    return Pattern(R"(\s*([#%]\s.*|[#%])?|()" + line + R"()[,;]*(\s+#.*)?\s*)");
  };
  return {
      {Format::digraph6, or_comment(R"(\s*&?[?-~]+\s*#?)")},
      {Format::mckay, or_comment(R"(\s*\d+(\s+\d+(\s+\d\d)*)?\s*#?)")},
      {Format::relations,
       or_comment("[,;]|[,;]?" + name + "(([<>,;]|[,;]\\s*[<>]|[<>]\\s*,)" + name + ")*")},
      {Format::csv, or_comment(R"([^",]*(,[^",]*)?)")},
      {Format::tsv, or_comment(R"([^\t]*(\t[^\t]*)?)")},
      {Format::matrix, or_comment(R"([\s,]*([01]\.?\s*)+)")},
      {Format::pairs,
       or_comment(list_of(pair) + R"(|\s*\()" + list_of(word) + ',' + list_of(pair) + R"(\))")},
      {Format::dict, or_comment(R"(\s*\{)" + entry + "(," + entry + R"()*\})")},
      {Format::findstat, or_comment(R"(\s*\()" + list_of(pair) + R"(,\s*\d+\s*\))")},
      {Format::graphml, Pattern(R"(\s*(<(node|edge)()" + attribute + R"()*\s*/>)?\s*)")},
  };
}

std::string damaged(std::string line, std::mt19937& random) {
  constexpr std::string_view strays = "x1 \t,;#%<>-.\"$()[]{}:=";
  const std::size_t at = random() % line.size();
  const char stray = strays[random() % strays.size()];
  switch (random() % 5) {
    case 0:
      return line.erase(at, 1);
    case 1:
      return line.insert(at, 1, stray);
    case 2:
      return line.replace(at, 1, 1, stray);
    case 3:
      return line.erase(at);
    default:
      return line.erase(0, at);
  }
}

// The poset that is read without a word of warning, if there is one.
std::optional<std::string> silent_outcome_of(const std::string& text) {
  try {
    PosetReader reader = reader_of(text);
    const ReadPoset read = reader.parse(reader.only_record());
    if (read.reading.warnings.empty()) return spelled(read.poset);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

TEST(DamagedLine, NeverGivesAnotherPosetInSilence) {
  const std::vector<std::string> words = {"ash", "b", "cedar", "d1", "elm", "f"};
  std::mt19937 random(21);
  for (const auto& [format, grammar] : line_grammars()) {
    std::size_t noticed = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const Poset order = random_poset(random, words.size(), 0.5);
      const std::string text =
          write_poset(trial % 2 ? numbered(order) : NamedPoset{order, words}, format);
      std::vector<std::string_view> lines = split(text, "\n");
      std::string_view& chosen = lines[random() % lines.size()];
      const std::string line = damaged(std::string(chosen), random);
      chosen = line;
      const auto outcome = silent_outcome_of(fmt::format("{}\n", fmt::join(lines, "\n")));
      noticed += outcome ? 0 : 1;
      EXPECT_TRUE(!outcome || grammar.matches(line) || outcome == silent_outcome_of(text))
          << name_of(format) << " line '" << line << "' gives " << *outcome;
    }
    EXPECT_GT(noticed, 50U) << name_of(format);
  }
}

}  // namespace
}  // namespace pg::testing
