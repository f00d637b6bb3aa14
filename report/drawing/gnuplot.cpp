#include "report/drawing/gnuplot.hpp"

#include "report/drawing/picture_program.hpp"

namespace pg {

std::string run_gnuplot(std::string_view script) {
  return output_of({"gnuplot", "gnuplot", "--default-settings"}, script);  // no startup files
}

bool gnuplot_writes_pdf() {
  return run_gnuplot("set print '-'\nprint GPVAL_TERMINALS\n").find(" pdfcairo ") !=
         std::string::npos;
}

}  // namespace pg
