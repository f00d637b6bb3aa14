#include "theory/reduce/step_log.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/errors.hpp"
#include "formats/text/strings.hpp"

namespace pg {

StepLog::StepLog(const NamedPoset& start) : prefix_("r"), elements_(start.names.size()) {
  std::set<std::size_t> lengths_taken;
  for (const std::string& name : start.names) {
    const std::size_t length = name.find_first_not_of('r');
    if (length != name.npos && is_digit(name[length]) && contains(name, ".")) {
      lengths_taken.insert(length);
    }
  }
  while (lengths_taken.contains(prefix_.size())) prefix_ += 'r';
}

const ReductionStep& StepLog::add(ReductionStep step, std::size_t new_elements) {
  names_ += step.factor.size() + new_elements;
  if (names_ > most_names_in_steps) {
    throw ResourceError(fmt::format(
        "the first {} steps name over {} elements, which is the limit; reduce a factor by itself",
        steps_.size() + 1, most_names_in_steps));
  }
  for (std::size_t e = 0; e < new_elements; ++e) {
    step.replacement.push_back(fmt::format("{}{}.{}", prefix_, steps_.size() + 1, e));
  }
  elements_ -= step.factor.size() - new_elements;
  step.elements_left = elements_;
  return steps_.emplace_back(std::move(step));
}

}  // namespace pg
