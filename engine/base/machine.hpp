// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace pg {

// The CPUs of the affinity mask, or fewer under a cgroup quota.
int usable_cpus();
// In bytes: the least of the machine's available memory, the cgroup's limit and the rlimits.
std::uint64_t usable_memory();
// The bytes that may still be mapped, under `ulimit -v` and `ulimit -d`; none if neither is set.
std::optional<std::uint64_t> mappable_memory();
// How many more threads, up to `wanted`, can live at once. It starts them to find out, since the
// limits on a user's or a cgroup's tasks count other processes too.
int startable_threads(int wanted, std::size_t stack_bytes);

struct CgroupLimits {
  std::optional<double> cpus;
  std::optional<std::uint64_t> memory;
};

// The tightest limits on this process's cgroups (v1 or v2) and their ancestors. `root` goes before
// the paths /proc and /sys.
CgroupLimits cgroup_limits(const std::string& root = "");

}  // namespace pg
