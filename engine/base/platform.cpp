#include "engine/base/platform.hpp"

#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#include <xlocale.h>
#else
#include <malloc.h>
#include <sys/syscall.h>
#endif

namespace pg {

std::optional<double> double_in_c_locale(const std::string& text) {
  static auto* const c_locale = ::newlocale(LC_ALL_MASK, "C", nullptr);
  char* end = nullptr;
  errno = 0;
  const double value = ::strtod_l(text.c_str(), &end, c_locale);
  const bool out_of_range = errno == ERANGE && (value == 0 || std::isinf(value));
  return *end != '\0' || out_of_range ? std::nullopt : std::optional(value);
}

void limit_malloc_arenas([[maybe_unused]] int count) {
#ifdef M_ARENA_MAX
  ::mallopt(M_ARENA_MAX, count);
#endif
}

#ifdef __APPLE__

std::filesystem::path program_file() {
  std::uint32_t size = 0;
  ::_NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  ::_NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.c_str());
}

char** environment_entries() { return *::_NSGetEnviron(); }

long this_task_id() { return 0; }

bool task_lingers(long /*id*/) { return false; }

#else

std::filesystem::path program_file() { return std::filesystem::canonical("/proc/self/exe"); }

char** environment_entries() { return environ; }

long this_task_id() { return ::syscall(SYS_gettid); }

bool task_lingers(long id) { return ::syscall(SYS_tgkill, ::getpid(), id, 0) == 0; }

#endif

}  // namespace pg
