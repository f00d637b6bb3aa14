// The posets of a work unit that meet some conditions, on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "census/count/block_solver.hpp"
#include "census/run/block_walk.hpp"
#include "census/run/selection.hpp"
#include "engine/base/run_control.hpp"
#include "enumerate/visit.hpp"

namespace pg {

class Lister {
 public:
  // The option set is 0 if the lister had no need of it.
  using Visitor = std::function<void(const SmallPoset&, OptionMask)>;

  // The fast method gives least labellings. The arguments must outlive the lister.
  Lister(const Selection& selection, SelectionCursor::Keep keep, const RunControl& control);

  // Both return the number of the class's posets below the root, whatever their games.
  std::uint64_t list(const SmallPoset& root, const Visitor& visit);
  std::uint64_t count_class(const SmallPoset& root);

 private:
  struct Found {
    SmallSet row_of_y;
    OptionMask options;
  };

  std::uint64_t list_block(const Visitor& visit);

  const Selection* selection_;
  const RunControl* control_;
  bool least_labellings_;
  NautyGenerator nauty_;
  OrderlyTree tree_;
  std::vector<bool> wanted_sets_;      // empty if no poset need be solved
  std::optional<BlockWalk> walk_;      // if the method is fast, and there are grandparents
  std::optional<BlockSolver> solver_;  // if, besides, they must be solved
  std::array<std::vector<Found>, block_size> found_;  // by the lane of x
};

}  // namespace pg
