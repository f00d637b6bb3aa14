#include "census/count/modules.hpp"

namespace pg {

// Less the last element, a module is one of the poset before, or empty.
void list_modules(const SmallPoset& poset, std::vector<Module>& modules) {
  modules.clear();
  for (int e = 0; e < poset.size; ++e) {
    const SmallSet row = poset.below[e];
    const std::size_t count = modules.size();
    for (std::size_t m = 0; m < count; ++m) {
      const Module module = modules[m];
      if (module.is_up_set && (row & ~module.members) == module.below) {
        modules.push_back({static_cast<SmallSet>(module.members | bit(e)), module.below, true});
      }
      const Mask met = row & module.members;
      if (met == 0) continue;
      modules[m].is_up_set = false;
      if (met != module.members || std::has_single_bit(met)) modules[m].members = 0;
    }
    std::erase_if(modules, [](const Module& module) { return module.members == 0; });
    modules.push_back({static_cast<SmallSet>(bit(e)), row, true});
  }
}

}  // namespace pg
