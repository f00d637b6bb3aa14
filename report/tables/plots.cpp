#include "report/tables/plots.hpp"

#include <fmt/format.h>

#include "report/tables/scope_text.hpp"

namespace pg {
namespace {

using Sizes = std::map<std::size_t, SizeSummary>;

constexpr const char* size_axis = "elements, n";

// Both shares swing with the parity of n, so each parity has a curve. The empty poset is left out.
LinePlot share_plot(const Sizes& sizes, const std::string& title,
                    PosetCounts OutcomeCounts::*outcome) {
  LinePlot plot{title,
                size_axis,
                "share of posets",
                LinePlot::Scale::percentage,
                {{"even n", {}}, {"odd n", {}}}};
  for (const auto& [size, counts] : sizes) {
    if (size == 0 || counts.all.posets == 0) continue;
    plot.curves[size % 2].points.emplace_back(size,
                                              share((counts.*outcome).posets, counts.all.posets));
  }
  return plot;
}

LinePlot grundy_plot(const Sizes& sizes) {
  constexpr std::size_t most_curves = 4;
  LinePlot plot{"Grundy values at the largest sizes",
                "Grundy value",
                "share of posets",
                LinePlot::Scale::percentage,
                {}};
  for (auto entry = sizes.rbegin(); entry != sizes.rend() && plot.curves.size() < most_curves;
       ++entry) {
    const auto& [size, counts] = *entry;
    if (counts.all.posets == 0) continue;
    LinePlot::Curve curve{fmt::format("n = {}", size), {}};
    for (Nimber grundy = 0; grundy <= counts.by_grundy.rbegin()->first; ++grundy) {
      curve.points.emplace_back(grundy, share(counts.with_grundy(grundy), counts.all.posets));
    }
    plot.curves.push_back(curve);
  }
  return plot;
}

LinePlot distinct_sets_plot(const Sizes& sizes) {
  LinePlot plot{"Distinct option sets",
                size_axis,
                "option sets",
                LinePlot::Scale::count,
                {{"at size n", {}}, {"first seen at n", {}}}};
  for (const auto& [size, counts] : sizes) {
    plot.curves[0].points.emplace_back(size, counts.by_option_set.size());
    plot.curves[1].points.emplace_back(size, counts.new_option_sets);
  }
  return plot;
}

// Single values, pairs with 0, other pairs, and larger sets: at most five curves together.
int panel_of(const NimberSet& set) {
  if (set.size() == 2) return set.contains(0) ? 1 : 2;
  return set.size() == 1 ? 0 : 3;
}

struct SetCurve {
  NimberSet set;
  int panel;
  const SetSummary* counts;
};

std::vector<SetCurve> sets_to_plot(const CensusSummary& summary, const Shown& shown) {
  constexpr int curves_a_panel = 5;
  const bool chosen = !shown.sets.empty();
  std::vector<SetCurve> curves;
  for (const NimberSet& set : chosen ? std::vector(shown.sets.begin(), shown.sets.end())
                                     : sets_with_values_up_to(largest_plotted_value)) {
    if (!summary.sets.contains(set)) continue;
    const int panel = chosen ? static_cast<int>(curves.size()) / curves_a_panel : panel_of(set);
    curves.push_back({set, panel, &summary.sets.at(set)});
  }
  return curves;
}

LinePlot sets_plot(const Sizes& sizes, const std::vector<SetCurve>& sets, const std::string& title,
                   Count SetSummary::AtSize::*count) {
  LinePlot plot{title, size_axis, "posets", LinePlot::Scale::count, {}};
  for (const auto& [set, panel, counts] : sets) {
    LinePlot::Curve curve{to_string(set), {}, panel};
    for (const auto& [size, at_size] : sizes) {
      curve.points.emplace_back(size, static_cast<double>(counts->at(size).*count));
    }
    plot.curves.push_back(curve);
  }
  return plot;
}

}  // namespace

std::map<std::string, LinePlot> report_plots(const ReportSubject& subject, const Shown& shown) {
  Sizes sizes = subject.summary.sizes;
  std::erase_if(sizes, [&](const auto& size) { return !shown.has_size(size.first); });
  const std::vector<SetCurve> sets = sets_to_plot(subject.summary, shown);
  std::map<std::string, LinePlot> plots = {
      {"second_player_wins", share_plot(sizes, "Poset games that the second player wins",
                                        &OutcomeCounts::second_player_wins)},
      {"weakly_canonical",
       share_plot(sizes, "Weakly canonical posets", &OutcomeCounts::weakly_canonical)},
      {"grundy", grundy_plot(sizes)},
      {"distinct_sets", distinct_sets_plot(sizes)},
      {"option_sets",
       sets_plot(sizes, sets, "Posets on n elements, by option set", &SetSummary::AtSize::posets)},
      {"running_totals", sets_plot(sizes, sets, "Posets on at most n elements, by option set",
                                   &SetSummary::AtSize::running_total)}};
  for (auto& [name, plot] : plots) {
    if (!subject.summary.is_of_all_posets_in_normal_play()) {
      plot.subtitle = scope_text(subject.summary.where, subject.summary.play);
    }
    if (!subject.complete) plot.subtitle += " Not a complete census.";
    if (subject.caveat())
      plot.subtitle += fmt::format(" Not checked from n = {} on.", subject.sure_sizes);
  }
  return plots;
}

}  // namespace pg
