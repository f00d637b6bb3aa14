// Lets the caller of a reader act while a pipe has nothing to read, however deep in the reader, and
// wherever in a record, that happens.
#pragma once

#include <functional>

namespace pg {

// While it lives, a read on this thread that has to wait calls `action` first, and then several
// times a second. An exception from the action ends the read, and the reader is of no more use.
class OnSilentInput {
 public:
  explicit OnSilentInput(std::function<void()> action);
  OnSilentInput(const OnSilentInput&) = delete;
  OnSilentInput& operator=(const OnSilentInput&) = delete;
  ~OnSilentInput();

 private:
  std::function<void()> outer_;
};

// A reader calls this before each read().
void await_input(int descriptor);
// The same for what has no descriptor, such as the end of a process.
void await(const std::function<bool()>& has_happened);

}  // namespace pg
