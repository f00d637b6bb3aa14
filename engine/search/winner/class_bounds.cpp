#include "engine/search/winner/class_bounds.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace pg {
namespace {

constexpr int most_misses_ahead = 64;

}  // namespace

ClassEntry ClassBounds::find(PositionTable::Key form) {
  const std::optional<std::uint32_t> number = numbers_.find(form);
  return number ? ClassEntry(codes_[*number]) : ClassEntry();
}

ClassEntry ClassBounds::add(PositionTable::Key form) {
  const auto code = codes_.emplace_back(0);
  const std::size_t number = code - codes_.begin();
  if (number > std::numeric_limits<std::uint32_t>::max()) throw OverBudget();
  if (std::has_single_bit(number)) {  // the vector has doubled
    const std::lock_guard lock(reserving_);
    memory_.add(number * sizeof(Bound));
  }
  return numbers_.insert(form, number) ? ClassEntry(*code) : find(form);
}

ClassFinder::ClassFinder(const PrimeGame& game, ClassBounds& classes, std::uint32_t trial_period,
                         Budget& budget)
    : classes_(classes),
      forms_(game, budget),
      misses_ahead_(std::min(game.size(), CanonicalForm::max_size) + 1),
      trial_period_(trial_period) {}

ClassEntry ClassFinder::find(std::span<const Word> downset, std::size_t size) {
  if (size > CanonicalForm::max_size) return {};
  if (misses_ahead_[size] >= most_misses_ahead && ++skipped_ % trial_period_ != 0) return {};
  size_ = size;
  forms_.write_key(downset, key_);
  const ClassEntry known = classes_.find(key_);
  note(static_cast<bool>(known));
  return known ? known : classes_.add(key_);
}

bool ClassFinder::fold(std::span<Word> downset) {
  if (!forms_.fold(downset)) return false;
  note(true);
  return true;
}

void ClassFinder::note(bool paid) {
  int& ahead = misses_ahead_[size_];
  ahead = std::clamp(ahead + (paid ? -2 : 1), -16 * most_misses_ahead, 2 * most_misses_ahead);
}

}  // namespace pg
