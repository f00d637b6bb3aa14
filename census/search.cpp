#include "census/search.hpp"

#include "census/lister.hpp"
#include "census/unit_solver.hpp"
#include "enumerate/unit_pipeline.hpp"

namespace pg {
namespace {

struct Searcher {
  std::unique_ptr<UnitSolver> counter;
  Lister lister{Method::fast, {}};
};

struct SearchResult {
  std::vector<SmallPoset> found;
  std::uint64_t examined = 0;
};

}  // namespace

// Counting is much faster than listing, so a batch is listed only if it has the set.
std::vector<SmallPoset> posets_with_option_set(
    int size, OptionMask set, std::size_t limit,
    const std::function<void(std::uint64_t examined)>& on_progress) {
  std::atomic<bool> enough = limit == 0;
  const auto search = [&](Searcher& searcher, const UnitBatch& batch) {
    SearchResult result;
    bool has_set = false;
    for (const auto& [key, counts] : searcher.counter->solve(batch, enough)) {
      result.examined += counts.posets;
      has_set |= key.options == set;
    }
    const ListVisitor collect = [&](const ListedPoset& listed) {
      if (listed.options == set) result.found.push_back(listed.poset);
      return result.found.size() < limit && !enough;
    };
    for (const WorkUnit& unit : batch) {
      if (!has_set || !searcher.lister.for_each(unit.root, size, collect)) break;
    }
    return result;
  };

  SearchResult all;
  const auto take = [&](const UnitBatch& /*batch*/, const SearchResult& result) {
    all.found.insert(all.found.end(), result.found.begin(), result.found.end());
    all.examined += result.examined;
    if (on_progress) on_progress(all.examined);
    if (all.found.size() < limit) return;
    all.found.resize(limit);
    enough = true;
  };
  UnitSource source(size);
  run_units(
      source, {unit_weight_limit(size), 8}, enough,
      [&] { return Searcher{make_unit_solver({size}, size)}; }, search, take);
  return all.found;
}

}  // namespace pg
