#include "engine/version.hpp"

namespace posetgame {

std::string_view program_version() { return POSETGAME_VERSION; }

}  // namespace posetgame
