// CRC-32, to find text that has changed by accident.
#pragma once

#include <boost/crc.hpp>
#include <cstdint>
#include <string_view>

namespace pg {

inline std::uint32_t checksum(std::string_view text) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

}  // namespace pg
