// Fuzzes the checkpoint parser, also behind a correct checksum, which no mutation would find.
#include <fmt/format.h>

#include <boost/crc.hpp>

#include "census/store/checkpoint_text.hpp"
#include "tests/fuzz/harness.hpp"

namespace pg::testing {

void try_input(const std::string& bytes) {
  const std::string body = bytes.substr(0, bytes.rfind("crc32 "));
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  const std::string text =
      checkpoint_text(parse_checkpoint("in", body + fmt::format("crc32 {:08x}\n", crc.checksum())));
  require(checkpoint_text(parse_checkpoint("in", text)) == text, "saving changes the state");
  parse_checkpoint("in", bytes);
}

}  // namespace pg::testing
