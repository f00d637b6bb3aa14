// Names the formats that are not read. Each could pass for a table of pairs, and lose its arcs.
#include <algorithm>

#include "formats/read/readers.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

struct ForeignFormat {
  std::string_view name;
  Pattern opening;  // ends in the line that shows the format
  std::string_view conversion;
};

std::vector<ForeignFormat> foreign_formats() {
  // pandas prints up to 60 rows above its footer.
  const std::string near_top = R"((?:.*\n){0,70}?\h*)";
  const std::string node = R"((?:(?!\h*#\h*\n).*\n))";  // any line but TGF's "#"
  return {
      {"Matrix Market", Pattern(near_top + "(?i)%+MatrixMarket"),
       "networkx.write_graphml(networkx.DiGraph(scipy.io.mmread(FILE)), NEW)"},
      {"Pajek", Pattern(near_top + R"((?i)\*(network|vertices|arcs|edges)(list)?\b(?!.*[<>*]))"),
       "networkx.write_graphml(networkx.read_pajek(FILE), NEW)"},
      {"GML", Pattern(near_top + R"(graph(?=\s*\[\s*[a-z]+(\s+[\d"]|\s*\[)))"), "gml2gv FILE"},
      {"DIMACS", Pattern(R"((?:c\b.*\n|\s*\n)*+p\h+[a-z]+\h+\d+\h+\d+)"),
       R"(awk '/^p/ {while ($3) print $3--} /^[ae0-9]/ {sub(/^[ae]/, ""); print $1, "<", $2}' FILE)"},
      {"Mermaid", Pattern(near_top + "(graph|flowchart) (T[DB]|BT|LR|RL) *(;|$)"),
       "an editor, leaving only lines such as a --> b"},
      {"TGF",
       Pattern(R"((?:\d+\h+[\p{L}"][^<>\n]*\n){2,}+(?=#.*\n\d+\h+\d+\s)|)"  // ids after labels;
               "(?=" +
               node + R"(++\h*#\s*\n\h*(?:([^\s#]+)\h+(\S+)|\z)))" +            // "#", an edge
               "(?:(?=" + node + R"(*?\h*\1\s)(?=)" + node + R"(*?\h*\2\s))" +  // between nodes,
               R"(|(?![^<>,]*[<>,])(?=[^#]*+#\s*\z)))" + node + "++"),  // or no edge and no sign
       R"(awk '/^ *#/ {e += n || NF == 1; next} {n += NF; print $1, e && NF ? "< " $2 : ""}' FILE)"
       "; or if the line # is only a comment, delete it"},
      {"LGL",
       Pattern(R"(\s*(?!(?:# \D\S*\s+|[\d.]+\s+)*+\z))"  // not comments above numbers,
               R"((?=# )(?![^\n]*(?:\s*#.*)*+\s*\z))"    // nor comments alone:
               R"((?=(?:(?:# \S+|[^\s,;|<>#(\[←-⋿]+(?:\h+-?\d\S*)?)\s*\n)++\z))"),  // tails, heads
       R"(awk '/^#/ {print v = $2; next} NF {print v, "<", $1}' FILE)"},
      {"SciPy's print of a sparse matrix",
       Pattern(near_top + R"((<.* sparse (matrix|array))"  // its heading, or a cell and its value
                          R"(|\([^,\n]+,[^,\n]+\)[ \t:;|]+(True|\(?-?\d[-+.e\d]*(j\)?)?) *$)"
                          R"(|(?<=  )\(\d+, \d+\) -> \d[-+.e\d]*$))"),  // Octave's
       "numpy.savetxt(NEW, A.toarray()), or put a name such as (0, 1) in quotes"},
      // A footer, or rows that a number leads under a header that is indented past it.
      {"pandas' print of a table",
       Pattern(near_top +
               R"((.*\bdtype: \S+|\[\d+ rows x \d+ columns\]|Empty DataFrame) *$|)"
               R"(\s*  (\p{L}.*\n(?=\d+  +\S+ +\S|0  +\S+\n1  )|0( +1)?\n(?=0  .*\n1  .*\n2  )))"),
       "DataFrame.to_csv(NEW)"},
      {"a multiline adjacency list", Pattern(near_top + R"(.* \d+(?=\n(\S+|\(.*\)) \{('.*)?\}$))"),
       "networkx.write_graphml"},
      // Every line is "key: value" or "- item".
      {"YAML",
       Pattern(R"((?:\s*(?:[#%].*|---.*)\n)*+\s*(?!sage: )(?=(?:(?:-(?: .*)?|[#%].*|---|\.\.\.|)"
               R"([^,:<>\t\n(\[{]+:(?: [\[{"'].*| [^:\n]*)?)\n\s*)++\z)\S)"),
       "json.dump(yaml.safe_load(open(FILE)), open(NEW, 'w')), or write a: b, c as a < b, c"},
  };
}

}  // namespace

void refuse_foreign_format(std::string_view head, Location start, const ReadOptions& options) {
  static const std::vector<ForeignFormat> formats = foreign_formats();
  for (const auto& [name, opening, conversion] : formats) {
    // One comment above lone elements looks the same.
    if (name == "LGL" && options.format && std::ranges::count(head, '#') == 1) continue;
    if (const auto lines = opening.match_starting(head))
      start.at(start.line + std::ranges::count(*lines, '\n'))
          .fail("this is {}, which is not read; convert it with {}", name, conversion);
  }
}

}  // namespace pg
