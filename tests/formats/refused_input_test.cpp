// Each kind of malformed or ambiguous input, with what its message must say.
#include <gmock/gmock.h>

#include "tests/formats/reading.hpp"

namespace pg::testing {
namespace {

using namespace std::string_literals;

struct Refused {
  std::string kind;
  std::string text;
  std::string message;
  ReadOptions options{};
};

void expect_refused(const std::vector<Refused>& cases) {
  for (const Refused& c : cases) {
    const std::string outcome = outcome_of(c.text, c.options);
    EXPECT_TRUE(outcome.starts_with("refused: in") && outcome.find(c.message) != outcome.npos)
        << c.kind << ": " << outcome.substr(0, 300);
  }
}

TEST(RefusedInput, NoText) {
  expect_refused({
      {"empty", "", "in: holds no poset"},
      {"comments only", "# a\n\n,,\n", "in: holds no poset"},
      {"header only", "source,target\n", "only a title or a header"},
      {"digraph6 header only", ">>digraph6<<\n", "holds no poset"},
      {"gzip", "\x1F\x8B\x08\0"s, "zcat"},
      {"workbook", "PK\x03\x04", "save the sheet as CSV"},
      {"zero byte", "a < b\n\0"s, "zero byte"},
      {"UTF-16 cut short",
       "\xFF\xFE"
       "a\0b"s,
       "in:1: this line is not UTF-16LE"},
      {"lone surrogate", "\xFF\xFE\x00\xDC"s, "is not UTF-16LE"},
      {"UTF-16 without its mark", "a\0<\0b\0"s, "<encoding UTF-16LE>"},
      {"Windows-1252", "a < b\r\nb < caf\xE9\r\n",
       "in:2: this line is not UTF-8; save the whole file as UTF-8, or name its encoding, as in "
       "<encoding windows-1252>"},
      {"an unknown encoding", "<?xml version='1.0' encoding='runic'?><graphml/>",
       "'runic' is not known"},
      {"a false declaration", "<?xml version='1.0' encoding='UTF-16'?><graphml/>",
       "is said to be UTF-16"},
      {"control character", "a\x1B < b", "in:1: the name"},
  });
}

TEST(RefusedInput, NoOtherEncodingIsSuggestedForAFileThatIsPartlyUtf8) {
  for (const char* const text : {"é < b\n\xE9 < c\n", "\xE9 < c\né < b\n"})
    EXPECT_THAT(outcome_of(text), ::testing::EndsWith("save the whole file as UTF-8"));
}

TEST(RefusedInput, Cycles) {
  std::string long_cycle;
  for (int i = 0; i < 100; ++i) long_cycle += fmt::format("{} < {}\n", i, (i + 1) % 100);
  expect_refused({
      {"typed", "a < b\n\nx < y\nb < a\na < b\n", "in:4: b < a closes the cycle a < b < a"},
      {"strict loop", "a <= a\na < a", "in:2: a < a closes the cycle a < a"},
      {"equal elements", "a <= b\nb <= a", "in:2: b < a closes"},
      {"long", long_cycle, "in:100: 99 < 0 closes the cycle 0 < 1 < 2"},
      {"long, shortened", long_cycle, "9 < ... < 90"},
      {"digraph6", "&AO\n&AW\n", "in:2: 1 < 0 closes the cycle 0 < 1 < 0"},
      {"symmetric matrix", "0 1 0\n1 0 0\n0 0 0", "in:2: 1 < 0 closes"},
      {"dict", "{'a': ['b'],\n 'b': ['a']}", "in:2: b < a closes"},
      {"DOT", "digraph { a -> b -> a }", "a < b < a"},
  });
}

TEST(RefusedInput, Digraph6) {
  expect_refused({
      {"cut short", "&AO\n&GFpw", "in:2: this digraph6 is cut short: 8 elements need 11 bytes"},
      {"too long", "&AO?", "too long"},
      {"cut inside the size", "&~?", "inside its size"},
      {"padding", "&AP", "bits past the matrix"},
      {"foreign byte", "&B1?", "from ? to ~"},
      {"two in a line", "&AO &AO", "from ? to ~"},
      {"rubbish later", "&AO\na < b", "in:2:"},
      {"graph6", "C~", "graph(\"C~\")"},
      {"graph6 with a header", ">>graph6<<Bw", "a graph, not a poset"},
      {"graph6 to be read", "Bw\nC~", "<format graph6>"},
      {"graph6 cut short", "C~\nDQ", "in:2: this graph6 is cut short", {Format::graph6}},
      {"a graph of too many edges",
       "~?BH" + std::string(3350, '~'),
       "the limit is 20000",
       {Format::graph6}},
      {"sparse6", ":Fa@x^", "sparse6"},
      {"word or digraph", "AO", "<format digraph6>"},
      {"word or graph", "Bw", "<format relations>"},
  });
}

TEST(RefusedInput, TypedRelations) {
  expect_refused({
      {"missing side", "a < b\nb <", "in:2: '<' needs an element on each side"},
      {"a dot for a cover", "a<.b\nb<.c", "in:1: '.' may end the sign"},
      {"GAP's prompt", "gap> Size(P);\n3", "in:1: 'gap> Size(P);' starts with a program's prompt"},
      {"doubled sign", "a << b", "needs an element"},
      {"unclear sign", "a => b", "no direction"},
      {"equality", "a < b\nc=d", "no direction"},
      {"equality in a chain", "a < b = c", "one name or several"},
      {"comma between signs", "a < b, c < d", "';'"},
      {"two relations in a line", "a < b c < d", "one name or two"},
      {"list without commas", "a b < c\na < d", "in:1: 'a b' may be one name or several"},
      {"pair among relations", "a < b\nc d", "in:2: 'c d'"},
      {"columns among relations", "x<1,y\ny,z", "<format csv>"},
      {"DOT without its braces", "a -> b [color=red]", "one name or several"},
      {"name or comment", "a < %b\n%b < c", "a name or a comment"},
      {"a marked relation", "a < b\n#c < a", "in:2: '#c' may be a name or a comment"},
      {"LaTeX", "$a < c$\n$b < c$", "in:1: '$a' is some notation"},
      {"displayed LaTeX", "$$a < c$$", "in:1: '$$a' is some notation"},
      {"bold", "**a < c**", "in:1: '**a' is some notation"},
      {"curly quotes", "“a < c”", "is some notation"},
      {"HTML", "a &lt; c", "is some notation"},
      {"Markdown", "`a < c`", "is some notation"},
      {"a numbered list", "1. a < b\n2. c < b", "in:1: '1. a' may be one name or several"},
      {"a comment of LaTeX", "a < b % top", "may be one name or several"},
      {"elements left out", "a < b < ... < z", "'...' stands for elements"},
      {"a list above", "Elements: ash, elm, fir\nash < elm", "in:1: names without a sign"},
      {"open quote", "a < b\n\"c < d", "in:2: the quote"},
      {"title or element", "Tree\na < b", "<header-lines 1> to skip it, or <header-lines 0>"},
  });
}

TEST(RefusedInput, TablesOfPairs) {
  expect_refused({
      {"three columns", "a b\nb c d", "in:2: 3 columns"},
      {"adjacency list", "root left right\nleft x\n", "in:1: 3 columns"},
      {"more cells than the header", "from,to\na,b,c", "in:2: 3 columns"},
      {"a stray note", "from,to,note\na,b\n,,total", "in:3: 'total' is outside"},
      {"header or pair", "Needs,Course\nAlgebra,Calculus", "<header-lines 1>"},
      {"short header or pair", "x,y\na,b", "<header-lines 1>"},
      {"pandas' numbers or pair", "0,1\na,b", "<header-lines 1>"},
      {"size or element", "5\n1 2\n2 3", "a line of sizes"},
      {"sizes or pair", "4 2\n1 2\n2 3", "a line of sizes"},
      {"missing value", "a,b\nb,NA", "in:2: 'NA' may be a name or a missing value"},
      {"broken formula", "a,b\n#REF!,b", "in:2: '#REF!'"},
      {"relation under a header", "from,to\na<b", "remove the header"},
      {"header's words or names", "bottom top\na b", "<header-lines 1>"},
      {"split inside brackets", "a,b\nb,c\n(c,d)", "in:3: '(c' is some notation"},
      {"literal as relations", "[(1,2)]", "is some notation", {Format::relations}},
      {"name or comment", "a,#1\n#1,b", "a name or a comment"},
      {"mixed separators", "a,b\nb,c\nc d\n", "in:3: 'c d'"},
      {"Gephi's undirected edge", "Source,Target,Type\na,b,Undirected",
       "in:2: this edge is undirected"},
      {"unknown signs", "a-b\nb-c", "other notations are not read"},
      {"names alone", "a\nb", "for an antichain give <format relations>"},
      {"names under a header", "from,to\na\nb", "for an antichain give"},
      {"a column of values", "0\n2\n2\n0", "other notations are not read"},
      {"a marked row", "from,to\na,b\n%c,b", "in:3: '%c' may be a name or a comment"},
      {"only marked rows", "#1,#2\n#1,#3", "in:1: '#1' may be a name or a comment"},
      {"a marked pair", "a b\n#ash birch", "in:2: '#ash' may be a name"},
      {"a marked lone name", "a,b\n#3", "in:2: '#3' may be a name"},
      {"a row or a comment", "from,to\na,b\n% fat,b", "in:3: '% fat,b' may be a row"},
      {"signs or a rule", "+--,++-\n---,", "in:2: '---,' may be a rule or names"},
      {"other strokes", "===,a\n---,===", "in:2: '---,===' may be a rule or names"},
      {"symbols above words", "u v\nash elm", "<header-lines 1>"},
      {"a sorted header", "a,b\nsource,target\nx,y", "in:2: this is a header among the rows"},
      {"a header turned round", "from,to\na,b\nto,from\nc,b", "in:3: this is a header among"},
      {"weights under a header", "from to\n3 1 2.0", "in:2: 3 columns under a header of 2"},
      {"settings", "n=2 m=1\na b", "in:1: 'n=2' is some notation"},
      {"rows left out", "a,b\n...,...\ny,z", "in:2: '...' stands for elements"},
      {"relations in quotes", "\"a < b\"\n\"b < c\"", "no line holds a relation"},
      {"text after a quote", "\"a\"b,c", "closing quote"},
  });
}

TEST(RefusedInput, Matrices) {
  expect_refused({
      {"too few rows", "0 1 1\n0 0 0", "square"},
      {"too many rows", "0 1 1\n0 0 0\n0 0 0\n0 0 0", "square"},
      {"packed and cut short", "011\n000", "square"},
      {"ragged", "0 1 1\n0 0\n0 0 0", "in:2: this row of the matrix has 2 entries"},
      {"other entries", "0 1 2\n0 0 0\n0 0 0", "in:1: column 3 has '2'"},
      {"blanks for zeros", ",x,x\n,,x\n,,\n", "a 0 or 1 in every cell"},
      {"rows and columns differ", ",a,b,c\na,0,1,0\nb,0,0,0\nd,0,0,0", "in:4: 'd' is not among"},
      {"matrix or pairs", "0 0\n0 0", "<format matrix>"},
      {"literal matrix or pairs", "[[1, 0], [0, 1]]", "<format matrix>"},
  });
}

TEST(RefusedInput, Literals) {
  expect_refused({
      {"upper or lower", "[[1,2],[3],[3],[]]", "<format upper-covers> or <format lower-covers>"},
      {"counted from 1", "[[2,3],[],[]]", "counted from 0", {Format::upper_covers}},
      {"its own cover", "[[],[1],[1]]", "<first-index 1>", {Format::lower_covers}},
      {"outside the size", "([(0,3)],3)", "'3' is not among the 3 elements"},
      {"negative size", "([],-1)", "a size from 0"},
      {"cut short", "{'a': ['b',\n'c'", "in:2: expected ',' or ']'"},
      {"wrong bracket", "[(1, 2]]", "expected ',' or ')'"},
      {"open string", "{'a: []}", "not closed"},
      {"bad escape", R"({"\ud800": []})", "no Unicode character"},
      {"columns or covers", "{'source': ['a'], 'target': ['b']}",
       "<format pairs> or <format dict>"},
      {"pandas' split", R"({"columns": ["u", "v"], "data": [[1, 2]]})", "DataFrame.to_csv"},
      {"the same as a dict", R"({"data": [[1, 2]]})", "DataFrame.to_csv", {Format::dict}},
      {"pandas' columns", R"({"from": {"0": "a"}, "to": {"0": "b"}})", "DataFrame.to_csv"},
      {"pandas' lists", R"({"Needs": ["a", "b"], "Course": ["b", "c"]})", "may be fields"},
      {"the same unnamed", "{0: [0, 0, 1], 1: [1, 2, 3]}", "may be fields"},
      {"the columns of a matrix", "{0: [0, 0, 0], 1: [0, 0, 0], 2: [1, 0, 0]}", "may be fields"},
      {"an empty table", R"({"columns": [], "index": [], "data": []})", "may be fields"},
      {"a list of nodes alone", R"({"nodes": ["a", "b"]})", "may be fields"},
      {"weighted covers", "{'a': [('b', 2)], 'b': []}", "rows or weights"},
      {"the items of a dict", "[('a', ['b']), ('b', [])]", "a key with its value"},
      {"the items of a sparse matrix", "[((0, 1), 1.0)]", "a key with its value"},
      {"a header among pairs", R"([["source", "target"], ["a", "b"]])", "expected no header"},
      {"numpy's summary", "[[0 1]\n [1 2]\n [2 3]\n ...\n [8 9]]", "in:4: expected every value"},
      {"blanks and commas", "[[1 2], [2, 3]]", "expected no comma"},
      {"repeated key", "{1: [2], 1: [3]}", "two elements are named '1'"},
      {"no list", "{'a': 'bc'}", "a list of covers"},
      {"nothing as a name", "[('a', None)]", "the name of an element"},
      {"left out", "[(1, 2), (2, ...)]", "written out"},
      {"sets or pairs", "{{1,2},{1,3}}", "<format pairs>"},
      {"sets as links", "{'nodes': [1, 2], 'edges': [{1, 2}]}", "expected a pair"},
      {"pairs or lone tuples", "(1, 2)\n(1, 3)", "<format pairs>"},
      {"a cycle of one pair a line", "(1, 2)\n\n(2, 1)", "in:3: 2 < 1 closes", {Format::pairs}},
      {"a list of FindStat's posets", "[([(0,1)],2),([],2)]", "give each poset a line"},
      {"flat list", "[4, 5, 6]", "no poset"},
      {"call", "[Wheel([(1, 2)])]", "only literals"},
      {"keyword", "Poset({1: [2]}, element_labels='ab')", "a label for each element"},
      {"undirected", R"({"directed": false, "nodes": [], "links": []})", "undirected"},
      {"unknown node", R"({"nodes": [{"id": "a"}], "links": [{"source": "a", "target": 0}]})",
       "'0' is not among"},
      {"unread list", R"({"points": [1, 2, 3], "edges": [[1, 2]]})", "'points'"},
      {"unread size", R"({"n": 3, "edges": [[0, 1]]})", "in place of a size"},
      {"not what was promised", "[(1, 2)]", "a dict", {Format::dict}},
  });
}

TEST(RefusedInput, AlgebraSystems) {
  expect_refused({
      {"Sage's function", "Poset(([1, 2], lambda x, y: x < y))", "only literals"},
      {"Sage's call", "Poset((divisors(12), attrcall('divides')))", "only literals"},
      {"Sage's graph", "Graph({1: [2]})", "undirected"},
      {"an unknown option", "DiGraph({1: [2]}, reverse=True)", "'reverse' of DiGraph may change"},
      {"Mathematica's undirected edge", "Graph[{1 -> 2, 2 <-> 3}]", "undirected"},
      {"Mathematica's pairs", "Graph[{{1, 2}, {2, 3}}]", "undirected"},
      {"Mathematica's option", "Graph[{1 -> 2}, DirectedEdges -> False]", "may change the order"},
      {"a rule to a list", "{1 -> {2, 3}}", "no poset"},
      {"outside the ground set", "poset({a, b}, {{a, c}})", "'c' is not among the 2 elements"},
      {"unknown variables", "poset(G, R)", "a list of elements, but found 'G'"},
      {"an unused variable", "R = {{1,2}}\nS = {{2,3}}\nposet(R)", "does not use 'S'"},
      {"a range of letters", "Digraph([[a .. c]])", "whole numbers"},
      {"lists from 1", "{{}, {1}, {1}}", "and <first-index 1> if they count from 1"},
      {"McKay's count", "4 1 23\n4 2 23", "in:2: '4 2 23' is not a size"},
      {"McKay's element", "3 1 23", "'3' is not among the 3 elements"},
  });
}

TEST(RefusedInput, AStructureIsNeverOneName) {
  for (const char* const text :
       {"Order {{a,b},{a,c}};", "Order({{a,b},{a,c}})", "Order {{a,b},{a,c}}",
        "R = {(1,2)}; P = order R", "{1->2, 1->3}", "{1->2,\n 1->3}", "{a, b, c}", "[(1,2), (1,3)]",
        "{'a': ['b']}", "a < b\n{b -> c}"}) {
    EXPECT_THAT(outcome_of(text, {Format::relations}), ::testing::StartsWith("refused: in:"))
        << text;
  }
  for (const char* const text : {"[{[1,2],[1,3]}, {[1,3],[2,3]}]", "[([(0,1)],2),([],2)]",
                                 "[DiGraph([(1,2),(2,3)]), DiGraph([(1,2),(1,3)])]"}) {
    EXPECT_THAT(outcome_of(text, {Format::pairs}), ::testing::HasSubstr("a list of posets"))
        << text;
  }
  expect_refused({
      {"Mermaid's node", "a[Low] --> b\n a --> c", "in:1: 'a[Low]' has a label"},
      {"Mermaid's edge", "a -->|yes|b", "Mermaid"},
  });
}

TEST(RefusedInput, AnExpression) {
  for (const char* const text : {"chomp(3,4)", "# a game\n(chain(2) + nim(1,2)) : chain(1)\n",
                                 "chain(2)+chain(3)", "poset(\"&BW?\")"}) {
    expect_refused({{text, text, "give it as <expression>"},
                    {text, text, "give it as <expression>", {Format::relations}}});
  }
  EXPECT_THAT([] { read_poset_file("chomp(3, 4)"); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("as a game expression")));
}

TEST(RefusedInput, DotAndGraphml) {
  const auto graphml = [](const std::string& inside, const std::string& edges = "directed") {
    return fmt::format(
        R"(<graphml><graph edgedefault="{}"><node id="a"/><node id="b"/>{}</graph></graphml>)",
        edges, inside);
  };
  expect_refused({
      {"undirected DOT", "graph { a -- b }", "undirected"},
      {"DOT syntax", "\ndigraph {\n a -> ;\n}", "line 3"},
      {"DOT cut short", "digraph { a -> b", "bad DOT"},
      {"DOT's open string", "digraph { a -> \"b }", "bad DOT"},
      {"a name that Graphviz splits", "digraph { 1a -> b }", "bad DOT"},
      {"a name that Graphviz drops", "digraph { \"%a\" }", "start with %"},
      {"DOT's open comment", "digraph { a } /* b", "not closed"},
      {"DOT's open HTML", "digraph { a [label=<b] }", "not closed"},
      {"text after a graph", "digraph { a -> b } b -> c", "text follows the graph"},
      {"two graphs on a line", "digraph { a } digraph { b }", "text follows the graph"},
      {"mixed arrows", "digraph { a -> b; b -> c [dir=back] }", "dir=back"},
      {"invisible joint", "digraph { x [style=invis]; a -> x -> b }", "invisible node"},
      {"undirected GraphML", graphml(R"(<edge source="a" target="b"/>)", "undirected"),
       "undirected"},
      {"one undirected edge", graphml(R"(<edge source="a" target="b" directed="false"/>)"),
       "undirected"},
      {"unknown node", graphml(R"(<edge source="a" target="c"/>)"), "'c' of an edge"},
      {"repeated node", graphml(R"(<node id="a"/>)"), "two nodes"},
      {"nested graph", graphml(R"(<node id="c"><graph/></node>)"), "ungroup"},
      {"a misspelt tag", graphml(R"(<egde source="a" target="b"/>)"), "'egde' is no <node>"},
      {"GEXF", "<?xml version='1.0'?><gexf><graph/></gexf>", "this is GEXF"},
      {"hyperedge", graphml("<hyperedge/>"), "hyperedge"},
      {"two graphs", graphml("</graph><graph>"), "one <graph>"},
      {"XML cut short", "<graphml>\n<graph>", "cut short"},
      {"mismatched tags", "<graphml>\n<graph></node>", "in:2: bad XML"},
      {"text after XML", graphml("") + "\nb a", "outside the tags"},
      {"other XML", "<?xml version='1.0'?><svg/>", "one <graphml>"},
  });
  EXPECT_EQ(outcome_of("digraph { a -> b }"), "a<b") << "errors must leave Graphviz usable";
}

TEST(RefusedInput, NamesItsRemedyInPlainWords) {
  EXPECT_THAT([] { reader_of("0 0\n0 0").next(); },
              ::testing::ThrowsMessage<InputError>(
                  ::testing::EndsWith("give the format matrix or the format pairs")));
}

TEST(RefusedInput, Limits) {
  std::string many_names;
  std::string deep_xml = "<graphml>";
  for (std::size_t i = 0; i <= max_elements; ++i) {
    many_names += fmt::format("a < x{}\n", i);
    deep_xml += "<a>";
  }
  std::string many_nodes = "{";
  for (int i = 0; i < 4000; ++i) many_nodes += fmt::format(" \"a {}\"", i);
  many_nodes += '}';
  expect_refused({
      {"digraph6's size", "&~~~~~~~~", "68719476735 elements; the limit is 20000"},
      {"a size without its matrix", "&~Cw_", "cut short: 20000 elements"},
      {"FindStat's size", "([],1000000000)", "the limit is 20000"},
      {"a size past 64 bits", "([],99999999999999999999999)", "a size from 0 to 20000"},
      {"many names", many_names, "in:20000: more than 20000 elements"},
      {"long name", "a < " + std::string(1001, 'x'), "the limit is 1000"},
      {"deep literal", std::string(100'000, '['), "nested more than 100"},
      {"deep DOT", "digraph " + std::string(100'000, '{'), "nested more than 100"},
      {"deep XML", deep_xml, "cut short"},
      {"long range", "Digraph([[1 .. 2000000000]])", "the limit is 20000"},
      {"a variable in itself", "a = [a]; Poset(a)", "nested more than 100"},
      {"DOT's edges", "digraph { " + many_nodes + " -> " + many_nodes + " }",
       "limit for DOT is 10000000"},
      {"DOT's edges between named subgraphs",
       "digraph { subgraph s " + many_nodes + " subgraph s {} -> subgraph s {} }", "limit for DOT"},
  });
}

}  // namespace
}  // namespace pg::testing
