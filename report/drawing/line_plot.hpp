// Line plots, drawn by gnuplot.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace pg {

// Only the subtitle and the curves' labels may hold users' text.
struct LinePlot {
  struct Curve {
    std::string label;
    std::vector<std::pair<std::size_t, double>> points;
    int panel = 0;  // curves are drawn together if they agree in this; at most four panels
    std::vector<double> errors{};  // none, or for each point how far its bar reaches each way
  };
  // A percentage's points are fractions of 1. A count's axis is logarithmic, and a zero is a gap.
  // A speed-up has the ideal line.
  enum class Scale { percentage, count, speedup };

  std::string title;
  std::string x_label;
  std::string y_label;
  Scale scale = Scale::count;
  std::vector<Curve> curves;
  std::string subtitle{};
};

enum class PlotType { svg, pdf };

// Throws ResourceError if gnuplot is missing or fails.
std::string plot_file(const LinePlot& plot, PlotType type);

}  // namespace pg
