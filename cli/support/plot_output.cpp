#include "cli/support/plot_output.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "engine/base/errors.hpp"
#include "report/drawing/gnuplot.hpp"

namespace pg::cli {
namespace {

PlotType checked_plot_type(const std::string& path, const std::optional<std::string>& table) {
  const auto place = [](const std::string& name) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name));
  };
  const bool pdf = path.ends_with(".pdf");
  if (!(pdf || path.ends_with(".svg")) || (table && place(path) == place(*table))) {
    throw InputError(
        fmt::format("--plot: '{}' is not a file of its own that ends in .svg or .pdf", path));
  }
  // The question fails by itself if there is no gnuplot at all.
  if (!gnuplot_writes_pdf() && pdf) {
    throw ResourceError("--plot: this gnuplot cannot write PDF; give a name that ends in .svg");
  }
  return pdf ? PlotType::pdf : PlotType::svg;
}

}  // namespace

PlotOutput::PlotOutput(const std::string& path, const std::optional<std::string>& table)
    : type_(checked_plot_type(path, table)), file_(path, Output::Parts::none, "--plot") {}

void PlotOutput::commit(std::string_view bytes) {
  file_.write(bytes);
  file_.commit();
}

}  // namespace pg::cli
