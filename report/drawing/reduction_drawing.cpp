#include "report/drawing/reduction_drawing.hpp"

#include <map>
#include <string_view>
#include <unordered_map>

namespace pg {

ReductionDecorations reduction_decorations(const NamedPoset& input, const Reduction& reduction) {
  // For each name, the last step that took in the element or what replaced it.
  std::unordered_map<std::string_view, std::size_t> last_step;
  for (std::size_t i = reduction.steps.size(); i-- > 0;) {
    const ReductionStep& step = reduction.steps[i];
    std::size_t last = i;
    for (const std::string& name : step.replacement) {
      last = std::max(last, last_step.try_emplace(name, i).first->second);
    }
    for (const std::string& name : step.factor) last_step[name] = last;
  }

  struct Sides {
    std::vector<Element> before, after;
  };
  std::map<std::size_t, Sides> groups;
  const auto sort_into = [&](const NamedPoset& poset, std::vector<Element> Sides::*side) {
    for (Element e = 0; e < poset.names.size(); ++e) {
      const auto step = last_step.find(poset.names[e]);
      if (step != last_step.end()) (groups[step->second].*side).push_back(e);
    }
  };
  sort_into(input, &Sides::before);
  sort_into(reduction.result, &Sides::after);

  // Colours go by position, so the deleted factors come last.
  ReductionDecorations decorations = {{input.names}, {reduction.result.names}};
  for (const bool deleted : {false, true}) {
    for (const auto& [step, sides] : groups) {
      if (sides.after.empty() != deleted) continue;
      decorations.before.factors.push_back(sides.before);
      if (!deleted) decorations.after.factors.push_back(sides.after);
    }
  }
  return decorations;
}

}  // namespace pg
