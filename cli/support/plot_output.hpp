// The file of --plot, whose ending tells its type.
#pragma once

#include <optional>
#include <string>

#include "cli/support/output.hpp"
#include "report/drawing/line_plot.hpp"

namespace pg::cli {

class PlotOutput {
 public:
  // Make this before any work: it fails at once if the plot could not be drawn or written, or if
  // it would take the place of the command's `table`.
  PlotOutput(const std::string& path, const std::optional<std::string>& table);

  PlotType type() const { return type_; }
  void commit(std::string_view bytes);

 private:
  PlotType type_;
  Output file_;
};

}  // namespace pg::cli
