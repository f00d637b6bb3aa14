// A census of given posets, of any size and with repeats.
#pragma once

#include <functional>
#include <vector>

#include "census/tally.hpp"
#include "engine/solve/stream.hpp"

namespace pg {

// Parses a record, on any thread.
using RecordParser = std::function<Poset(const PosetRecord&)>;

// The work of solve_stream that adds each record's poset to the tally if it is in the class, and
// notes the line on which it ends in `last_line`. The arguments must outlive it.
decltype(StreamSteps::work) tally_work(Tally& tally, const std::vector<Property>& by,
                                       const PosetClass& where, const RecordParser& parse,
                                       std::size_t* last_line = nullptr);

}  // namespace pg
