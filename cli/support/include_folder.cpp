#include "cli/support/include_folder.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/platform.hpp"

namespace pg::cli {

std::string include_folder() {
  const std::filesystem::path program = program_file();
  // In a build folder or the Python package, and then under a prefix.
  for (const char* const step : {"include", POSETGAME_BIN_TO_INCLUDE}) {
    const std::filesystem::path folder = (program.parent_path() / step).lexically_normal();
    if (exists(folder / "posetgame/plugin.h")) return folder;
  }
  throw ResourceError(
      fmt::format("--include-dir: posetgame/plugin.h is not installed with {}", program.string()));
}

}  // namespace pg::cli
