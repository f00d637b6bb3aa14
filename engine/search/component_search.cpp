// A depth-first search with a stack of its own, as deep as the poset is large. A component is
// looked up by its elements first, and failing that by its canonical form.
//
// In misère play a move leaves one part, the whole position, connected or not.
#include "engine/search/component_search.hpp"

#include <random>

#include "engine/search/canonical_form.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/splitter.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

// A component found by its canonical form is also noted under its elements, which are far quicker
// to look up. Beyond this many, such notes are seldom met again.
constexpr std::uint64_t most_aliases = 500'000;
// In rough word operations: some milliseconds.
constexpr std::uint64_t effort_between_reports = 1 << 18;
constexpr std::uint64_t effort_per_step = 16;
constexpr double effort_per_second = 150e6;

// Learns, for the components of one size, whether canonical forms find enough of them solved.
// A form costs about as much as solving a component whose options are known.
class FormRecord {
 public:
  bool worth_trying() {
    constexpr std::uint32_t trial_period = 32;
    return misses_ahead_ < most_lead || ++skipped_ % trial_period == 0;
  }
  void note(bool found) {
    misses_ahead_ = std::clamp(misses_ahead_ + (found ? -2 : 1), -16 * most_lead, 2 * most_lead);
  }

 private:
  static constexpr int most_lead = 64;
  int misses_ahead_ = 0;
  std::uint32_t skipped_ = 0;
};

struct SharedSearch {
  const PrimeGame& game;
  Strategy strategy;
  double patience;
  Budget& budget;
  Splitter splitter{game};
  std::vector<Element> twins =
      game.play == Play::misere ? earlier_twins(game) : std::vector<Element>();
  PositionTable by_elements{budget, worker_count()};
  PositionTable by_form{budget, worker_count()};
  std::atomic<std::uint64_t> found_by_form = 0;
  std::atomic<std::uint64_t> effort = 0;
};

// `Words` is the length of a position, or 0 for any length.
template <std::size_t Words, Play Convention>
class ComponentWorker {
 public:
  using Word = ElementSet::Word;

  ComponentWorker(SharedSearch& search, int number, const std::atomic<bool>& ended)
      : search_(search),
        ended_(ended),
        random_(number + 1),
        forms_(search.game, search.budget),
        records_(std::min(search.game.size(), CanonicalForm::max_size) + 1),
        memory_(search.budget),
        part_(words()),
        scratch_(words()) {}

  // The bottom frame is the whole poset, and keeps the value of each move.
  std::vector<Nimber> run() {
    std::vector<Nimber> move_values(search_.game.size());
    const ElementSet whole = search_.game.order.elements();
    std::copy_n(whole.words().begin(), words(), part_.begin());
    push_part();
    while (true) {
      if ((effort_ += effort_per_step + words() * words()) > effort_between_reports) report();
      Frame& frame = frames_[depth_ - 1];
      if (take_part(frame)) {
        if (const std::optional<Nimber> value = look_up_part()) {
          frame.sum ^= *value;
        } else {
          push_part();
        }
        continue;
      }
      if (frame.move != ElementSet::none) {
        options(frame)[frame.sum / 64] |= Word{1} << frame.sum % 64;
        if (depth_ == 1) move_values[frame.move] = frame.sum;
      }
      if (start_next_move(frame)) continue;
      if (depth_ == 1) break;
      --depth_;
      frames_[depth_ - 1].sum ^= record(frame);
    }
    report();
    for (Element e = 0; e < search_.twins.size(); ++e) {
      if (search_.twins[e] != ElementSet::none) move_values[e] = move_values[search_.twins[e]];
    }
    return move_values;
  }

 private:
  static constexpr bool misere = Convention == Play::misere;

  // A component being solved.
  struct Frame {
    std::vector<Word> sets;  // the four below
    std::vector<Word> form;  // empty if it was not worked out
    Element move;
    Nimber sum;   // of the components that the move leaves, so far
    bool folded;  // it has the value of what folding leaves, and no move need be tried
  };
  std::size_t words() const { return Words != 0 ? Words : search_.splitter.words(); }
  Word* position(Frame& frame) const { return frame.sets.data(); }
  Word* untried(Frame& frame) const { return position(frame) + words(); }
  Word* rest(Frame& frame) const { return position(frame) + 2 * words(); }  // left to add up
  Word* options(Frame& frame) const { return position(frame) + 3 * words(); }

  // Moves the next part of what the frame's move leaves into part_; false if there is none.
  bool take_part(Frame& frame) {
    if constexpr (misere) {
      if (is_empty(rest(frame))) return false;
      for (std::size_t w = 0; w < words(); ++w) part_[w] = std::exchange(rest(frame)[w], 0);
      return true;
    } else {
      return search_.splitter.take_component<Words>(rest(frame), part_.data(), scratch_.data());
    }
  }

  bool is_empty(const Word* set) const {
    return std::all_of(set, set + words(), [](Word word) { return word == 0; });
  }

  std::optional<Nimber> look_up_part() {
    if (is_single_element()) return misere ? 0 : 1;
    if (const auto value = search_.by_elements.find(part_)) return value;
    form_.clear();
    if (search_.strategy == Strategy::components) return std::nullopt;
    std::size_t size = 0;
    for (const Word word : part_) size += std::popcount(word);
    part_size_ = size;
    if (size > CanonicalForm::max_size) return std::nullopt;
    if (search_.strategy == Strategy::automatic && !records_[size].worth_trying()) {
      return std::nullopt;
    }
    effort_ += size * (effort_per_step / 2 + words());
    // Whole positions have many automorphisms, and nauty's work on them outweighs the rest.
    if constexpr (misere) effort_ += 2 * size * size;
    forms_.write_key(part_, form_);
    const std::optional<Nimber> value = search_.by_form.find(form_);
    records_[size].note(value.has_value());
    if (!value) return std::nullopt;
    ++found_by_form_;
    if (wants_aliases()) search_.by_elements.insert(part_, *value);
    return value;
  }

  // Aliases are a luxury: they get at most about an eighth of the memory.
  bool wants_aliases() const {
    const std::uint64_t affordable = search_.budget.limit() / 8 / (48 + 8 * words());
    return search_.found_by_form + found_by_form_ < std::min(most_aliases, affordable);
  }

  bool is_single_element() const {
    int count = 0;
    for (std::size_t w = 0; w < words(); ++w) {
      count += (part_[w] != 0 ? 1 : 0) + ((part_[w] & (part_[w] - 1)) != 0 ? 1 : 0);
    }
    return count == 1;
  }

  void push_part() {
    if (depth_ == frames_.size()) {
      memory_.add(3 * sizeof(Frame) + (4 * words() + 4) * sizeof(Word));
      frames_.push_back({std::vector<Word>(4 * words() + 1), {}, 0, 0, false});
    }
    Frame& frame = frames_[depth_++];
    std::copy_n(part_.data(), words(), position(frame));
    std::copy_n(part_.data(), words(), untried(frame));
    std::fill_n(rest(frame), 2 * words() + 1, 0);
    if (form_.size() > frame.form.capacity()) {
      memory_.add((form_.size() - frame.form.capacity()) * sizeof(Word));
    }
    frame.form = form_;
    frame.move = ElementSet::none;
    frame.sum = 0;
    if (misere && !form_.empty()) forms_.drop_repeated_moves({untried(frame), words()});
    frame.folded = !misere && !form_.empty() && forms_.fold(part_);
    if (!frame.folded) return;
    std::fill_n(untried(frame), words(), 0);
    std::copy_n(part_.data(), words(), rest(frame));
    records_[part_size_].note(true);
  }

  // Goes round the elements from a random start, passing over barred moves. In misère play, of
  // twins only the first is tried: the others leave isomorphic positions.
  bool start_next_move(Frame& frame) {
    const Word* const whole = position(frame);
    Element e = frame.move != ElementSet::none ? frame.move : random_() % search_.game.size();
    while ((e = take_next(untried(frame), e)) != ElementSet::none) {
      const Element top = e + search_.game.guard[e];
      if (top != e && (whole[top / 64] >> top % 64 & 1) != 0) continue;
      if constexpr (misere) {
        const Element twin = search_.twins[e];
        if (twin != ElementSet::none && (whole[twin / 64] >> twin % 64 & 1) != 0) continue;
      }
      const Word* const removed = search_.splitter.up_set(e);
      for (std::size_t w = 0; w < words(); ++w) rest(frame)[w] = whole[w] & ~removed[w];
      frame.move = e;
      frame.sum = misere && is_empty(rest(frame)) ? value_of_empty(Convention) : 0;
      return true;
    }
    return false;
  }

  Element take_next(Word* set, Element from) const {
    std::size_t w = from / 64;
    Word found = set[w] & ~Word{0} << from % 64;
    for (std::size_t tries = 0; found == 0; ++tries) {
      if (tries == words()) return ElementSet::none;
      w = w + 1 == words() ? 0 : w + 1;
      found = set[w];
    }
    set[w] ^= found & -found;
    return w * 64 + std::countr_zero(found);
  }

  Nimber record(Frame& frame) {
    std::size_t w = 0;
    while (~options(frame)[w] == 0) ++w;
    const Nimber value = frame.folded ? frame.sum : w * 64 + std::countr_one(options(frame)[w]);
    const bool has_form = !frame.form.empty();
    if (has_form && search_.by_form.insert(frame.form, value)) ++solved_;
    if (has_form && !wants_aliases()) return value;
    if (search_.by_elements.insert({position(frame), words()}, value) && !has_form) ++solved_;
    return value;
  }

  void report() {
    const std::uint64_t effort = search_.effort += std::exchange(effort_, 0);
    if (static_cast<double>(effort) > search_.patience * effort_per_second) throw SearchEnded();
    search_.found_by_form += std::exchange(found_by_form_, 0);
    search_.budget.count_positions(std::exchange(solved_, 0));
    if (ended_) throw SearchEnded();
  }

  SharedSearch& search_;
  const std::atomic<bool>& ended_;
  std::minstd_rand random_;
  CanonicalForm forms_;
  std::vector<FormRecord> records_;  // by size
  Reservation memory_;
  std::vector<Frame> frames_;  // those from depth_ on are spare
  std::size_t depth_ = 0;
  std::vector<Word> part_;
  std::size_t part_size_ = 0;
  std::vector<Word> form_;  // of part_
  std::vector<Word> scratch_;
  std::uint64_t effort_ = 0;
  std::uint64_t solved_ = 0;
  std::uint64_t found_by_form_ = 0;
};

template <Play Convention>
std::vector<Nimber> run_component_worker(SharedSearch& search, int number,
                                         const std::atomic<bool>& ended) {
  switch (search.splitter.words()) {
    case 1:
      return ComponentWorker<1, Convention>(search, number, ended).run();
    case 2:
      return ComponentWorker<2, Convention>(search, number, ended).run();
    default:
      return ComponentWorker<0, Convention>(search, number, ended).run();
  }
}

}  // namespace

std::optional<SearchResult> search_components(const PrimeGame& game, Strategy strategy,
                                              double patience, Budget& budget) {
  const Reservation splitter_memory(budget, 2 * matrix_bytes(game.size()));
  SharedSearch search{game, strategy, patience, budget};
  const std::uint64_t before = budget.positions();
  budget.expect_positions(0);
  const Worker worker = [&](int number, const std::atomic<bool>& ended) {
    return game.play == Play::normal ? run_component_worker<Play::normal>(search, number, ended)
                                     : run_component_worker<Play::misere>(search, number, ended);
  };
  std::vector<Nimber> move_values;
  try {
    move_values = first_answer(worker);
  } catch (const SearchEnded&) {
    return std::nullopt;
  }
  if (strategy == Strategy::automatic) {
    const bool forms_paid = search.found_by_form > budget.positions() - before;
    strategy = forms_paid ? Strategy::symmetry : Strategy::components;
  }
  return SearchResult{std::move(move_values), strategy};
}

}  // namespace pg
