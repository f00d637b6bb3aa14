// Line plots, drawn as SVG by the gnuplot on PATH.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace pg {

// Titles and labels enter gnuplot's script, so they must not hold users' text.
struct LinePlot {
  struct Curve {
    std::string label;
    std::vector<std::pair<std::size_t, double>> points;
  };
  // A percentage's points are fractions of 1. A count's axis is logarithmic, and a zero is a gap.
  enum class Scale { percentage, count };

  std::string title;
  std::string x_label;
  std::string y_label;
  Scale scale = Scale::count;
  std::vector<Curve> curves;
};

// Throws ResourceError if gnuplot is missing or fails.
std::string plot_svg(const LinePlot& plot);

}  // namespace pg
