// The engine's reader, giving public posets.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/poset_reader.hpp"
#include "library/bridge.hpp"

namespace posetgame::v1 {

struct Reader {
  static Reader of_file(const std::string& path, const ReadOptions& options);
  static Reader of_text(std::string_view text, const ReadOptions& options);

  Poset parse(const pg::PosetRecord& record) const;
  Poset only() const { return parse(input->only_record()); }

  std::shared_ptr<pg::PosetReader> input;
  bool reversed = false;
};

}  // namespace posetgame::v1
