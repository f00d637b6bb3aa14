// Each kind of file that people have, with the poset that it means.
#include <gmock/gmock.h>

#include "formats/digraph6.hpp"
#include "tests/formats/reading.hpp"

namespace pg::testing {
namespace {

struct Accepted {
  std::string kind;
  std::string text;
  std::string poset;
  ReadOptions options{};
};

void expect_accepted(const std::vector<Accepted>& cases) {
  for (const Accepted& c : cases) EXPECT_EQ(outcome_of(c.text, c.options), c.poset) << c.kind;
}

TEST(AcceptedInput, Digraph6) {
  expect_accepted({
      {"plain", "&BW?\n", "0<1 0<2"},
      {"header on its own line", ">>digraph6<<\n&BW?\n&@?", "0<1 0<2 / 0"},
      {"joined files", ">>digraph6<<&AO\n\xEF\xBB\xBF>>digraph6<<&AG\n", "0<1 / 1<0"},
      {"loops", "&As", "0<1"},
      {"a long size for a small poset", "&~??AO\n&~~?????AO", "0<1 / 0<1"},
      {"Sage", "BW?\nAO\n", "0<1 0<2 / 0<1"},
      {"Sage, letters only", "AO", "0<1", {Format::digraph6}},
      {"in quotes", "\"&AO\"\n'BW?'\n", "0<1 / 0<1 0<2"},
      {"GAP", "+BW?", "1<0 2<0"},
      {"title and comments", "My three\n# c\n\n  &BW?  # vee\n", "0<1 0<2"},
  });
}

TEST(AcceptedInput, TypedRelations) {
  expect_accepted({
      {"chains both ways", "a<b<c\nd > c # top\nz\n", "a<b b<c c<d z"},
      {"zigzag", "a < b > c", "a<b c<b"},
      {"other signs", "a -> b\nc <- b\nc ≤ d\ne ≥ d\ne ⋖ f\nf --> g", "a<b b<c c<d d<e e<f f<g"},
      {"reflexive", "a <= a\nb -> b", "a b"},
      {"lists and semicolons", "a, b < c, d; e", "a<c a<d b<c b<d e"},
      {"negative numbers", "-2<-1<0", "-1<0 -2<-1"},
      {"brackets", "{}\n{} < {1, 2}\n(0,1) < (0,2)", "(0,1)<(0,2) {}<{1, 2}"},
      {"blanks in names", "New York < Los Angeles < San José",
       "Los Angeles<San José New York<Los Angeles"},
      {"quotes", R"("a < b" < 'c, d' < "say ""x""")", R"(a < b<c, d c, d<say "x")"},
      {"primes", "a' < a'' < b", "a''<b a'<a''"},
      {"no-break spaces", "a\u00A0<\u00A0b\nb < c", "a<b b<c"},
      {"title", "Hasse diagram\n=====\na < b", "a<b"},
      {"title of one word", "Poset\na < b", "a<b"},
      {"lone element first", "alone\na < b", "a<b alone"},
      {"declared elements", "Ann\nBob\nAnn < Bob", "Ann<Bob"},
      {"doubtful line kept", "Tree\na < b", "Tree a<b", {std::nullopt, 0}},
      {"doubtful line skipped", "Tree\na < b", "a<b", {std::nullopt, 1}},
      {"saved from a spreadsheet", "a,<,b\nb < c,,\n", "a<b b<c"},
      {"a name like a keyword", "graph < digraph", "graph<digraph"},
  });
}

TEST(AcceptedInput, TablesOfPairs) {
  expect_accepted({
      {"blanks", "a  b\n b\tc # x\nb d\nz\n", "a<b b<c b<d z"},
      {"disjoint pairs", "a b\nc d\n", "a<b c<d"},
      {"lone elements only", "Ann\ntable\n", "Ann table", {Format::relations}},
      {"empty cells under a header", "source,target\na,\nb,\n", "a b"},
      {"sign vectors", "from,to\n---,--+\n+-,++\n--,+-\n", "+-<++ ---<--+ --<+-"},
      {"sign vectors between blanks", "---- ---+\n---+ -+-+\n", "---+<-+-+ ----<---+"},
      {"rules", "from | to\n-----+----\na | b\n=====\n", "a<b"},
      {"names with a comment's mark", "from,to\n#1,%d\n//x,#1\n", "#1<%d //x<#1", {Format::csv}},
      {"the same in quotes", "\"#1\",\"%d\"\n", "#1<%d"},
      {"comments", "# from,to\na,b\n# a,c\n# so far, so good\n#made by hand today\n", "a<b"},
      {"a word of comment above numbers", "# edges\n1 2\n# more\n2 3\n", "1<2 2<3"},
      {"an empty comment", "a b\n#\nb c\n", "a<b b<c"},
      {"numpy's numbers in tuples", "(0, 0) (np.int64(0), np.int64(1))\n(0, 1) (1, 1)\n",
       "(0, 0)<(0, 1) (0, 1)<(1, 1)"},
      {"a header under a given title", "Courses\nto,from\nb,a\n", "a<b", {std::nullopt, 1}},
      {"tabs, with commas in names", "a, 1\tb 2\n", "a, 1<b 2"},
      {"header", "source,target\na,b\nz,\n,y\n", "a<b y z"},
      {"header in the other order", "Upper;Lower\nb;a\n", "a<b"},
      {"header without a direction", "child,parent\na,b\n", "a<b"},
      {"header in camel case", "toNodeId,fromNodeId\n2,1\n", "1<2"},
      {"header in the plural", "targets,sources\n2,1\n", "1<2"},
      {"header of covers", "upper_cover,lower_cover\n2,1\n", "1<2"},
      {"header with one end", "element,lower cover\n2,1\n", "1<2"},
      {"header of two words that go together", "successor,predecessor\n2,1\n", "1<2"},
      {"colons in names", "1: sets,2: maps\n2: maps,3: groups\n",
       "1: sets<2: maps 2: maps<3: groups"},
      {"unknown header over numbers", "foo,bar\n1,2\n", "1<2"},
      {"repeated header", "from,to\na,b\nfrom,to\nb,c\n", "a<b b<c"},
      {"header's words as names", "parent,child\nchild,baby\n", "child<baby parent<child"},
      {"pandas with its index", ",source,target\n0,a,b\n1,b,c\n", "a<b b<c"},
      {"pandas without column names", ",0,1\n0,a,b\n1,b,c\n", "a<b b<c"},
      {"pandas with a gap", "source,target\n1,2.0\n2,3.0\n5,\n", "1<2 2<3 5"},
      {"decimals as names", "1.5,2.0\n2.0,3.0\n", "1.5<2.0 2.0<3.0"},
      {"more columns", "weight,target,source\n7,b,a\n", "a<b"},
      {"R", "\"\",\"from\",\"to\"\n\"1\",\"a\",\"NA\"\n", "a<NA"},
      {"networkx", "a b {}\nb c {'weight': 3, 'x': 'y z'}\n", "a<b b<c"},
      {"networkx with weights", "a b 1.0\nb c 2.5\n", "a<b b<c"},
      {"networkx with tuples", "(0, 0) (0, 1) {}\n", "(0, 0)<(0, 1)"},
      {"a name like Excel's line", "source,target\na,b\n\"sep=\",\n", "a<b sep="},
      {"Excel's separator line", "sep=;\na,1;b\n", "a,1<b"},
      {"title, margin and empty rows", ",My courses,,\n,,,\n,from,to,\n,a,b,\n", "a<b"},
      {"title with a comma", "Ann, May 2020\nfrom,to\na,b\n", "a<b"},
      {"title over blanks", "Poset on 4 elements\n1 2\n2 4\n", "1<2 2<4"},
      {"a line break in a cell", "a,\"b\n< c\"\nd,a\n", "a<b\n< c d<a"},
      {"signs in cells", "x<1,x<2\n", "x<1<x<2", {Format::csv}},
      {"doubtful header skipped", "Needs,Course\na,b\n", "a<b", {std::nullopt, 1}},
      {"signs in cells under a header", "from,to\nx<1,y\n", "x<1<y"},
      {"header from the top down", "%comment\ntop,bottom\n2,1\n", "1<2"},
      {"lone tuples", "(1,2)\n(2,3)\n", "(1,2) (2,3)", {Format::relations}},
      {"Markdown", "```csv\n| from | to |\n|---|:---|\n| a | b |\n```\n", "a<b"},
      {"the empty poset", "# the empty poset\n", ""},
  });
}

TEST(AcceptedInput, Matrices) {
  const std::string vee = "0<1 0<2";
  expect_accepted({
      {"packed", "011\n000\n000\n", vee},
      {"reflexive, with a title and a size", "Order matrix\n3\n1 1 1\n0 1 0\n0 0 1\n", vee},
      {"Sage", "[0 1 1]\n[0 0 0]\n[0 0 0]\n", vee},
      {"numpy's print", "[[0. 1. 1.]\n [0. 0. 0.]\n [0. 0. 0.]]\n", vee},
      {"numpy's savetxt",
       "0.0e+00 1.0e+00 1.0e+00\n0.0e+00 0.0e+00 0.0e+00\n0.0e+00 0.0e+00 0.0e+00", vee},
      {"numpy's truth values",
       "[[False  True  True]\n [False False\n  False]\n [False False False]]", vee},
      {"two of those", "[[ True  True]\n [False  True]]", "0<1"},
      {"exponents", "0,1E+00,1e0\n0,0,0\n0,0,0\n", vee},
      {"truth values", "FALSE;TRUE;TRUE\nFALSE;FALSE;FALSE\nFALSE;FALSE;FALSE\n", vee},
      {"nested lists", "[[0,1,1],\n [0,0,0],\n [0,0,0]]", vee},
      {"braces", "{{0,1,1},{0,0,0},{0,0,0}}", vee},
      {"numpy's repr", "array([[0, 1, 1],\n [0, 0, 0],\n [0, 0, 0]])", vee},
      {"pandas' numbers", ",0,1,2\n0,0,1,1\n1,0,0,0\n2,0,0,0\n", vee},
      {"pandas without its index", "0,1,2\n0,1,1\n0,0,0\n0,0,0\n", vee},
      {"named rows in another order", "x,a,b,c\nc,0,0,0\na,0,1,0\nb,0,0,1\n", "a<b b<c"},
      {"named columns", "a b c\n0 1 0\n0 0 0\n0 0 0\n", "a<b c"},
      {"named rows", "a 0 1 0\nb 0 0 0\nc 0 0 0\n", "a<b c"},
      {"two named elements", ",a,b\na,0,1\nb,0,0\n", "a<b"},
      {"also two pairs that say the same", "0 1\n0 0\n", "0<1"},
      {"told to be a matrix", "0 0\n0 0\n", "0 1", {Format::matrix}},
      {"told to be pairs", "0 0\n0 0\n", "0", {Format::pairs}},
      {"one entry", "0\n", "0"},
      {"pairs that end like a matrix", "2 3\n1 2\n0 1\n", "0<1 1<2 2<3"},
      {"pairs of two rows and a header", "from,to\n1,2\n0,1\n", "0<1 1<2"},
      {"pairs of 0 and 1 under a header", "source,target\n0,1\n1,1\n", "0<1"},
      {"pairs of binary words", "00 01\n00 10\n01 11\n10 11\n", "00<01 00<10 01<11 10<11"},
  });
}

TEST(AcceptedInput, Literals) {
  expect_accepted({
      {"JSON dict", "{\n \"0\": [1, 2],\n \"1\": []\n}\n", "0<1 0<2"},
      {"sets and a dict of dicts", "{1: {2}, 3: set()}\n{1: {2: {'w': 1}}, 2: {}}", "1<2 3 / 1<2"},
      {"escapes", R"({"\u00e9\ud83d\ude00": ['a\'b']})", "é😀<a'b"},
      {"brackets in strings", R"({"a}": ["<b"]})", "a}<<b"},
      {"tuples as names", "[((0, 0), (0, 1)), ((0, 1), (1, 1))]", "(0, 0)<(0, 1) (0, 1)<(1, 1)"},
      {"sets as names", "[[{}, {2, 1}], [{1, 2}, {1, 2, 3}]]", "{1, 2}<{1, 2, 3} {}<{1, 2}"},
      {"names as Sage prints them", "[[a, b], [b, c],]", "a<b b<c"},
      {"numpy's pairs", "[[ 1  2]\n [ 2 10]]\n[[1. 2.]]\n[['a b' 'c']\n ['c' 'd']]",
       "1<2 2<10 / 1<2 / a b<c c<d"},
      {"numpy's repr", "array([['a', 'b'],\n       ['b', 'c']], dtype='<U1')", "a<b b<c"},
      {"numpy's scalars", "[(np.str_('a)'), np.float64(2.0)), (np.uint8(2), np.float32(2.5))]",
       "2<2.5 a)<2"},
      {"names that end like numbers", "[(v1, v1.0)]", "v1<v1.0"},
      {"keys like fields, all present", "{'data': ['index'], 'index': []}", "data<index"},
      {"keys like fields, vouched for", "{'data': ['x']}", "data<x", {Format::dict}},
      {"covers of one length", "{'a': ['c', 'd'], 'b': ['c', 'd']}", "a<c a<d b<c b<d"},
      {"FindStat's page", "([(0,1)],2)\n=> 1\n([],1)\n => [1]\n => ? = 3 - 1\n", "0<1 / 0"},
      {"FindStat's download",
       "*****\n* FindStat *\n*****\n-----\nStatistic identifier: St000000\n-----\nCode:\n"
       "def statistic(P):\n    return P.height() < 2\n-----\nStatistic values:\n\n"
       "([],1)      => 1\n([(0,1)],2) => 0\n\n-----\nCreated: May 1, 2020 at 09:00 by A\n"
       "-----\nLast Updated: May 2, 2020 at 09:00 by B\n",
       "0 / 0<1"},
      {"GAP's partial order",
       "[ [ 1, 2, 3 ], [ 2 ], [ 3 ] ]",
       "1<2 1<3",
       {.format = Format::upper_covers, .first_index = 1}},
      {"loops from 0", "[[0], [0, 1], [0, 2]]", "0<1 0<2", {Format::lower_covers}},
      {"edges with data", "[(1, 2, {'w': 3})]", "1<2"},
      {"columns", "{'to': ['b', 'c'], 'from': ['a', 'b']}", "a<b b<c", {Format::pairs}},
      {"records", R"([{"target": "b", "source": "a"}])", "a<b"},
      {"Sage's constructor", "P = Poset(([1, 2, 3], [[1, 2]]), cover_relations=True)", "1<2 3"},
      {"FindStat with values", "# St\n([(0,1)],3) => 2\n([],1) => 1\n", "0<1 2 / 0"},
      {"plain nodes and edges", R"({"nodes": ["a", "b", "z"], "edges": [["a", "b"]]})", "a<b z"},
      {"upper covers", "[[1,2],[],[]]", "0<1 0<2", {Format::upper_covers}},
      {"lower covers", "[[1,2],[],[]]", "1<0 2<0", {Format::lower_covers}},
      {"a dict of lower covers", "{'a': ['b']}", "b<a", {Format::lower_covers}},
      {"lists without covers", "[[], []]", "0 1"},
      {"GAP", "D := Digraph([ [ 1, 2, 3 ], [  ], [  ] ]);;", "1<2 1<3"},
      {"GAP's prompt", "gap> DigraphEdges(D);\n[ [ 1, 2 ], [ 2, 3 ] ]\n", "1<2 2<3"},
      {"Python's prompt", ">>> list(G.edges)\n[(1, 2)]\n", "1<2"},
      {"pairs in braces", "{{2,1},{3,1}}", "2<1 3<1", {Format::pairs}},
      {"one pair a line", "(1, 2)\n# c\n\n('a', 2) # d\n[2, 3]\n", "1<2 2<3 a<2", {Format::pairs}},
      {"title", "My poset:\n[(1, 2)]", "1<2"},
      {"empty", "{}\n[]\n([],0)", " /  / "},
  });
}

TEST(AcceptedInput, SagesPoset) {
  expect_accepted({
      {"three lists of two", "Poset([[1,2],[3,4],[3,4]])", "0<1 0<2 1<3 1<4 2<3 2<4"},
      {"maximal elements left out", "Poset([[1,3],[2],[4]])", "0<1 0<3 1<2 2<4"},
      {"every list", "Poset([[2],[2],[3],[]])", "0<2 1<2 2<3"},
      {"lists of the sorted numbers", "Poset([[9],[9,10],[10],[11,2]])", "11<2 2<9 9<10"},
      {"lists of the sorted strings", "Poset((['x','z'],['y','z'],[]))", "x<z y<z"},
      {"lists of the sorted tuples", "Poset([[(2,0),(1,9)],[(10,0)],[]])",
       "(1, 9)<(2, 0) (2, 0)<(10, 0)"},
      {"told to be pairs", "Poset([[1,2],[3,4],[3,4]])", "1<2 3<4", {Format::pairs}},
      {"two lists are elements and pairs", "Poset([[1,2],[]])", "1 2"},
      {"no elements", "Poset(([], [[1,2],[1,3]]))", "1<2 1<3"},
      {"some elements", "Poset([[7,7], ((1,2),)])", "1<2 7"},
      {"tuples as elements", "Poset([[(0,0),(0,1),(5,5)], [[(0,0),(0,1)]]])",
       "(0, 0)<(0, 1) (5, 5)"},
      {"ranges", "Poset((range(3), [(0,1)]))\nPoset(([1..3], []))", "0<1 2 / 1 2 3"},
      {"a digraph of three edges", "Poset(DiGraph([[1,2],[2,3],[2,4]]))", "1<2 2<3 2<4"},
      {"a lattice", "LatticePoset([[1,2],[3],[3],[]])", "0<1 0<2 1<3 2<3"},
      {"a list of labels", "Poset([[2],[2],[]], ['p','q','r'], facade=False)", "p<r q<r"},
      {"a dict of labels", "Poset(data={1: [2]}, element_labels={2: 'top'})", "1<top"},
      {"options", "Poset({1: [2]}, None, category=FinitePosets(), key='k')", "1<2"},
      {"variables", "E = [1, 2, 5]\n# covers\nR = [[1, 2]]\nPoset((E, R))\n", "1<2 5"},
      {"assignments alone", "A = [(1, 2)]\nB = Poset({3: [4]})\n", "1<2 / 3<4"},
      {"nothing", "Poset()", ""},
      {"edges with labels", "[(0, 1, None), (0, 2, None)]", "0<1 0<2"},
  });
}

TEST(AcceptedInput, OtherAlgebraSystems) {
  const ReadOptions lower_from_one{.format = Format::lower_covers, .first_index = 1};
  expect_accepted({
      {"Macaulay2's relations", "Q = poset {{a,b}, {a,c}};", "a<b a<c"},
      {"told to be pairs", "poset {{a,b}, {a,c}}", "a<b a<c", {Format::pairs}},
      {"Macaulay2's ground set", "poset({a,b,z}, {{a,b}}, AntisymmetryStrategy => \"none\")",
       "a<b z"},
      {"Macaulay2's variables",
       "needsPackage \"Posets\"\nG = {1,2,3}; -- (all\nR = {{1,2}};\nP = poset(G, R)", "1<2 3"},
      {"on one line", "R = {(1,2), (1,3)}; P = poset R", "1<2 1<3"},
      {"Macaulay2's range", "poset(toList(1..3), {{1,2}})", "1<2 3"},
      {"rules", "{1 -> 3, 2->3, -1->-2}", "-1<-2 1<3 2<3"},
      {"lists as names keep their order", "{{1,2} -> {2,1}}", "{1, 2}<{2, 1}"},
      {"Graph", R"(Graph[{a \[DirectedEdge] b, DirectedEdge[b, "c"]}])", "a<b b<c"},
      {"Graph with vertices and options",
       "g = Graph[Range[3], {1 \uF3D5 2},\n VertexLabels -> Placed[\"Name\", Center]];", "1<2 3"},
      {"GAP's ranges", "Digraph([[2 .. 3], [4, 6 .. 6], [], [], [4, 3 .. 3], []])",
       "1<2 1<3 2<4 2<6 5<3 5<4"},
      {"Maple", "{[1,2],[1,3]},4", "1<2 1<3 4"},
      {"lists in braces", "{{}, {}, {1}, {1, 2}}", "1<3 1<4 2<4", lower_from_one},
      {"a size, counted from 1", "([(1,2)],3)", "1<2 3", {.first_index = 1}},
      {"McKay", "3 0\n3 1 12\r\n\n4 3 02 12 13 # N\n", "0 1 2 / 0 1<2 / 0<2 1<2 1<3"},
      {"McKay without covers", "2 0\n", "0 1", {Format::mckay}},
      {"a pair like McKay's line", "2 0\n", "2<0"},
  });
}

TEST(AcceptedInput, NamesMayLookLikeStructures) {
  expect_accepted({
      {"partitions", "{{1},{2}}\n{{1,2}}\n{{3},{4}}\n{{1},{2}} < {{1,2}}",
       "{{1},{2}}<{{1,2}} {{3},{4}}"},
      {"a pair of partitions", "{{1},{2}} {{1,2}}", "{{1},{2}}<{{1,2}}"},
      {"rings", "R < R[x] < R[x,y]", "R<R[x] R[x]<R[x,y]"},
      {"games as names", "chain(2)\nchain(2) < chain(3)", "chain(2)<chain(3)"},
      {"games as a pair", "chain(2),chain(3)", "chain(2)<chain(3)"},
      {"a function's name", "[(poset, matrix), (range, list)]", "poset<matrix range<list"},
      {"a title", "poset (2 elements)\n1 2", "1<2"},
      {"in quotes", "\"{{a,b},{a,c}}\"", "{{a,b},{a,c}}", {Format::relations}},
  });
}

TEST(AcceptedInput, DotLeavesOutWhatThePictureHides) {
  for (const std::string look :
       {"color=white", "color=\"#FFFFFF\"", "color=\"/x11/White\"", "color=transparent",
        "color=none", "color=\"#ff000000\"", "penwidth=0", "penwidth=\"0.0\""}) {
    EXPECT_EQ(outcome_of("digraph { a -> b; a -> c; b -> c [" + look + "] }"), "a<b a<c") << look;
  }
  expect_accepted({
      {"white on black", "digraph { bgcolor=black; a -> b [color=white]; b -> c [color=black] }",
       "a<b c"},
      {"a white axis", "digraph { s [color=white]; t [color=white]; s -> t [color=white]; a -> b }",
       "a<b"},
      {"an axis of one rank", "digraph { s [color=white]; { rank=same; s; a } }", "a"},
      {"all nodes bare",
       "digraph { node [shape=plaintext]; r -> s [style=invis]; a -> b; z -> b [style=invis]\n"
       "{ rank=same; r; a; z } { rank=same; s; b } }",
       "a<b z"},
      {"a bare lone element", "digraph { a -> b; z [shape=none] }", "a<b z"},
  });
}

TEST(AcceptedInput, NamesAreThoseThatTheFileShows) {
  const std::string yed =
      R"(<graphml><graph><node id="n0"><data key="d"><y:ShapeNode><y:NodeLabel hasText="false"/>
<y:NodeLabel>2<y:LabelModel/>
</y:NodeLabel></y:ShapeNode></data></node><node id="x"><data key="d"><y:GenericNode><y:NodeLabel><![CDATA[a
top]]></y:NodeLabel></y:GenericNode></data></node><edge source="n0" target="x"/></graph></graphml>)";
  expect_accepted({
      {"yEd", yed, "2<a top"},
      {"igraph's DOT",
       "/* Created by igraph */\ndigraph {\n 0 [\n name=2\n ];\n 1 [name=0];\n 0 -> 1;\n}", "2<0"},
      {"a key for all",
       R"(<graphml><key id="k" attr.name="name"/><graph><node id="n0"><data key="k">p</data></node></graph></graphml>)",
       "p"},
      {"ids of its own", "digraph { a [name=p]; b [name=q]; a -> b }", "a<b"},
      {"the ids of version 1.0",
       R"x(<graphml><graph><node id="(0,1)"/><node id="&#9;="/></graph></graphml>)x", "\t= (0,1)"},
  });
}

TEST(AcceptedInput, DotChainsUpToTheLimit) {
  for (const std::size_t braces : {0, 1, 20}) {
    std::string text = "digraph {" + std::string(braces, '{') + "x; a0";
    for (std::size_t i = 1; i < 2499 - 3 * braces; ++i) text += fmt::format("->a{}", i);
    const std::string end(braces + 1, '}');
    EXPECT_EQ(reader_of(text + end).next()->poset.names.size(), 2500 - 3 * braces);
    EXPECT_THAT(outcome_of(fmt::format("{}->z{}", text, end)),
                ::testing::HasSubstr("a chain of 2499 nodes at most"));
  }
}

TEST(AcceptedInput, DotAndGraphml) {
  const auto graphml = [](const std::string& graph) { return "<graphml>" + graph + "</graphml>"; };
  expect_accepted({
      {"comments and case",
       "/* a\n } */\n// b\nSTRICT DiGraph \"g\"\n{ a -> \"é }\"; z }\n/* end */", "a<é } z"},
      {"two graphs", "digraph { a -> b }\ndigraph { c }\n", "a<b / c"},
      {"clusters, ports and HTML",
       "digraph { subgraph cluster { a:n -> b }\nb [label=<<b>}</b>>]\n}", "a<b"},
      {"invisible nodes", "digraph { a; x [style=invis]; edge [style=\"invis\"]; x -> a }", "a"},
      {"Sage's labels", "digraph { node_0 [label=p]; node_1 [label=q]; node_0 -> node_1 }", "p<q"},
      {"all arrows backwards", "digraph { edge [dir=back]; a -> b }", "a<b"},
      {"title", "Saved by Ann\ndigraph { a -> b }", "a<b"},
      {"entities, and an edge before its nodes",
       graphml(
           R"(<graph edgedefault="directed"><!-- <x> --><edge source="a&amp;" target="&#233;"/>)"
           R"(<node id="a&amp;"/><node id="é"/><node id='>'/></graph>)"),
       "> a&<é"},
      {"igraph's names",
       graphml(
           R"(<key id="k" for="node" attr.name="name"/><graph edgedefault="undirected">)"
           R"(<node id="n0"><data key="k">p</data></node><node id="n1"><data key="k">q</data></node>)"
           R"(<edge source="n1" target="n0" directed="true"/></graph>)"),
       "q<p"},
  });
}

TEST(AcceptedInput, ElementsComeInOrderOfMentionUnlessAllAreNumbers) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(reader_of("c < a\nb").next()->poset.names, (Names{"c", "a", "b"}));
  EXPECT_EQ(reader_of("10 9\n9 2").next()->poset.names, (Names{"2", "9", "10"}));
  EXPECT_EQ(reader_of("{2: [0], 1: []}").next()->poset.names, (Names{"2", "1", "0"}));
}

TEST(AcceptedInput, SaysWhatItSkipped) {
  const Reading reading = reader_of("My poset\nUpper,Lower\nb,a\n").next()->reading;
  EXPECT_EQ(reading.format, Format::relations);
  EXPECT_EQ(marked(reading.notes), (std::vector<std::string>{"the data starts after line 1",
                                                             "line 2 is a header: Lower < Upper"}));
}

TEST(AcceptedInput, ADigraphKeepsLoopsAndCyclesAndIsNotClosed) {
  for (const std::string text : {"0 < 0 < 1 < 2 < 0", "&Bp_", "{0: [0, 1], 1: [2], 2: [0]}",
                                 "110\n001\n100", "digraph { 0 -> 0 -> 1 -> 2 -> 0 }"}) {
    PosetReader reader = reader_of(text);
    const NamedDigraph graph = reader.parse_digraph(reader.only_record());
    std::string arcs;
    for (Element from = 0; from < graph.names.size(); ++from) {
      for (const Element to : graph.successors[from])
        arcs += graph.names[from] + graph.names[to] + ' ';
    }
    EXPECT_EQ(arcs, "00 01 12 20 ") << text;
  }
}

TEST(AcceptedInput, Graph6) {
  const ReadOptions graph6{Format::graph6};
  expect_accepted({
      {"the example of nauty's formats.txt", ">>graph6<<DQc",
       "0<0-2 0<0-4 1<1-3 2<0-2 3<1-3 3<3-4 4<0-4 4<3-4", graph6},
      {"as geng writes them", ">>graph6<<\n?\n@\nA?\r\nA_\n", " / 0 / 0 1 / 0<0-1 1<0-1", graph6},
  });
}

}  // namespace
}  // namespace pg::testing
