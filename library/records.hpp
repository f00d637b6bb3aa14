// A list of posets as the input of the engine's stream.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

#include "engine/solve/stream.hpp"
#include "library/bridge.hpp"

namespace posetgame::v1 {

// Each record's line is its poset's index, which a memory limit then names.
inline void stream_indices(std::size_t count, const decltype(pg::StreamSteps::work)& work,
                           const pg::SolveOptions& options, const pg::RunControl& control) {
  std::size_t next = 0;
  const auto next_record = [&]() -> std::optional<pg::PosetRecord> {
    if (next == count) return std::nullopt;
    return pg::PosetRecord{{}, next++};
  };
  const auto work_or_blame = [&](const pg::PosetRecord& record, const pg::SolveOptions& share,
                                 const pg::RunControl& each) {
    try {
      return work(record, share, each);
    } catch (const pg::ResourceError& error) {
      throw pg::ResourceError(fmt::format("posets[{}]: {}", record.line, error.what()));
    }
  };
  pg::RunControl knowing_total = control;
  knowing_total.on_progress = [&](pg::Progress now) {
    if (now.things == "posets") now.total = static_cast<double>(count);
    control.report(now);
  };
  pg::solve_stream({next_record, work_or_blame}, options, knowing_total);
}

}  // namespace posetgame::v1
