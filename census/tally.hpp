// A census's counts so far, of generated or of given posets. Tallies of generated posets add up to
// the same result in any order and any grouping.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "census/table.hpp"
#include "census/tuning.hpp"

namespace pg {

class Tally {
 public:
  using Entry = std::pair<const RowKey, RowCounts>;

  // Of two generated examples, the one that precedes the other is kept; of given ones, the first.
  // Many threads may add at once, while none reads. Throws CheckError if a count overflows, as only
  // those of a forged checkpoint could.
  void add(const RowKey& key, const RowCounts& counts);
  void add(const CensusRows& rows);

  bool contains(const RowKey& key) const { return stripes_[stripe_of(key)].rows.contains(key); }
  std::uint64_t posets() const;

  // In the order of the table. The last leaves the tally empty.
  std::vector<const Entry*> entries() const;
  CensusRows rows() const { return Tally(*this).take_rows(); }
  CensusRows take_rows();

  bool operator==(const Tally&) const = default;

 private:
  struct Hash {
    std::size_t operator()(const RowKey& key) const noexcept;
  };

  // Is no part of a tally's value.
  struct Lock {
    std::mutex mutex;

    Lock() = default;
    Lock(const Lock& /*other*/) noexcept {}
    Lock& operator=(const Lock& /*other*/) noexcept { return *this; }
    bool operator==(const Lock& /*other*/) const { return true; }
  };

  // Each has a lock of its own, so that threads seldom wait.
  struct alignas(64) Stripe {
    Lock lock;
    std::unordered_map<RowKey, RowCounts, Hash> rows;
    std::uint64_t posets = 0;

    bool operator==(const Stripe&) const = default;
  };

  static std::size_t stripe_of(const RowKey& key) {
    return Hash()(key) >> (64 - tuning::stripe_bits);
  }

  std::vector<Stripe> stripes_ = std::vector<Stripe>(1 << tuning::stripe_bits);
};

}  // namespace pg
