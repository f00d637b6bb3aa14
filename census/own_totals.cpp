#include "census/own_totals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <sstream>

#include "engine/base/checksum.hpp"
#include "enumerate/known_counts.hpp"

namespace pg {
namespace {

// The example is left out, since it is checked by solving it.
std::uint32_t checksum_of_row(const CensusTable& table, const CensusRow& row,
                              std::string_view scope) {
  std::set<std::string> properties;
  for (std::size_t i = 0; i < table.by.size(); ++i) {
    properties.insert(fmt::format("{}={}", name_of(table.by[i]), row.properties[i]));
  }
  return checksum(fmt::format("{},{},{},{},{},{},{}", row.size, fmt::join(properties, " "),
                              to_string(row.option_set), row.posets, row.connected, row.labelled,
                              scope));
}

}  // namespace

bool has_published_totals(const CensusTable& table, std::size_t largest) {
  const auto reaches = [&](const std::optional<Sequence>& sequence) {
    return sequence && largest < sequence->terms.size();
  };
  const KnownTotals& known = known_totals(table.where);
  return reaches(known.posets) && reaches(known.connected) &&
         (!table.labelled || reaches(known.labelled));
}

std::string own_totals(const CensusTable& table, std::size_t largest) {
  const std::string scope = fmt::format("{},{}", table.where.text(), name_of(table.play));
  PosetCounts sum;
  std::uint32_t checksums = 0;  // modulo 2^32
  for (const CensusRow& row : table.rows) {
    sum.add(row);
    checksums += checksum_of_row(table, row, scope);
  }
  return fmt::format("largest={} rows={} posets={} connected={}{} checksum={:08x}", largest,
                     table.rows.size(), sum.posets, sum.connected,
                     table.labelled ? fmt::format(" labelled={}", sum.labelled) : "", checksums);
}

std::string fault_in_own_totals(const CensusTable& table) {
  std::istringstream stated(table.totals);
  std::size_t largest = 0;
  std::istringstream(table.totals.substr(table.totals.find('=') + 1)) >> largest;
  std::istringstream found(own_totals(table, largest));
  for (std::string word; found >> word;) {
    std::string claim = "nothing more";
    stated >> claim;
    if (claim == word) continue;
    return fmt::format("its column totals has {}, but its rows give {}", claim, word);
  }
  return {};
}

}  // namespace pg
