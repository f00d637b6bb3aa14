#include "census/run/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "census/tuning.hpp"
#include "engine/property/plugin_property.hpp"
#include "formats/digraph6.hpp"

namespace pg {
namespace {

// The methods label their examples differently.
CensusRows counts_alone(const CensusRows& rows) {
  std::map<RowKey, RowCounts> sums;
  for (const CensusRow& row : rows) {
    RowCounts& sum = sums[row];
    sum = {sum.posets + row.posets, sum.connected + row.connected, sum.labelled + row.labelled};
  }
  CensusRows sorted;
  for (const auto& [key, counts] : sums) sorted.push_back({key, counts});
  return sorted;
}

// The methods label a poset differently, so the likeliest fault is a plug-in's. Throws if it is.
void blame_labellings(const std::vector<Property>& plugins, const Grandchildren& block, Play play) {
  constexpr int copies = 100;
  for (const Property& plugin : plugins) {
    for (const Form form : forms) {
      block.for_each(form, [&](int a, int b) {
        const SmallPoset poset = block.poset(block.grandchild(form, a, b));
        value_in_labellings(*plugin.definition().plugin, poset, play, copies);
      });
    }
  }
}

[[noreturn]] void refuse_sample(const SmallPoset& node, const CensusRows& fast,
                                const CensusRows& plain, bool has_plugins) {
  const auto [ours, theirs] = std::mismatch(fast.begin(), fast.end(), plain.begin(), plain.end());
  const bool ours_first =
      theirs == plain.end() || (ours != fast.end() && ours->key() < theirs->key());
  const RowKey& key = ours_first ? *ours : *theirs;
  throw CheckError(fmt::format(
      "THE CENSUS IS WRONG: among the posets on {} elements that extend {}, the {} kernel and "
      "nauty with the plain solver differ on those with the option set {}; suspect {}this machine "
      "or this build",
      key.size, to_digraph6(node), instruction_set(), to_string(key.option_set),
      has_plugins ? "a plug-in that keeps something from call to call, " : ""));
}

}  // namespace

Audit::Audit(double percent) : percent_(percent), credit_(tuning::first_audit_credit) {}

Auditor::Auditor(Audit& audit, const CensusJob& job, int size)
    : audit_(audit), job_(job), size_(size), nauty_(Pruning(job.where, size)) {}

std::int64_t Auditor::lap() {
  const Clock::time_point start = std::exchange(since_, Clock::now());
  return std::chrono::nanoseconds(since_ - start).count();
}

bool Auditor::is_due() {
  const double percent = audit_.percent_;
  if (percent >= 100) return true;
  blocks_to_pass_ = tuning::blocks_between_looks;
  if (percent <= 0) return false;
  const double earned = static_cast<double>(lap()) * std::min(percent / (100 - percent), 1e4);
  return (audit_.credit_ += static_cast<std::int64_t>(earned)) > 0;
}

void Auditor::check(const SolvedBlock& solved, const RunControl& control) {
  if (!fast_) {
    fast_ = make_counter(job_, size_);
    plain_ = std::make_unique<PlainCounter>(job_, size_);
  }
  const SolvedTree& node = solved.node;
  const Grandchildren& block = solved.block;
  fast_->count(solved);
  const CensusRows fast = counts_alone(fast_->take_rows());

  // The blocks share out all ranks, so that a row that was wrongly pruned would show.
  const RowList& rows = node.tree().rows();
  const Rank least = block.first() == 0 ? 0 : rows.rank(block.first());
  const Rank most = rows.rank(std::min(block.first() + block_size, rows.size())) - 1;
  for (const Mask row : nauty_.least_rows(node.poset(), least, most)) {
    plain_->count_below(node.poset().with(row), control);
  }
  const CensusRows plain = counts_alone(plain_->take_rows());
  if (fast != plain) {
    const std::vector<Property> plugins = plugins_among(job_.by, job_.where);
    blame_labellings(plugins, block, job_.play);
    refuse_sample(node.poset(), fast, plain, !plugins.empty());
  }

  for (const CensusRow& row : plain) agreed_ += row.posets;
  if ((audit_.credit_ -= lap()) > 0) blocks_to_pass_ = 0;
}

}  // namespace pg
