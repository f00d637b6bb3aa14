#include "engine/search/open_position.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "engine/base/tuning.hpp"
#include "engine/search/position_table.hpp"

namespace pg {

OpenPosition::OpenPosition(std::size_t words, Budget& budget)
    : words_(words),
      sets_(4 * words + 1),
      memory_(budget, 2 * sizeof(OpenPosition) + sets_.size() * sizeof(Word)) {}

Element OpenPosition::next_move(Element move, Nimber value, Element start) {
  const std::lock_guard lock(mutex_);
  if (move != ElementSet::none) {
    options()[value / 64] |= Word{1} << value % 64;
    unfinished()[move / 64] &= ~(Word{1} << move % 64);
  }
  const Element next = first_from(untried(), start);
  if (next == ElementSet::none) return first_from(unfinished(), start);
  untried()[next / 64] ^= Word{1} << next % 64;
  return next;
}

Nimber OpenPosition::mex() {
  const std::lock_guard lock(mutex_);
  std::size_t w = 0;
  while (~options()[w] == 0) ++w;
  return w * 64 + std::countr_one(options()[w]);
}

Element OpenPosition::first_from(const Word* set, Element start) const {
  std::size_t w = start / 64;
  Word found = set[w] & ~Word{0} << start % 64;
  for (std::size_t tries = 0; found == 0; ++tries) {
    if (tries == words_) return ElementSet::none;
    w = w + 1 == words_ ? 0 : w + 1;
    found = set[w];
  }
  return w * 64 + std::countr_zero(found);
}

OpenPositions::OpenPositions(std::size_t words, int threads, Budget& budget)
    : words_(words),
      budget_(budget),
      memory_(budget),
      by_hash_(std::bit_ceil(tuning::open_positions_per_thread * threads)) {
  memory_.add(by_hash_.size() * sizeof(by_hash_[0]));
}

OpenPosition& OpenPositions::enter(std::span<const Word> elements, std::span<const Word> form,
                                   std::span<const Word> moves, Spares& spares) {
  std::atomic<OpenPosition*>& listed =
      by_hash_[hash_of(form.empty() ? elements : form) & (by_hash_.size() - 1)];
  while (true) {
    OpenPosition* other = listed;
    bool taken = false;
    if (other != nullptr) {
      const std::lock_guard lock(other->mutex_);
      taken = other->threads_ != 0 && other->listing_ == &listed;
      if (taken && std::ranges::equal(other->form(), form) &&
          (!form.empty() || std::ranges::equal(other->elements(), elements))) {
        ++other->threads_;
        return *other;
      }
    }
    OpenPosition& own = open(elements, form, moves, listed, spares);
    if (taken || listed.compare_exchange_strong(other, &own)) return own;
    leave(own, spares);
  }
}

OpenPosition& OpenPositions::open(std::span<const Word> elements, std::span<const Word> form,
                                  std::span<const Word> moves,
                                  const std::atomic<OpenPosition*>& listing, Spares& spares) {
  if (spares.empty()) {
    const std::lock_guard lock(growing_);
    spares.push_back(&all_.emplace_back(words_, budget_));
  }
  OpenPosition& own = *spares.back();
  if (form.size() > own.form_.capacity()) {
    own.memory_.add((form.size() - own.form_.capacity()) * sizeof(Word));
  }
  spares.pop_back();
  const std::lock_guard lock(own.mutex_);
  own.threads_ = 1;
  own.listing_ = &listing;
  own.form_.assign(form.begin(), form.end());
  std::ranges::copy(elements, own.sets_.begin());
  std::ranges::copy(moves, own.untried());
  std::ranges::copy(moves, own.unfinished());
  std::fill_n(own.options(), words_ + 1, 0);
  return own;
}

void OpenPositions::leave(OpenPosition& position, Spares& spares) {
  const std::lock_guard lock(position.mutex_);
  if (--position.threads_ == 0) spares.push_back(&position);
}

}  // namespace pg
