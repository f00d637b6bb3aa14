// Lists or counts the posets of one size that meet some conditions, on all threads.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "census/lister.hpp"

namespace pg {

struct Selection {
  int size = 0;
  Method method = Method::fast;
  Shard shard{};
  std::vector<std::function<bool(const SmallPoset&)>> on_poset{};
  std::vector<std::function<bool(OptionMask)>> on_options{};
};

struct SelectedBatch {
  std::uint64_t examined = 0;
  std::uint64_t selected = 0;
  std::string lines;
};

// `spell` turns each selected poset, in nauty's canonical labelling, into a line; without it they
// are only counted. `take` gets the batches one at a time, in an order that no thread affects.
void select_posets(const Selection& selection,
                   const std::function<std::string(const SmallPoset&)>& spell,
                   const std::function<void(const SelectedBatch&)>& take);

}  // namespace pg
