// What this process may use of the machine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace pg {

// The CPUs of the affinity mask, or fewer under a cgroup quota.
int usable_cpus();
// In bytes: the least of the machine's available memory, the cgroup's limit and the rlimits.
std::uint64_t usable_memory();

struct CgroupLimits {
  std::optional<double> cpus;
  std::optional<std::uint64_t> memory;
};

// The tightest limits on this process's cgroups (v1 or v2) and their ancestors. `root` goes before
// the paths /proc and /sys.
CgroupLimits cgroup_limits(const std::string& root = "");

}  // namespace pg
