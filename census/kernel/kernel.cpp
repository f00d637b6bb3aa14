// Compiles the kernel once for each instruction set, and picks one at run time (Highway).
#include "census/kernel/kernel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "enumerate/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "census/kernel/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "census/kernel/block-inl.hpp"

#if HWY_ONCE
namespace pg {
namespace {

const std::vector<std::int64_t>& available_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

HWY_EXPORT(make_vector_kernel);
HWY_EXPORT(target_name);

std::unique_ptr<Kernel> make_kernel() { return HWY_DYNAMIC_DISPATCH(make_vector_kernel)(); }

std::string instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const std::int64_t target : available_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

void choose_instruction_set(std::string_view name) {
  for (const std::int64_t target : available_targets()) {
    if (name == hwy::TargetName(target)) return hwy::SetSupportedTargetsForTest(target);
  }
  throw InputError(fmt::format("'{}' is not an instruction set of this CPU; use one of {}", name,
                               fmt::join(instruction_sets(), ", ")));
}

}  // namespace pg
#endif
