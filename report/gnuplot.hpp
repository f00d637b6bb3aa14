// Line plots, drawn as SVG by the gnuplot on PATH.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace pg {

// Only the curves' labels may hold users' text.
struct LinePlot {
  struct Curve {
    std::string label;
    std::vector<std::pair<std::size_t, double>> points;
  };
  // A percentage's points are fractions of 1. A count's axis is logarithmic, and a zero is a gap.
  // A speed-up has two logarithmic axes, and the ideal line.
  enum class Scale { percentage, count, speedup };

  std::string title;
  std::string x_label;
  std::string y_label;
  Scale scale = Scale::count;
  std::vector<Curve> curves;
};

// Throws ResourceError if gnuplot is missing or fails.
std::string plot_svg(const LinePlot& plot);

}  // namespace pg
