#include "report/sampled/sample_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "census/run/census.hpp"
#include "census/run/table_check.hpp"

namespace pg {
namespace {

// The shares of smaller sizes swing so widely that they would flatten the rest.
constexpr std::size_t usual_least_exact_size = 7;

std::string sampled_scope(const PosetClass& where, Play play, bool labelled) {
  return fmt::format("{} posets{}{}, in {} play", labelled ? "labelled" : "unlabelled",
                     where.has_conditions() ? " with " : "", where.text(), name_of(play));
}

LinePlot::Curve exact_win_curve(const SampleJob& job, const CensusTable& table,
                                std::size_t least_size) {
  struct Wins {
    Count second_player = 0;
    Count all = 0;
  };
  std::map<std::size_t, Wins> by_size;
  for (const CensusRow& row : table.rows) {
    if (row.size < least_size || !job.conditions.game.are_met_by(row.option_set, table.play)) {
      continue;
    }
    const Count posets = job.labelled ? row.labelled : row.posets;
    by_size[row.size].all += posets;
    if (value_of(row.option_set, table.play) == 0) by_size[row.size].second_player += posets;
  }
  LinePlot::Curve curve = {"exact", {}};
  for (const auto& [size, wins] : by_size) {
    curve.points.emplace_back(size, share(wins.second_player, wins.all));
  }
  return curve;
}

}  // namespace

CensusTable census_to_plot(const SampleJob& job, const RunControl& control) {
  return census_table({.max_size = std::min(job.most_size, tuning::largest_plotted_census),
                       .labelled = job.labelled,
                       .where = job.conditions.posets,
                       .play = job.solving.play},
                      control);
}

void check_census_to_plot(const CensusTable& table, const SampleJob& job,
                          const RunControl& control) {
  if (table.where != job.conditions.posets || table.play != job.solving.play ||
      (job.labelled && !table.labelled)) {
    throw InputError(
        fmt::format("the census counts {}, but the samples are of {}",
                    sampled_scope(table.where, table.play, table.labelled && job.labelled),
                    sampled_scope(job.conditions.posets, job.solving.play, job.labelled)));
  }
  check_table(table, Coverage::all_posets, control);
}

LinePlot sample_plot(const SampleJob& job, const CensusTable& exact,
                     std::span<const SampledSize> sampled) {
  LinePlot::Curve estimates = {"sampled", {}};
  std::size_t least_size = usual_least_exact_size;
  for (const SampledSize& each : sampled) {
    least_size = std::min<std::size_t>(least_size, each.size);
    estimates.points.emplace_back(each.size, each.second_player_wins.value);
    estimates.errors.push_back(2 * each.second_player_wins.standard_error);
  }
  return {"Second-player wins",
          "elements",
          "share of the posets",
          LinePlot::Scale::percentage,
          {exact_win_curve(job, exact, least_size), estimates},
          fmt::format("Of {}{}; bars of two errors",
                      sampled_scope(job.conditions.posets, job.solving.play, job.labelled),
                      job.conditions.game.empty() ? "" : ", under conditions on the game")};
}

}  // namespace pg
