#include "engine/base/machine.hpp"

#include <gtest/gtest.h>

#include <map>

#include "tests/support/program.hpp"

namespace pg {
namespace {

CgroupLimits limits_with_files(const std::map<std::string, std::string>& files) {
  const testing::Scratch root;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root.path() / name).parent_path());
    root.write(name, text);
  }
  return cgroup_limits(root.path());
}

TEST(Machine, TakesTheTightestLimitsOfACgroupAndItsAncestors) {
  const CgroupLimits limits = limits_with_files({{"proc/self/cgroup", "0::/job/step\n"},
                                                 {"sys/fs/cgroup/job/step/cpu.max", "max 100000\n"},
                                                 {"sys/fs/cgroup/job/step/memory.max", "max\n"},
                                                 {"sys/fs/cgroup/job/cpu.max", "250000 100000\n"},
                                                 {"sys/fs/cgroup/job/memory.max", "2000\n"},
                                                 {"sys/fs/cgroup/memory.max", "3000\n"}});
  EXPECT_EQ(limits.cpus, 2.5);
  EXPECT_EQ(limits.memory, 2000);
}

TEST(Machine, ReadsVersionOneAsAContainerSeesIt) {
  const CgroupLimits limits =
      limits_with_files({{"proc/self/cgroup", "5:memory:/docker/1\n3:cpu,cpuacct:/docker/1\n"},
                         {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
                         {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
                         {"sys/fs/cgroup/memory/memory.limit_in_bytes", "4096\n"}});
  EXPECT_EQ(limits.cpus, 0.5);
  EXPECT_EQ(limits.memory, 4096);
}

TEST(Machine, FindsNoLimitWhereThereIsNone) {
  const CgroupLimits limits =
      limits_with_files({{"proc/self/cgroup", "3:cpu:/\n"},
                         {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
                         {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}});
  EXPECT_FALSE(limits.cpus);
  EXPECT_FALSE(limits.memory);
  EXPECT_FALSE(limits_with_files({}).cpus);
  EXPECT_GE(usable_cpus(), 1);
  EXPECT_GT(usable_memory(), 1 << 20);
}

}  // namespace
}  // namespace pg
