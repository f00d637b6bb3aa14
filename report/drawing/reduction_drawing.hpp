// What the drawings before and after a reduction show: a factor and its replacement share a colour.
#pragma once

#include "report/drawing/drawing.hpp"
#include "theory/reduce/reduction.hpp"

namespace pg {

struct ReductionDecorations {
  Decoration before;
  Decoration after;
};

// Factors that later steps take in are coloured as one.
ReductionDecorations reduction_decorations(const NamedPoset& input, const Reduction& reduction);

}  // namespace pg
