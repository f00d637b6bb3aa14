// Runs the gnuplot on PATH. Both functions throw ResourceError if it is missing or fails.
#pragma once

#include <string>
#include <string_view>

namespace pg {

// What the script writes to stdout.
std::string run_gnuplot(std::string_view script);
// A gnuplot built without cairo does not.
bool gnuplot_writes_pdf();

}  // namespace pg
