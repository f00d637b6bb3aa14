#include "report/drawing/line_plot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <map>

#include "engine/base/errors.hpp"
#include "engine/base/location.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"
#include "report/drawing/gnuplot.hpp"
#include "report/drawing/pdf.hpp"

namespace pg {
namespace {

// The Okabe-Ito colours, which colour-blind readers can tell apart. The points differ too, for
// print in grey.
std::string curve_style(std::size_t index, PlotType type, bool has_bars) {
  constexpr std::array colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                  "#000000", "#e69f00", "#56b4e9"};
  constexpr std::array point_types = {7, 5, 9, 13, 11, 6, 4, 8, 12, 10};
  return fmt::format(
      "with {} lc rgb '{}' pt {} ps {} dt {}", has_bars ? "yerrorlines lw 1" : "linespoints lw 2",
      colours[index % colours.size()], point_types[index % point_types.size()],
      (type == PlotType::svg ? 0.7 : 0.45) / (has_bars ? 2 : 1), 1 + index / colours.size());
}

// Within single quotes gnuplot takes everything as text, but a quote and the end of the line.
std::string gnuplot_string(std::string_view label) {
  constexpr std::size_t most_characters = 70;
  const std::string_view shown = first_characters(label, most_characters);
  std::string text = "'";
  for (const char c : shown)
    text.append(c == '\'' ? 2 : 1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
  return text + (shown == label ? "'" : "...'");
}

// The title, and under it the subtitle in lines that fit.
std::string heading_of(const LinePlot& plot) {
  constexpr std::size_t longest_line = 64;
  std::vector<std::string> lines;
  for (const std::string_view word : split(plot.subtitle, " ")) {
    if (lines.empty() || lines.back().size() + word.size() >= longest_line) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  std::string heading = gnuplot_string(plot.title);
  for (const std::string& line : lines) heading += R"(."\n".)" + gnuplot_string(line);
  return heading;
}

struct Panel {
  std::vector<std::string> clauses;  // of the command `plot`
  double most_y = 1;
};

struct PlotData {
  std::string blocks;
  std::map<int, Panel> panels;  // never empty
  std::size_t least_x = std::numeric_limits<std::size_t>::max();
  std::size_t most_x = 0;
};

PlotData plot_data(const LinePlot& plot, PlotType type) {
  PlotData data;
  for (std::size_t i = 0; i < plot.curves.size(); ++i) {
    const LinePlot::Curve& curve = plot.curves[i];
    std::string lines;
    double most_y = 0;
    const double unit = plot.scale == LinePlot::Scale::percentage ? 100 : 1;
    const bool has_bars = !curve.errors.empty();
    for (std::size_t point = 0; point < curve.points.size(); ++point) {
      const auto [x, value] = curve.points[point];
      if (plot.scale == LinePlot::Scale::count && value == 0) {
        if (!lines.empty() && !lines.ends_with("\n\n")) lines += '\n';  // a break in the line
        continue;
      }
      const double y = unit * value;
      const double bar = has_bars ? unit * curve.errors[point] : 0;
      data.least_x = std::min(data.least_x, x);
      data.most_x = std::max(data.most_x, x);
      most_y = std::max(most_y, y + bar);
      lines += has_bars ? fmt::format("{} {} {}\n", x, y, bar) : fmt::format("{} {}\n", x, y);
    }
    if (lines.empty()) continue;
    data.blocks += fmt::format("$curve{} << END\n{}END\n", i, lines);
    Panel& panel = data.panels[curve.panel];
    panel.most_y = std::max(panel.most_y, most_y);
    panel.clauses.push_back(fmt::format("$curve{} {} title {} noenhanced", i,
                                        curve_style(panel.clauses.size(), type, has_bars),
                                        gnuplot_string(curve.label)));
  }
  if (data.panels.empty()) {
    data.least_x = 0;
    data.panels[0].clauses.emplace_back("-1 notitle");  // bare axes
  }
  return data;
}

// Every range is explicit, since gnuplot cannot scale an axis to a single point.
std::string panel_commands(LinePlot::Scale scale, const PlotData& data, Panel panel) {
  const std::size_t most_x_tics = data.panels.size() > 1 ? 9 : 18;
  std::string commands = fmt::format("set xrange [{} - 0.4:{} + 0.4]\nset xtics {}\n", data.least_x,
                                     data.most_x, 1 + (data.most_x - data.least_x) / most_x_tics);
  if (scale == LinePlot::Scale::count) {
    const int powers = std::max(2, static_cast<int>(std::log10(panel.most_y)) + 1);
    commands += fmt::format(
        "set logscale y\nset format y '10^{{%T}}'\nset ytics {}\nunset mytics\n"
        "set yrange [0.7:1e{}]\nset key inside left top\n",
        powers > 8 ? 100 : 10, powers);
  } else if (scale == LinePlot::Scale::speedup) {
    commands +=
        fmt::format("set xrange [0:{}]\nset xtics {}\nset yrange [0:{}]\nset key inside left top\n",
                    1.04 * data.most_x, std::bit_ceil((data.most_x + 11) / 12),
                    1.04 * std::max<double>(data.most_x, panel.most_y));
    panel.clauses.emplace_back("x lc rgb '#777777' dt 2 title 'ideal'");
  } else {
    commands += fmt::format("set format y '%g%%'\nset yrange [0:{}]\nset key outside right top\n",
                            1.04 * panel.most_y);
  }
  return commands + fmt::format("plot {}\n", fmt::join(panel.clauses, ", "));
}

// A PDF is as wide as the text of a paper, so that its letters need no scaling.
std::string terminal_command(PlotType type, std::size_t panel_rows) {
  if (type == PlotType::pdf) {
    return fmt::format("set terminal pdfcairo size 13cm,{}cm font 'sans-serif,10' linewidth 0.6\n",
                       panel_rows == 1 ? 7.5 : 12.5);
  }
  return fmt::format(
      "set terminal svg size 760,{} dynamic font 'sans-serif,13' background rgb 'white' "
      "name 'plot'\n",
      panel_rows == 1 ? 420 : 720);
}

std::string gnuplot_script(const LinePlot& plot, PlotType type) {
  const PlotData data = plot_data(plot, type);
  const bool single = data.panels.size() == 1;
  const std::size_t rows = (data.panels.size() + 1) / 2;
  std::string script = "set encoding utf8\n" + data.blocks + terminal_command(type, rows);
  script += fmt::format(
      "set xlabel '{}'\nset ylabel '{}'\nset key Left reverse samplen 2\n"
      "set border 3\nset tics out nomirror scale 0.5\nset grid ytics lt 1 lc rgb '#e4e4e4'\n",
      plot.x_label, plot.y_label);
  script += single ? "set" : fmt::format("set multiplot layout {},2", rows);
  script += fmt::format(" title {}{} noenhanced\n", heading_of(plot), single ? "" : R"(."\n ")");
  for (const auto& [number, panel] : data.panels) script += panel_commands(plot.scale, data, panel);
  return single ? script : script + "unset multiplot\n";
}

}  // namespace

std::string plot_file(const LinePlot& plot, PlotType type) {
  std::string file = run_gnuplot(gnuplot_script(plot, type));
  if (!contains(file, type == PlotType::svg ? "</svg>" : "%%EOF")) {
    throw ResourceError("gnuplot failed to draw a plot: its output is incomplete");
  }
  return type == PlotType::svg ? file : undated_pdf(std::move(file));
}

}  // namespace pg
