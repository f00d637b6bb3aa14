#pragma once

#include <cstddef>
#include <string>

namespace pg {

// The text of one poset of a stream, not yet parsed.
struct PosetRecord {
  std::string text;
  std::size_t line = 0;
};

}  // namespace pg
