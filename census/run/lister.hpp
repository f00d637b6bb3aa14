// The posets of a work unit that meet some conditions, on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "census/conditions.hpp"
#include "census/kernel/kernel.hpp"
#include "census/run/block_walk.hpp"
#include "engine/base/run_control.hpp"
#include "enumerate/visit.hpp"
#include "enumerate/work_units.hpp"

namespace pg {

class Lister {
 public:
  // The fast method gives least labellings, and the other does so if asked. The arguments must
  // outlive the lister.
  Lister(int size, Method method, bool least_labellings, const Conditions& conditions,
         const RunControl& control);

  // Both return the number of the class's posets below the root, whatever their games.
  std::uint64_t list(const SmallPoset& root, const PosetVisitor& visit);
  std::uint64_t count_class(const SmallPoset& root);

 private:
  std::uint64_t list_block(const PosetVisitor& visit);

  int size_;
  Method method_;
  bool least_labellings_;
  const Conditions* conditions_;
  const RunControl* control_;
  NautyGenerator nauty_;
  OrderlyTree tree_;
  std::optional<BlockWalk> walk_;   // if the method is fast, and there are grandparents
  std::unique_ptr<Kernel> kernel_;  // if, besides, the conditions concern the game
  std::vector<bool> wanted_sets_;
  std::vector<Grandchild> found_;
};

}  // namespace pg
