#include "engine/base/budget.hpp"

#include <fmt/format.h>
#include <sys/mman.h>

#include <cstdlib>

#include "engine/base/machine.hpp"
#include "engine/base/tuning.hpp"

namespace pg {

std::uint64_t default_memory_limit() {
  static const std::uint64_t limit = usable_memory() / 4 * 3;
  return limit;
}

std::string bytes_text(double bytes) {
  if (bytes < 1024) return fmt::format("{:.0f} bytes", bytes);
  std::string_view prefixes = "KMGTPE";
  for (bytes /= 1024; bytes >= 1024 && prefixes.size() > 1; bytes /= 1024) {
    prefixes.remove_prefix(1);
  }
  return fmt::format("{:.4g} {}iB", bytes, prefixes.front());
}

void Budget::count_positions(std::uint64_t count) {
  const std::uint64_t done = positions_ += count;
  control_.report({"positions", static_cast<double>(done), static_cast<double>(expected_)});
  control_.throw_if_stopped();
}

ResourceError Budget::error(std::string_view work, std::uint64_t solved,
                            std::string_view rest) const {
  return ResourceError{fmt::format("the memory limit of {} stopped {} after {} positions{}",
                                   bytes_text(limit_), work, solved, rest)};
}

void Reservation::add(std::uint64_t bytes) {
  std::uint64_t used = budget_->used_;
  do {
    if (bytes > budget_->limit_ - used) throw OverBudget();
  } while (!budget_->used_.compare_exchange_weak(used, used + bytes));
  bytes_ += bytes;
}

ZeroedBytes::ZeroedBytes(Budget& budget, std::uint64_t size) : reservation_(budget, size) {
  if (size == 0) return;
  void* memory = nullptr;
  if (size < tuning::least_mapped_size) {
    memory = std::calloc(size, 1);
    if (memory == nullptr) throw OverBudget();
  } else {
    memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw OverBudget();
#ifdef MADV_HUGEPAGE
    ::madvise(memory, size, MADV_HUGEPAGE);  // tables are read at random
#endif
  }
  bytes_ = {static_cast<std::byte*>(memory), size};
}

ZeroedBytes::~ZeroedBytes() {
  if (bytes_.size() < tuning::least_mapped_size) {
    std::free(bytes_.data());
  } else {
    ::munmap(bytes_.data(), bytes_.size());
  }
}

}  // namespace pg
