// The part of posetgame._core that lists the posets of a size.
#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <vector>

namespace posetgame::python {

void bind_listing(pybind11::module_& core);

// A crash would otherwise end Python without a word.
void report_crashes_on_stderr();

// Any kind of options that takes plug-ins.
template <class Options>
Options with_plugins(const std::vector<std::string>& paths) {
  if (!paths.empty()) report_crashes_on_stderr();
  Options options;
  for (const std::string& path : paths) options.plugin(path);
  return options;
}

}  // namespace posetgame::python
