// Runs a call of the library while Python waits for it, so that Ctrl-C can end any call.
#pragma once

#include <pybind11/pybind11.h>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <posetgame/runner.hpp>
#include <string>
#include <utility>
#include <vector>

namespace posetgame::python {

// (threads, bytes of memory, a function for progress or None); empty for the defaults.
using Control = pybind11::tuple;

// Sentences that the library's threads leave for the waiting one.
class Notes {
 public:
  void put(std::string text);
  // Calls `listener` with the bytes of each that it has not had yet.
  void tell(const pybind11::function& listener);

 private:
  std::mutex mutex_;
  std::vector<std::string> unheard_;
};

// The work gets a thread of its own, while this one releases the GIL, and runs Python's signal
// handlers and the function for progress. If either raises, the work is asked to stop. Some cannot,
// such as nauty, and is left to finish unheard. So it must own all that it uses, and
// none of that may be a Python object.
// Work that saves itself at a stop is always waited for. `meanwhile` runs here, with the GIL.
struct Waiting {
  bool work_saves_itself = false;
  std::function<void()> meanwhile = [] {};
};

void wait_for(std::function<void(const Runner&)> work, const Control& control,
              const Waiting& waiting);

// For Py_AtExit. The library's static objects are about to be destroyed, so the work of daemon
// threads, and any that was left to finish, is stopped and waited for.
void end_all_calls();

template <class Work>
auto result_of(Work work, const Control& control = Control(), const Waiting& waiting = {}) {
  using Result = std::invoke_result_t<Work&, const Runner&>;
  const auto result = std::make_shared<std::optional<Result>>();
  wait_for([result, work = std::move(work)](
               const Runner& runner) mutable { result->emplace(work(runner)); },
           control, waiting);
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
