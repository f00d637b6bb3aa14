#include "engine/base/version.hpp"

namespace pg {

std::string_view program_version() { return POSETGAME_VERSION; }

}  // namespace pg
