// The ways in which work fails. Each message is one line: where, what was found, what is allowed.
#pragma once

#include <memory>
#include <stdexcept>

#include "engine/base/message.hpp"

namespace pg {

// A self-check failed, or a search found nothing. Exit status 1.
struct CheckError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Bad usage or bad input. Exit status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Message& message)
      : std::runtime_error(message.text()), message_(std::make_shared<Message>(message)) {}

  // what(), with its remedies as data. Whoever adds to the error starts from this.
  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // shared, so that copying cannot throw
};

// A file that cannot be opened, which is bad input too.
struct UnreadableFile : InputError {
  UnreadableFile(const Message& message, int number) : InputError(message), error_number(number) {}
  int error_number;  // errno
};

// A resource limit or an I/O failure. Exit status 3.
struct ResourceError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace pg
