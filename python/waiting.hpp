// Runs a call of the library while Python waits for it, so that Ctrl-C can end any call.
#pragma once

#include <pybind11/pybind11.h>

#include <functional>
#include <memory>
#include <optional>
#include <posetgame/runner.hpp>
#include <utility>

namespace posetgame::python {

// (threads, bytes of memory, a function for progress or None); empty for the defaults.
using Control = pybind11::tuple;

// The work gets a thread of its own, while this one releases the GIL, and runs Python's signal
// handlers and the function for progress. If either raises, the work is asked to stop. Some cannot,
// such as nauty and Graphviz, and is left to finish unheard. So it must own all that it uses, and
// none of that may be a Python object.
void wait_for(std::function<void(const Runner&)> work, const Control& control);

template <class Work>
auto result_of(Work work, const Control& control = Control()) {
  using Result = std::invoke_result_t<Work&, const Runner&>;
  const auto result = std::make_shared<std::optional<Result>>();
  wait_for([result, work = std::move(work)](
               const Runner& runner) mutable { result->emplace(work(runner)); },
           control);
  return std::move(**result);
}

// Work that is `brief`, a few milliseconds at most, is spared the thread.
template <class Work>
auto result_of(bool brief, Work work, const Control& control = Control()) {
  return brief ? work(Runner()) : result_of(std::move(work), control);
}

// For loops that hold the GIL.
inline void check_signals() {
  if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
}

}  // namespace posetgame::python
