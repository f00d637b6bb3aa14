#include "report/plots.hpp"

#include <fmt/format.h>

#include "report/gnuplot.hpp"
#include "report/report.hpp"

namespace pg {
namespace {

constexpr const char* size_axis = "elements, n";

// Both shares swing with the parity of n, so each parity has a curve. The empty poset is left out.
LinePlot share_plot(const CensusSummary& summary, const std::string& title,
                    PosetCounts OutcomeCounts::*outcome) {
  LinePlot plot{title,
                size_axis,
                "share of posets",
                LinePlot::Scale::percentage,
                {{"even n", {}}, {"odd n", {}}}};
  for (const auto& [size, counts] : summary.sizes) {
    if (size == 0) continue;
    plot.curves[size % 2].points.emplace_back(size,
                                              share((counts.*outcome).posets, counts.all.posets));
  }
  return plot;
}

LinePlot grundy_plot(const CensusSummary& summary) {
  constexpr std::size_t most_curves = 4;
  LinePlot plot{"Grundy values at the largest sizes",
                "Grundy value",
                "share of posets",
                LinePlot::Scale::percentage,
                {}};
  for (auto entry = summary.sizes.rbegin();
       entry != summary.sizes.rend() && plot.curves.size() < most_curves; ++entry) {
    const auto& [size, counts] = *entry;
    LinePlot::Curve curve{fmt::format("n = {}", size), {}};
    for (Nimber grundy = 0; grundy <= counts.by_grundy.rbegin()->first; ++grundy) {
      curve.points.emplace_back(grundy, share(counts.with_grundy(grundy), counts.all.posets));
    }
    plot.curves.push_back(curve);
  }
  return plot;
}

LinePlot distinct_sets_plot(const CensusSummary& summary) {
  LinePlot plot{"Distinct option sets",
                size_axis,
                "option sets",
                LinePlot::Scale::count,
                {{"at size n", {}}, {"first seen at n", {}}}};
  for (const auto& [size, counts] : summary.sizes) {
    plot.curves[0].points.emplace_back(size, counts.by_option_set.size());
    plot.curves[1].points.emplace_back(size, counts.new_option_sets);
  }
  return plot;
}

LinePlot sets_plot(const CensusSummary& summary, const std::string& title,
                   Count SetSummary::AtSize::*count) {
  LinePlot plot{title, size_axis, "posets", LinePlot::Scale::count, {}};
  for (const NimberSet& set : sets_with_values_up_to(largest_plotted_value)) {
    if (!summary.sets.contains(set)) continue;
    LinePlot::Curve curve{to_string(set), {}};
    for (const auto& [size, counts] : summary.sizes) {
      curve.points.emplace_back(size, static_cast<double>(summary.sets.at(set).at(size).*count));
    }
    plot.curves.push_back(curve);
  }
  return plot;
}

}  // namespace

ReportPlots report_plots(const CensusSummary& summary) {
  return {
      {"second_player_wins", plot_svg(share_plot(summary, "Poset games that the second player wins",
                                                 &OutcomeCounts::second_player_wins))},
      {"weakly_canonical",
       plot_svg(share_plot(summary, "Weakly canonical posets", &OutcomeCounts::weakly_canonical))},
      {"grundy", plot_svg(grundy_plot(summary))},
      {"distinct_sets", plot_svg(distinct_sets_plot(summary))},
      {"option_sets", plot_svg(sets_plot(summary, "Posets on n elements, by option set",
                                         &SetSummary::AtSize::posets))},
      {"running_totals", plot_svg(sets_plot(summary, "Posets on at most n elements, by option set",
                                            &SetSummary::AtSize::running_total))}};
}

}  // namespace pg
