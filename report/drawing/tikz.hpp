// Hasse diagrams as a tikzpicture that needs no TikZ library.
#pragma once

#include <string>

#include "report/drawing/drawing.hpp"

namespace pg {

// Scaled down, if need be, to the text of a page. Dots get no colours. Throws InputError if the
// poset is not drawable, or the picture is too large for TeX.
std::string hasse_tikz(const Poset& poset, const Decoration& decoration = {});
// The pictures in frames, as a paragraph that may run over several pages.
std::string gallery_tikz(std::span<const ShownPoset> panels, const std::string& legend);

}  // namespace pg
