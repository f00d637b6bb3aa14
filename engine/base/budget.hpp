// The memory that one solve may use, and the count of positions that it has solved.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/run_control.hpp"

namespace pg {

// Most of the usable memory, as it was at the first call.
std::uint64_t default_memory_limit();

std::string bytes_text(double bytes);  // "1.5 GiB"

// Thrown inside a search. Its caller knows how far the work got, and says so in a ResourceError.
struct OverBudget : std::exception {};

// For work that can be done without.
template <class Work>
std::optional<std::invoke_result_t<Work>> unless_over_budget(const Work& work) {
  try {
    return work();
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

// Shared by the threads of one solve.
class Budget {
 public:
  // A limit of 0 is the default.
  Budget(std::uint64_t limit, const RunControl& control)
      : control_(control), limit_(limit != 0 ? limit : default_memory_limit()) {}

  std::uint64_t limit() const { return limit_; }
  std::uint64_t bytes_left() const { return limit_ - std::min(limit_, used_.load()); }

  std::uint64_t positions() const { return positions_; }
  // Reports progress, and throws Stopped on request.
  void count_positions(std::uint64_t count);
  // How many more positions the search that starts now will solve; 0 if unknown.
  void expect_positions(std::uint64_t count) { expected_ = count == 0 ? 0 : positions_ + count; }

  // "the memory limit of 1 GiB stopped <work> after <solved> positions<rest>"
  ResourceError error(std::string_view work, std::uint64_t solved,
                      std::string_view rest = "") const;

 private:
  friend class Reservation;

  const RunControl& control_;
  std::uint64_t limit_;
  std::uint64_t expected_ = 0;
  std::atomic<std::uint64_t> used_ = 0;
  std::atomic<std::uint64_t> positions_ = 0;
};

// Bytes set aside until the object dies. Reserve them before allocating.
class Reservation {
 public:
  explicit Reservation(Budget& budget, std::uint64_t bytes = 0) : budget_(&budget) { add(bytes); }
  Reservation(Reservation&& other) noexcept
      : budget_(other.budget_), bytes_(std::exchange(other.bytes_, 0)) {}
  Reservation& operator=(Reservation&& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Reservation() { budget_->used_ -= bytes_; }

  void add(std::uint64_t bytes);  // throws OverBudget
  void raise_to(std::uint64_t bytes) {
    if (bytes > bytes_) add(bytes - bytes_);
  }

 private:
  Budget* budget_;
  std::uint64_t bytes_ = 0;
};

// Zeroed memory within a budget. A large block comes straight from the system and goes straight
// back, so that the budget follows the process's real size.
class ZeroedBytes {
 public:
  ZeroedBytes(Budget& budget, std::uint64_t size);
  ZeroedBytes(ZeroedBytes&& other) noexcept
      : reservation_(std::move(other.reservation_)),
        bytes_(std::exchange(other.bytes_, std::span<std::byte>())) {}
  ZeroedBytes& operator=(ZeroedBytes&& other) noexcept {
    std::swap(reservation_, other.reservation_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~ZeroedBytes();

  std::span<std::byte> bytes() const { return bytes_; }

 private:
  Reservation reservation_;
  std::span<std::byte> bytes_;
};

template <class T>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  ZeroedArray(Budget& budget, std::uint64_t size) : memory_(budget, size * sizeof(T)) {}

  T* data() const { return reinterpret_cast<T*>(memory_.bytes().data()); }
  std::size_t size() const { return memory_.bytes().size() / sizeof(T); }
  T& operator[](std::size_t i) const { return data()[i]; }
  T* begin() const { return data(); }
  T* end() const { return data() + size(); }

 private:
  ZeroedBytes memory_;
};

// The size of a bit matrix on this many elements, with the allocator's share.
constexpr std::uint64_t matrix_bytes(std::uint64_t size) { return size * (size / 8 + 48); }

}  // namespace pg
