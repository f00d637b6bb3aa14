// Writes a poset in any format, so that PosetReader gives it back without being told the format;
// only lists of covers need that. Formats that number their elements drop the names.
#pragma once

#include <string>

#include "engine/poset/poset.hpp"
#include "formats/read/format.hpp"

namespace pg {

// The text ends with a newline. Throws InputError for a name that the format cannot hold.
std::string write_poset(const NamedPoset& poset, Format format);

}  // namespace pg
