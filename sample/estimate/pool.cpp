#include "sample/estimate/pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "census/store/table_cells.hpp"
#include "formats/option_set.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/strings.hpp"
#include "sample/chain/word_poset.hpp"

namespace pg {
namespace {

std::vector<SampleColumn> columns_of_header(const Row& header, Location place) {
  std::vector<std::string> names = header.filled();
  if (names.size() <= estimate_headings.size() || names[0] != "n" ||
      !std::ranges::equal(std::span(names).last(estimate_headings.size()), estimate_headings)) {
    place.fail("this is not the header of a table of samples");
  }
  names = {names.begin() + 1, names.end() - estimate_headings.size()};
  for (std::string& name : names) {
    if (name == "option_set" || name == "weakly_canonical") std::ranges::replace(name, '_', '-');
  }
  return parse_sample_columns(place.source, names, PropertyCatalogue::of_stored_names());
}

PropertyValue value_in_cell(const SampleColumn& column, std::string_view text, Location place) {
  if (column.kind == SampleColumn::Kind::truth) return parse_truth_cell(text, column.name, place);
  const std::optional<PropertyValue> value =
      column.kind == SampleColumn::Kind::number
          ? signed_cell(text)
          : std::optional<PropertyValue>(parse_option_set(place.source, text).bits());
  if (!value) place.fail("{} is no value of {}", excerpt(text), column.name);
  return *value;
}

double fraction_in_cell(std::string_view text, Location place) {
  const std::optional<double> number = real_number(text);
  if (!number || !(*number >= 0 && *number <= 1)) {
    place.fail("{} is not a number from 0 to 1", excerpt(text));
  }
  return *number;
}

void add_sampled_row(const Row& row, std::span<const SampleColumn> columns, Location place,
                     std::map<int, SampledSize>& sizes) {
  if (row.cells.size() != 1 + columns.size() + estimate_headings.size()) {
    place.fail("this row has {} cells, unlike the header", row.cells.size());
  }
  auto cell = row.cells.begin();
  const int size = parse_count_cell(cell++->text, max_sampled_size, "n", place);
  SampleKey key;
  for (const SampleColumn& column : columns) {
    key.values.push_back(value_in_cell(column, cell++->text, place));
  }
  key.grundy = parse_count_cell(cell[0].text, max_sampled_size, "grundy", place);
  const Share share = {fraction_in_cell(cell[1].text, place),
                       fraction_in_cell(cell[2].text, place)};
  const std::uint64_t samples = parse_count_cell(cell[3].text, most_samples, "samples", place);
  if (samples == 0) place.fail("a share needs samples");

  SampledSize& known = sizes.try_emplace(size, SampledSize{size, samples}).first->second;
  if (known.samples != samples || !known.rows.emplace(std::move(key), share).second) {
    place.fail("this row is of a second run on {} elements; keep each run in its own file", size);
  }
}

// A row that is lost takes at least one sample's share with it.
bool shares_add_up(const SampledSize& estimates) {
  double sum = 0;
  for (const auto& [key, share] : estimates.rows) sum += share.value;
  return std::abs(sum - 1) * static_cast<double>(estimates.samples) < 0.5;
}

// Whether a run is further from the pool than chance could put it.
bool is_outlier(Share own, double samples, double pooled_share) {
  const double variance_of_one = pooled_share * (1 - pooled_share);
  if (samples * variance_of_one < tuning::least_compared_samples) return false;
  const double error = std::max(own.standard_error, std::sqrt(variance_of_one / samples));
  return std::abs(own.value - pooled_share) > tuning::most_errors_from_pool * error;
}

}  // namespace

void SamplePool::add(TextInput input) {
  const Location file = {input.name()};
  const std::string text = input.rest();
  RowReader reader(text, detect_separator(text), file.at(1));
  Row row;
  if (!reader.next(row)) file.fail("the table is empty");
  const std::vector<SampleColumn> columns = columns_of_header(row, reader.place_of(row));
  if (runs_.empty()) columns_ = columns;
  if (sample_header(columns) != sample_header(columns_)) {
    file.fail("its columns are not those of the table before it");
  }
  std::map<int, SampledSize> sizes;
  while (reader.next(row)) add_sampled_row(row, columns_, reader.place_of(row), sizes);
  if (sizes.empty()) file.fail("the table has no rows");

  for (auto& [size, estimates] : sizes) {
    if (!shares_add_up(estimates)) file.fail("the shares on {} elements do not add up to 1", size);
    for (const Run& earlier : runs_[size]) {
      if (estimates.rows.size() == 1 || earlier.estimates != estimates) continue;
      file.fail("its rows on {} elements are those of {}; only different seeds can be pooled", size,
                earlier.source);
    }
    runs_[size].push_back({input.name(), std::move(estimates)});
  }
}

std::vector<SampledSize> SamplePool::estimates() const {
  std::vector<SampledSize> all;
  all.reserve(runs_.size());
  for (const auto& [size, runs] : runs_) all.push_back(pooled(runs));
  return all;
}

SampledSize SamplePool::pooled(const std::vector<Run>& runs) {
  const auto add = [](Share& sum, Share part, double weight) {
    sum.value += weight * part.value;
    sum.standard_error = std::hypot(sum.standard_error, weight * part.standard_error);
  };
  SampledSize pool = {runs[0].estimates.size};
  for (const Run& run : runs) pool.samples += run.estimates.samples;
  for (const Run& run : runs) {
    const double weight = share(run.estimates.samples, pool.samples);
    for (const auto& [key, own] : run.estimates.rows) add(pool.rows[key], own, weight);
  }
  for (const auto& [key, common] : pool.rows) {
    if (key.grundy == 0) add(pool.second_player_wins, common, 1);
    for (const auto& [source, estimates] : runs) {
      const auto found = estimates.rows.find(key);
      const Share own = found != estimates.rows.end() ? found->second : Share{};
      if (!is_outlier(own, static_cast<double>(estimates.samples), common.value)) continue;
      throw CheckError(fmt::format(
          "{}: on {} elements, a share of the Grundy value {} is {:.3g} here but {:.3g} in the "
          "pool; the runs are not of one job",
          source, pool.size, key.grundy, own.value, common.value));
    }
  }
  return pool;
}

}  // namespace pg
