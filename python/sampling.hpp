// The part of posetgame._core that draws random posets.
#pragma once

#include <pybind11/pybind11.h>

namespace posetgame::python {

void bind_sampling(pybind11::module_& core);

}  // namespace posetgame::python
