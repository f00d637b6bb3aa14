#pragma once

#include <string>

namespace pg::cli {

// The folder that holds posetgame/plugin.h. It is found from the program's own file, so that a
// prefix can be moved. Throws ResourceError.
std::string include_folder();

}  // namespace pg::cli
