// The script carries its data, and goes to gnuplot's stdin. No shell and no named file is involved.
#include "report/gnuplot.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <limits>
#include <system_error>

#include "engine/base/atomic_file.hpp"
#include "engine/base/errors.hpp"

namespace pg {
namespace {

[[noreturn]] void fail_to_plot(std::string_view what, int error) {
  throw ResourceError(fmt::format("{}: {}", what, std::generic_category().message(error)));
}

// A nameless file stands in for each pipe, so that neither process can block the other.
class Spool {
 public:
  Spool() {
    if (file_ == nullptr) fail_to_plot("cannot make a temporary file for gnuplot", errno);
  }
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool() { std::fclose(file_); }

  int descriptor() const { return ::fileno(file_); }

  void fill(std::string_view text) const {
    if (!write_fully(descriptor(), text)) fail_to_plot("cannot write gnuplot's script", errno);
    ::lseek(descriptor(), 0, SEEK_SET);
  }

  std::string text() const {
    std::string text;
    std::rewind(file_);
    for (int c = std::fgetc(file_); c != EOF; c = std::fgetc(file_)) text += static_cast<char>(c);
    return text;
  }

 private:
  std::FILE* file_ = std::tmpfile();
};

std::string run_gnuplot(std::string_view script) {
  const std::array<Spool, 3> streams;  // stdin, stdout, stderr
  streams[0].fill(script);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) {
    ::posix_spawn_file_actions_adddup2(&actions, streams[i].descriptor(), i);
  }
  std::string program = "gnuplot";
  std::string no_startup_files = "--default-settings";
  const std::array<char*, 3> arguments = {program.data(), no_startup_files.data(), nullptr};
  pid_t child = 0;
  const int error =
      ::posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail_to_plot("the report needs gnuplot on PATH, and cannot run it", error);

  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  std::string svg = streams[1].text();
  if (status != 0 || svg.find("</svg>") == std::string::npos) {
    throw ResourceError("gnuplot failed to draw a plot: " + streams[2].text().substr(0, 300));
  }
  return svg;
}

// The Okabe-Ito colours, which colour-blind readers can tell apart; each round has other points.
std::string curve_style(std::size_t index) {
  constexpr std::array colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                  "#e69f00", "#56b4e9", "#000000"};
  constexpr std::array point_types = {7, 5, 9, 13, 11, 6, 4, 8, 12, 10};
  return fmt::format("with linespoints lw 2 lc rgb '{}' pt {} ps 0.6 dt {}",
                     colours[index % colours.size()], point_types[index % point_types.size()],
                     1 + index / colours.size());
}

// Within single quotes gnuplot takes everything as text, but a quote and the end of the line.
std::string label_text(std::string_view label) {
  std::string text;
  for (const char c : label)
    text.append(c == '\'' ? 2 : 1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
  return text;
}

std::string gnuplot_script(const LinePlot& plot) {
  const bool counts = plot.scale == LinePlot::Scale::count;
  std::size_t least_x = std::numeric_limits<std::size_t>::max();
  std::size_t most_x = 0;
  double most_y = 1;
  std::string script;
  std::vector<std::string> drawn;
  for (const LinePlot::Curve& curve : plot.curves) {
    std::string data;
    for (const auto& [x, value] : curve.points) {
      if (counts && value == 0) {
        if (!data.empty() && !data.ends_with("\n\n")) data += '\n';  // a break in the line
        continue;
      }
      const double y = plot.scale == LinePlot::Scale::percentage ? 100 * value : value;
      least_x = std::min(least_x, x);
      most_x = std::max(most_x, x);
      most_y = std::max(most_y, y);
      data += fmt::format("{} {}\n", x, y);
    }
    if (data.empty()) continue;
    script += fmt::format("$curve{} << END\n{}END\n", drawn.size(), data);
    drawn.push_back(fmt::format("$curve{} {} title '{}' noenhanced", drawn.size(),
                                curve_style(drawn.size()), label_text(curve.label)));
  }
  if (drawn.empty()) {
    least_x = 0;
    drawn.emplace_back("-1 notitle");  // bare axes
  }

  // Every range is explicit, since gnuplot cannot scale an axis to a single point.
  script += fmt::format(
      "set terminal svg size 760,420 dynamic font 'sans-serif,13' background rgb 'white' "
      "name 'plot'\n"
      "set title '{}' font ',15'\nset xlabel '{}'\nset ylabel '{}'\n"
      "set key outside right top Left reverse samplen 2\n"
      "set border 3\nset tics out nomirror\nset grid ytics lt 1 lc rgb '#e4e4e4'\n"
      "set xrange [{} - 0.4:{} + 0.4]\nset xtics {}\n",
      plot.title, plot.x_label, plot.y_label, least_x, most_x, 1 + (most_x - least_x) / 18);
  if (counts) {
    script += fmt::format(
        "set logscale y\nset format y '10^{{%T}}'\nset ytics 10\nunset mytics\n"
        "set yrange [0.7:1e{}]\n",
        std::floor(std::log10(most_y)) + 1);
  } else if (plot.scale == LinePlot::Scale::speedup) {
    script += fmt::format(
        "set logscale xy 2\nset xtics 2\nset ytics 2\nset key below\n"
        "set xrange [{} / 1.1:{} * 1.1]\nset yrange [*:{} * 1.1]\n",
        least_x, most_x, std::max<double>(most_x, most_y));
    drawn.emplace_back("x lc rgb '#999999' dt 2 title 'ideal'");
  } else {
    script += fmt::format("set format y '%g%%'\nset yrange [0:{}]\n", 1.04 * most_y);
  }
  return script + fmt::format("plot {}\n", fmt::join(drawn, ", "));
}

}  // namespace

std::string plot_svg(const LinePlot& plot) { return run_gnuplot(gnuplot_script(plot)); }

}  // namespace pg
