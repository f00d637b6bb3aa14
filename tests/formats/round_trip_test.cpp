// What is written is read back, whatever the names and however the text is saved.
#include <gmock/gmock.h>
#include <unistd.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/transitive_closure.hpp>

#include "formats/poset_writer.hpp"
#include "tests/formats/reading.hpp"
#include "tests/support/program.hpp"
#include "tests/support/random_poset.hpp"

namespace pg::testing {
namespace {

std::vector<Format> all_formats() {
  std::vector<Format> formats;
  for (int f = 0; f <= static_cast<int>(Format::mckay); ++f)
    formats.push_back(static_cast<Format>(f));
  return formats;
}

bool is_list_of_covers(Format format) {
  return format == Format::upper_covers || format == Format::lower_covers;
}

bool keeps_names(Format format) {
  return !is_list_of_covers(format) && format != Format::digraph6 && format != Format::matrix &&
         format != Format::findstat && format != Format::mckay;
}

ReadOptions needed_options(Format format) {
  return is_list_of_covers(format) || format == Format::mckay ? ReadOptions{format} : ReadOptions{};
}

void expect_round_trip(const NamedPoset& poset, Format format) {
  const std::string text = write_poset(poset, format);
  const NamedPoset expected = keeps_names(format) ? poset : numbered(poset.order);
  for (const ReadOptions& options : {needed_options(format), ReadOptions{format}}) {
    ASSERT_EQ(outcome_of(text, options), spelled(expected)) << name_of(format) << ":\n" << text;
  }
}

TEST(RoundTrip, NumberedPosetsKeepTheirNumbering) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const std::size_t size = trial < 145 ? trial % 7 : trial - 85;
    const NamedPoset poset = numbered(random_poset(random, size, 0.4));
    for (const Format format : all_formats()) {
      if (format == Format::mckay && size > 10) {
        EXPECT_THROW(write_poset(poset, format), InputError);
        continue;
      }
      expect_round_trip(poset, format);
      EXPECT_EQ(reader_of(write_poset(poset, format), needed_options(format)).next()->poset.order,
                poset.order);
    }
  }
}

TEST(RoundTrip, AwkwardNamesSurvive) {
  std::vector<std::string> names = {
      "a",     "B",       "0",      "1",      "01",    "2.0",      "2",        "-1",    "a b",
      " a",    "a ",      "a,b",    "a;b",    "a\tb",  "a<b",      "->",       "≤",     "#1",
      "// c",  "% d",     "\"",     "'",      "a\\",   "\\N",      "&amp;",    "&?",    "<b>",
      "(0,1)", "{}",      "{1,2}",  "[",      "(}",    "}",        "Été",      "😀",     "NA",
      "None",  "Poset",   "source", "target", "nodes", "edges",    "node_0",   "n0",    "Bw",
      "%1",    "digraph", "sep=;",  "=1+1",   "x:",    "\u00A0",   "true",     "lower", "upper",
      "/*",    "a\nb",    "\t=1",   " ",      "n1",    "chain(1)", "((0,1),2)"};
  std::mt19937 random(2);
  for (int trial = 0; trial < 600; ++trial) {
    std::shuffle(names.begin(), names.end(), random);
    const std::size_t size = 1 + trial % 4;
    const NamedPoset poset{random_poset(random, size, 0.5), {names.begin(), names.begin() + size}};
    for (const Format format : all_formats()) {
      if (format == Format::relations &&
          std::count(poset.names.begin(), poset.names.end(), "a\nb") > 0) {
        EXPECT_THROW(write_poset(poset, format), InputError);
      } else if (keeps_names(format)) {
        expect_round_trip(poset, format);
      }
    }
  }
}

std::string in_units(std::u32string_view text, int unit_bytes, bool big_endian) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    for (int k = 0; k < unit_bytes; ++k)
      bytes += static_cast<char>(unit >> 8 * (big_endian ? unit_bytes - 1 - k : k));
  };
  for (const char32_t c : text) {
    const bool splits = unit_bytes == 2 && c > 0xFFFF;
    if (splits) add(0xD800 + ((c - 0x10000) >> 10));
    add(splits ? 0xDC00 + (c & 0x3FF) : c);
  }
  return bytes;
}

TEST(RoundTrip, EncodingsAndLineEndsMakeNoDifference) {
  for (const std::u32string mark : {U"", U"\uFEFF"}) {
    for (const std::u32string end : {U"\n", U"\r\n", U"\r"}) {
      std::u32string text = mark;
      for (const auto* const line : {U"a < é", U"", U"é < 😀"}) text.append(line).append(end);
      std::string utf8 = mark.empty() ? "" : "\uFEFF";
      for (const auto* const line : {"a < é", "", "é < 😀"})
        utf8.append(line).append(end.begin(), end.end());
      for (const auto& [encoding, bytes] : {std::pair("UTF-8", utf8),
                                            {"UTF-16LE", in_units(text, 2, false)},
                                            {"UTF-16BE", in_units(text, 2, true)},
                                            {"UTF-32LE", in_units(text, 4, false)},
                                            {"UTF-32BE", in_units(text, 4, true)}}) {
        EXPECT_EQ(outcome_of(bytes, {.encoding = mark.empty() ? encoding : ""}), "a<é é<😀");
      }
    }
  }
  EXPECT_EQ(outcome_of("\xC9t\xE9;\x80\n", {.encoding = "windows-1252"}), "Été<€");
}

TEST(RoundTrip, XmlDeclaresItsEncoding) {
  const std::string text =
      "<?xml version='1.0' encoding='KOI8-R'?><graphml><graph><node "
      "id='\xC4\xC1'/></graph></graphml>";
  EXPECT_EQ(outcome_of(text), "да");
  EXPECT_EQ(outcome_of(text, {.encoding = "latin1"}), "ÄÁ");
}

TEST(RoundTrip, CharactersAndLineEndsMayStraddleBlocks) {
  const Scratch scratch;
  std::u32string text = U"\uFEFF";
  constexpr std::size_t lines = 70'000;
  for (std::size_t i = 0; i < lines; ++i) text += U"a😀\r\n";  // 10 bytes, so at every even offset
  scratch.write("long", in_units(text, 2, false));
  TextInput input = TextInput::open(scratch.path() / "long");
  while (const auto line = input.next_line()) ASSERT_EQ(*line, "a😀");
  EXPECT_EQ(input.place().line, lines);
}

TEST(RoundTrip, TablesKeepNamesFromRunningAsFormulas) {
  const NamedPoset poset =
      reader_of(R"([("=1+1", "'=1+1"), ("-1", "+-0"), ("'a", "@b")])").next()->poset;
  const std::string table = write_poset(poset, Format::csv);
  EXPECT_EQ(table, R"(source,target
"'=1+1","''=1+1"
"-1","'+-0"
"'a","'@b"
)");
  EXPECT_EQ(outcome_of(table), spelled(poset));
}

TEST(RoundTrip, BlanksDoNotHideAFormula) {
  const NamedPoset poset = reader_of(R"({"\t=1": [" @x"]})").next()->poset;
  EXPECT_EQ(write_poset(poset, Format::csv), "source,target\n\"'\t=1\",\"' @x\"\n");
  EXPECT_EQ(outcome_of("source,target\n\"\t=1\",p\n"), "\t=1<p") << "as version 1.0 wrote it";
}

TEST(RoundTrip, GraphmlIdsAreNameTokens) {
  const auto graphml = [](const std::string& text) {
    return write_poset(reader_of(text).next()->poset, Format::graphml);
  };
  EXPECT_THAT(graphml("Été < 1.5"), ::testing::HasSubstr(R"(<edge source="Été" target="1.5"/>)"));
  EXPECT_THAT(graphml("a < (0,1)"),
              ::testing::HasSubstr(R"x(<node id="n1"><data key="name">(0,1)</data></node>)x"));
  EXPECT_THROW(graphml(R"({"\uffff": ["p"]})"), InputError);
}

TEST(RoundTrip, AStreamGivesEachPosetBeforeTheNextArrives) {
  for (const std::string line :
       {"&AO\n", "([(0,1)],2)\n", "{0: [1]}\r\n", "2 1 01\n", "digraph { 0 -> 1 }\n"}) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    ASSERT_EQ(::write(ends[1], line.data(), line.size()), std::ssize(line));
    EXPECT_EQ(spelled(PosetReader(fmt::format("/dev/fd/{}", ends[0])).next()->poset), "0<1");
    for (const int end : ends) ::close(end);
  }
}

TEST(RoundTrip, RelationsStandForTheClosureThatBoostFinds) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 30; ++trial) {
    constexpr std::size_t size = 70;
    std::vector<Element> label(size);
    std::iota(label.begin(), label.end(), 0);
    std::shuffle(label.begin(), label.end(), random);
    boost::adjacency_list<> arcs(size);
    std::string text = "([";
    for (int i = 0; i < 10 * trial; ++i) {
      const std::size_t upper = 1 + random() % (size - 1);
      const std::size_t lower = random() % upper;
      add_edge(label[lower], label[upper], arcs);
      text += fmt::format("({},{}),", label[lower], label[upper]);
    }
    boost::adjacency_list<> closure;
    transitive_closure(arcs, closure);
    const Poset poset = reader_of(text + fmt::format("],{})", size)).next()->poset.order;
    for (Element a = 0; a < size; ++a) {
      for (Element b = 0; b < size; ++b) ASSERT_EQ(poset.less(a, b), edge(a, b, closure).second);
    }
  }
}

}  // namespace
}  // namespace pg::testing
