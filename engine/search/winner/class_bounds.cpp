#include "engine/search/winner/class_bounds.hpp"

#include <bit>
#include <limits>

namespace pg {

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
    : classes_(classes), forms_(game, budget), record_(game, trial_period) {}

ClassEntry ClassFinder::find(std::span<const Word> downset, std::size_t size) {
  if (size > CanonicalForm::max_size || !record_.worth_trying(size)) return {};
  size_ = size;
  forms_.write_key(downset, key_);
  const ClassEntry known = classes_.find(key_);
  record_.note(size, static_cast<bool>(known));
  return known ? known : classes_.add(key_);
}

bool ClassFinder::fold(std::span<Word> downset) {
  if (!forms_.fold(downset)) return false;
  record_.note(size_, true);
  return true;
}

}  // namespace pg
