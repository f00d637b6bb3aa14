#include "engine/base/machine.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <tbb/info.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <mutex>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "engine/base/platform.hpp"

namespace pg {
namespace {

template <class Number>
void tighten(std::optional<Number>& limit, Number found) {
  if (found > 0 && (!limit || found < *limit)) limit = found;
}

// A missing file, and "max" or -1 for no limit, leave the limits as they are.
void read_cgroup_folder(const std::string& folder, CgroupLimits& limits) {
  double quota = 0;
  double period = 0;
  if (std::ifstream(folder + "/cpu.max") >> quota >> period ||
      (std::ifstream(folder + "/cpu.cfs_quota_us") >> quota &&
       std::ifstream(folder + "/cpu.cfs_period_us") >> period)) {
    if (period > 0) tighten(limits.cpus, quota / period);
  }
  for (const char* file : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"}) {
    std::uint64_t bytes = 0;
    if (std::ifstream(folder + file) >> bytes) tighten(limits.memory, bytes);
  }
}

std::optional<std::uint64_t> bytes_listed(const char* path, std::string_view key) {
  std::ifstream file(path);
  std::uint64_t kibibytes = 0;
  for (std::string word; file >> word;) {
    if (word == key && file >> kibibytes) return kibibytes * 1024;
  }
  return std::nullopt;
}

std::uint64_t available_memory() {
  return bytes_listed("/proc/meminfo", "MemAvailable:")
      .value_or(static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE));
}

// Not a std::thread, whose stack is as large as `ulimit -s`.
struct TrialThread {
  std::mutex* gate = nullptr;
  pthread_t handle{};
  long id = 0;

  static void* wait_at_gate(void* self) {
    auto& thread = *static_cast<TrialThread*>(self);
    thread.id = this_task_id();
    const std::lock_guard pass(*thread.gate);
    return nullptr;
  }
};

}  // namespace

// Each line is "number:controllers:path"; v2 has no controllers. A container sees its own cgroup at
// the mount point, where the walk up the path ends.
CgroupLimits cgroup_limits(const std::string& root) {
  CgroupLimits limits;
  std::ifstream file(root + "/proc/self/cgroup");
  for (std::string number, controllers, path; std::getline(file, number, ':') &&
                                              std::getline(file, controllers, ':') &&
                                              std::getline(file, path);) {
    std::string folder = root + "/sys/fs/cgroup/";
    folder += controllers;
    const std::size_t mount_length = folder.size();
    folder += path.starts_with('/') ? path : "/";
    for (;; folder.resize(folder.rfind('/'))) {
      read_cgroup_folder(folder, limits);
      if (folder.size() <= mount_length) break;
    }
  }
  return limits;
}

int usable_cpus() {
  const double cpus = tbb::info::default_concurrency();
  return static_cast<int>(std::min(cpus, std::ceil(cgroup_limits().cpus.value_or(cpus))));
}

std::uint64_t usable_memory() {
  std::optional<std::uint64_t> bytes = cgroup_limits().memory;
  tighten(bytes, available_memory());
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) == 0) tighten<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes.value_or(0);
}

std::optional<std::uint64_t> mappable_memory() {
  std::optional<std::uint64_t> bytes;
  for (const auto& [resource, key] : {std::pair{RLIMIT_AS, "VmSize:"}, {RLIMIT_DATA, "VmData:"}}) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const std::uint64_t used = bytes_listed("/proc/self/status", key).value_or(0);
    tighten<std::uint64_t>(bytes, limit.rlim_cur > used ? limit.rlim_cur - used : 1);
  }
  return bytes;
}

int startable_threads(int wanted, std::size_t stack_bytes) {
  std::mutex gate;
  std::vector<TrialThread> threads(wanted, {&gate});
  pthread_attr_t attributes;
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setstacksize(&attributes, stack_bytes);
  int started = 0;
  gate.lock();
  for (TrialThread& thread : threads) {
    if (::pthread_create(&thread.handle, &attributes, TrialThread::wait_at_gate, &thread) != 0)
      break;
    ++started;
  }
  gate.unlock();
  ::pthread_attr_destroy(&attributes);
  for (int i = 0; i < started; ++i) {
    ::pthread_join(threads[i].handle, nullptr);
    while (task_lingers(threads[i].id)) std::this_thread::yield();
  }
  return started;
}

}  // namespace pg
