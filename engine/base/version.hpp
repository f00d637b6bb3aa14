#pragma once

#include <string_view>

namespace pg {

std::string_view program_version();

}  // namespace pg
