// Hasse diagrams as a tikzpicture that needs no TikZ library.
#pragma once

#include <string>

#include "report/drawing/drawing.hpp"

namespace pg {

// Scaled down, if need be, to the text of a page. Dots get no colours. Throws InputError if the
// poset is not drawable, or the picture is too large for TeX.
std::string hasse_tikz(const Poset& poset, const Decoration& decoration = {});

}  // namespace pg
