// A census of given posets, of any size and with repeats.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "census/tally.hpp"
#include "engine/solve/stream.hpp"

namespace pg {

// Parses a record, on any thread.
struct RecordParser {
  std::function<Poset(const PosetRecord&)> poset;
  // Optional. The same order in any labelling, if it is small and there is a quicker way to it.
  std::function<std::optional<SmallPoset>(const PosetRecord&)> small = nullptr;
};

// The work of solve_stream that adds each record's poset to the tally if it is in the class, and
// notes the line on which it ends in `last_line`. The arguments must outlive it. It first tries the
// plug-ins, in this play.
decltype(StreamSteps::work) tally_work(Tally& tally, const std::vector<Property>& by,
                                       const PosetClass& where, Play play,
                                       const RecordParser& parse, std::size_t* last_line = nullptr);

}  // namespace pg
