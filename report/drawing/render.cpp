// Graphviz runs as a program. As a library it would keep Pango's font thread in this process, and a
// forked child would wait for ever on that thread, which it does not inherit.
#include "report/drawing/render.hpp"

#include <unistd.h>

#include <cmath>
#include <iomanip>
#include <limits>
#include <locale>
#include <sstream>

#include "engine/base/errors.hpp"
#include "report/drawing/pdf.hpp"
#include "report/drawing/picture_program.hpp"

namespace pg {
namespace {

// The build's own dot comes first, since a batch job or a notebook may not have it on PATH.
std::string run_dot(const std::string& dot, const std::string& type) {
  const char* const file = ::access(POSETGAME_DOT, X_OK) == 0 ? POSETGAME_DOT : "dot";
  return output_of({"Graphviz's dot", file, "-T" + type}, dot);
}

// Graphviz gives inches to five digits, which is good for a tenth of a point.
double read_points(std::istream& plain) {
  double inches = 0;
  plain >> inches;
  return std::round(inches * 720) / 10;
}

Place read_place(std::istream& plain) { return {read_points(plain), read_points(plain)}; }

void skip_name(std::istream& plain) {
  std::string name;
  plain >> std::quoted(name);
}

}  // namespace

// The lines are "node NAME X Y WIDTH HEIGHT LABEL ..." and "edge TAIL HEAD COUNT X Y X Y ...".
GraphLayout lay_out_dot(const std::string& dot) {
  std::istringstream plain(run_dot(dot, "plain"));
  plain.imbue(std::locale::classic());
  GraphLayout layout;
  for (std::string kind; plain >> kind;
       plain.ignore(std::numeric_limits<std::streamsize>::max(), '\n')) {
    if (kind == "stop") return layout;
    if (kind == "node") {
      skip_name(plain);
      layout.nodes.push_back({read_place(plain), read_points(plain), read_points(plain)});
      skip_name(plain);
    } else if (kind == "edge") {
      skip_name(plain);
      skip_name(plain);
      std::size_t count = 0;
      plain >> count;
      for (Place& point : layout.edges.emplace_back(count)) point = read_place(plain);
    }
  }
  throw ResourceError("Graphviz's dot gave a layout that cannot be read");
}

std::string render_dot(const std::string& dot, const std::string& type) {
  std::string file = run_dot(dot, type);
  return type == "pdf" ? undated_pdf(std::move(file)) : file;
}

}  // namespace pg
