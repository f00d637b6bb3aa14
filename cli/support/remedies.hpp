// The settings that messages from below suggest, as this program's options.
#pragma once

#include <string>

#include "engine/base/message.hpp"

namespace pg::cli {

// "give --format csv", where the library says "give the format csv".
std::string with_options(const Message& message);

}  // namespace pg::cli
