#include "cli/support/plugin_option.hpp"

#include <unistd.h>

#include <cstdlib>

#include "engine/base/atomic_file.hpp"
#include "engine/property/plugin_call.hpp"

namespace pg::cli {
namespace {

// Every file is whole at any moment, so it is safe just to leave.
void end_after_crash(std::string_view message) {
  write_fully(STDERR_FILENO, ::isatty(STDERR_FILENO) != 0 ? "\r\033[Kposetgame: " : "posetgame: ");
  write_fully(STDERR_FILENO, message);
  write_fully(STDERR_FILENO, "\n");
  std::_Exit(1);
}

}  // namespace

void PluginOption::declare(Command command) {
  command.texts("--plugin", "FILE", paths,
                "A shared object whose functions posetgame_property_NAME become properties; may be "
                "repeated");
}

PropertyCatalogue PluginOption::load() const {
  if (!paths.empty()) report_plugin_crashes(end_after_crash);
  return PropertyCatalogue(paths);
}

}  // namespace pg::cli
