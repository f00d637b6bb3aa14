// Formats that are not read are refused by name, under any options.
#include <gmock/gmock.h>

#include "tests/formats/reading.hpp"
#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

struct Foreign {
  std::string name;
  std::size_t line;
  std::string text;
};

const std::vector<Foreign> foreign_files = {
    {"Matrix Market", 1, "%%MatrixMarket matrix array real general\n2 2\n0\n0\n1\n0\n"},
    {"Matrix Market", 1, "%%MatrixMarket matrix coordinate pattern general\n3 3 1\n1 2\n"},
    {"Pajek", 1, "*Vertices 2\n1 \"a\"\n2 \"b\"\n*Arcs\n1 2\n"},
    {"Pajek", 2, "% made today\n*network order\n*vertices 2\n*arcslist\n1 2\n"},
    {"GML", 1, "graph [\n  directed 1\n  node [\n    id 0\n  ]\n]\n"},
    {"GML", 3, "Creator \"igraph\"\nVersion 1\ngraph\n[\n  directed 1\n]\n"},
    {"DIMACS", 2, "c a chain\np sp 2 1\na 1 2 1\n"},
    {"TGF", 3, "1 oak\n2 elm\n#\n1 2\n"},
    {"TGF", 3, "1 oak\n2 elm\n#\n"},
    {"TGF", 3, "1 oak\n2 elm\n# edges\n1 2\n"},
    {"TGF", 3, "1 oak\n2 elm\n#\n1 3\n1 2\n"},
    {"TGF", 5, "# trees\n 1 oak\n\n 2 elm\n # \n 1 2\n"},
    {"LGL", 1, "# oak\nelm\n# elm\nfir\n"},
    {"LGL", 1, "# oak\nelm 1.5\nfir 2\n# yew\n"},
    {"LGL", 1, "# a/b\nc+ 1\n# c+\nd' 2\n"},
    {"LGL", 1, "# 0\n1 1\n# 1\n2 1\n"},
    {"YAML", 1, "a:\n- b\n- c\nb: []\n"},
    {"YAML", 2, "---\n- [a, b]\n- [a, c]\n"},
    {"YAML", 1, "edges:\n  - from: a\n    to: b\n"},
    {"YAML", 1, "0: 1,2\n1: 3\n2:\n"},
    {"SciPy's print", 1, "  (0, 1)\t1.0\n  (0, 2)\t1.0\n"},
    {"SciPy's print", 1, "  (0, 1)\t(1+0j)\n  (0, 2)\t2j\n"},
    {"SciPy's print", 1, "  (1, 2) -> 1\n  (1, 3) -> 1\n"},
    {"SciPy's print", 1, "  (np.int32(0), np.int32(1))\tTrue\n"},
    {"SciPy's print", 1, "<COOrdinate sparse array of dtype 'int64'\n\twith 1 stored elements>\n"},
    {"pandas' print", 2, "  source target\n0      a      b\n1      a      c\n"},
    {"pandas' print", 2, "   0  1\n0  0  1\n1  0  2\n2  1  2\n"},
    {"pandas' print", 3, "0    a\n1    b\nName: to, dtype: object\n"},
    {"Mermaid", 1, "flowchart TD\n  a --> b\n"},
    {"a multiline adjacency list", 1, "a 1\nb {}\nb 0\n"},
};

TEST(ForeignFormats, AreRefusedByName) {
  for (const auto& [name, line, text] : foreign_files) {
    for (const ReadOptions& options : std::vector<ReadOptions>{
             {}, {Format::relations}, {Format::csv}, {Format::pairs}, {.header_lines = 1}}) {
      EXPECT_THAT(outcome_of(text, options),
                  ::testing::StartsWith(fmt::format("refused: in:{}: this is {}", line, name)))
          << text;
    }
  }
}

TEST(ForeignFormats, TheCommandsInTheMessagesConvertThem) {
  for (const auto& [text, poset] : std::vector<std::pair<std::string, std::string>>{
           {"# oak\nelm 1.5\nfir 2\n# yew\n", "oak<elm oak<fir yew"},
           {"# trees\n1 oak\n2 elm\n3 fir\n#\n1 2 above\n", "1<2 3"},
           {"c a chain\np sp 3 1\na 1 2 7\n", "1<2 3"},
           {"p td 3 1\n1 2\n", "1<2 3"},
           {"graph [\n directed 1\n node [ id 1 ]\n node [ id 2 ]\n edge [ source 1 target 2 "
            "]\n]\n",
            "1<2"}}) {
    const std::string message = outcome_of(text);
    const Scratch scratch;
    scratch.write("FILE", text);
    const std::string whole = message.substr(message.find(" with ") + 6);
    const std::string command = whole.substr(0, whole.find("FILE") + 4);
    EXPECT_EQ(outcome_of(scratch.run(command).out), poset) << command;
  }
}

TEST(ForeignFormats, ALongFileIsKnownToo) {
  std::string text;
  for (int i = 0; i < 100'000; ++i) text += "# a\nb 1\n";
  EXPECT_THAT(outcome_of(text), ::testing::HasSubstr("this is LGL"));
}

TEST(ForeignFormats, WhatOnlyResemblesThemIsRead) {
  EXPECT_EQ(outcome_of("# antichain\na\nb\n", {Format::relations}), "a b");
  EXPECT_EQ(outcome_of("# matrix\n010\n000\n000\n"), "0<1 2");
  EXPECT_EQ(outcome_of("   a  b  c\na  0  1  0\nb  0  0  0\nc  0  0  0\n"), "a<b c");
  EXPECT_EQ(outcome_of("\"(0, 1)\"\t1\n"), "(0, 1)<1");
  EXPECT_EQ(outcome_of("a < b\n#\n"), "a<b");
  EXPECT_EQ(outcome_of("*edges < *arcs\n"), "*edges<*arcs");
}

}  // namespace
}  // namespace pg::testing
