// The ways in which work fails. Each message is one line: where, what was found, what is allowed.
#pragma once

#include <stdexcept>

namespace pg {

// A self-check failed, or a search found nothing. Exit status 1.
struct CheckError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Bad usage or bad input. Exit status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A resource limit or an I/O failure. Exit status 3.
struct ResourceError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace pg
