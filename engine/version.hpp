#pragma once

#include <string_view>

namespace posetgame {

std::string_view program_version();

}  // namespace posetgame
