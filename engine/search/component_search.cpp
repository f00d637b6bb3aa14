// A depth-first search with a stack of its own, as deep as the poset is large. A component is
// looked up by its elements first, and failing that by its canonical form.
//
// In misère play a move leaves one part, the whole position, connected or not.
#include "engine/search/component_search.hpp"

#include <random>

#include "engine/base/tuning.hpp"
#include "engine/search/canonical_form.hpp"
#include "engine/search/form_record.hpp"
#include "engine/search/open_position.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/shortage.hpp"
#include "engine/search/splitter.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

// The elements with an earlier twin, or with a guard.
ElementSet not_always_tried(const PrimeGame& game, const std::vector<Element>& twins) {
  ElementSet result(game.size());
  for (Element e = 0; e < game.size(); ++e) {
    if (twins.empty() ? game.guard[e] != 0 : twins[e] != ElementSet::none) result.insert(e);
  }
  return result;
}

struct SharedSearch {
  const PrimeGame& game;
  Strategy strategy;
  double patience;
  Budget& budget;
  Splitter splitter{game};
  std::vector<Element> twins =
      game.play == Play::misere ? earlier_twins(game) : std::vector<Element>();
  ElementSet doubtful = not_always_tried(game, twins);
  std::vector<std::atomic<Nimber>> move_values = std::vector<std::atomic<Nimber>>(game.size());
  OpenPositions open{splitter.words(), worker_count(), budget};
  PositionTable by_elements{budget, worker_count()};
  PositionTable by_form{budget, worker_count()};
  alignas(64) std::atomic<std::uint64_t> found_by_form = 0;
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
        form_record_(search.game),
        memory_(search.budget),
        part_(words()),
        moves_(words()),
        scratch_(words()) {}

  // The bottom frame is the whole poset.
  std::vector<Nimber> run() {
    const ElementSet whole = search_.game.order.elements();
    std::copy_n(whole.words().begin(), words(), part_.begin());
    push_part();
    while (true) {
      if ((effort_ += tuning::effort_per_step + words() * words()) > tuning::effort_between_reports)
        report();
      Frame& frame = frames_[depth_ - 1];
      if (take_part(frame)) {
        if (const std::optional<Nimber> value = look_up_part()) {
          frame.sum ^= *value;
        } else {
          push_part();
        }
        continue;
      }
      if (depth_ == 1 && frame.move != ElementSet::none) {
        search_.move_values[frame.move] = frame.sum;
      }
      if (!frame.folded && start_next_move(frame)) continue;
      if (depth_ == 1) break;
      --depth_;
      frames_[depth_ - 1].sum ^= record(frame);
      OpenPositions::leave(*frame.position, spares_);
    }
    search_.found_by_form += found_by_form_;
    search_.budget.count_positions(solved_);
    std::vector<Nimber> move_values(search_.move_values.begin(), search_.move_values.end());
    for (Element e = 0; e < search_.twins.size(); ++e) {
      if (search_.twins[e] != ElementSet::none) move_values[e] = move_values[search_.twins[e]];
    }
    return move_values;
  }

 private:
  static constexpr bool misere = Convention == Play::misere;

  // This thread's share in a component that is being solved.
  struct Frame {
    OpenPosition* position;
    std::vector<Word> rest;  // what the move leaves, and is not yet added up
    Element move;
    Nimber sum;   // of the components that the move leaves, so far
    bool folded;  // it has the value of what folding leaves, and no move need be tried
  };
  std::size_t words() const { return Words != 0 ? Words : search_.splitter.words(); }
  static Word* rest(Frame& frame) { return frame.rest.data(); }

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
    if (search_.strategy == Strategy::automatic && !form_record_.worth_trying(size)) {
      return std::nullopt;
    }
    effort_ += size * (tuning::effort_per_step / 2 + words());
    // Whole positions have many automorphisms, and nauty's work on them outweighs the rest.
    if constexpr (misere) effort_ += 2 * size * size;
    forms_.write_key(part_, form_);
    const std::optional<Nimber> value = search_.by_form.find(form_);
    form_record_.note(size, value.has_value());
    if (!value) return std::nullopt;
    ++found_by_form_;
    if (wants_aliases()) search_.by_elements.insert(part_, *value);
    return value;
  }

  // Aliases are a luxury: they get at most about an eighth of the memory.
  bool wants_aliases() const {
    const std::uint64_t affordable = search_.budget.limit() / 8 / (48 + 8 * words());
    return search_.found_by_form + found_by_form_ < std::min(tuning::most_aliases, affordable);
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
      memory_.add(3 * sizeof(Frame) + (words() + 4) * sizeof(Word));
      frames_.push_back({nullptr, std::vector<Word>(words()), 0, 0, false});
    }
    Frame& frame = frames_[depth_++];
    frame.move = ElementSet::none;
    frame.sum = 0;
    list_moves_of_part();
    frame.position = &search_.open.enter(part_, form_, moves_, spares_);
    frame.folded = !misere && !form_.empty() && forms_.fold(part_);
    if (!frame.folded) return;
    frame.rest = part_;
    form_record_.note(part_size_, true);
  }

  // Barred moves are left out. So are, in misère play, moves that leave the same as an earlier one
  // up to isomorphism.
  void list_moves_of_part() {
    const auto has = [&](Element e) { return (part_[e / 64] >> e % 64 & 1) != 0; };
    for (std::size_t w = 0; w < words(); ++w) {
      moves_[w] = part_[w];
      for (Word left = part_[w] & search_.doubtful.words()[w]; left != 0; left &= left - 1) {
        const Element e = w * 64 + std::countr_zero(left);
        if (has(misere ? search_.twins[e] : e + search_.game.guard[e])) moves_[w] ^= left & -left;
      }
    }
    if (misere && !form_.empty()) forms_.drop_repeated_moves(moves_);
  }

  // Goes round the elements from a random start.
  bool start_next_move(Frame& frame) {
    const Element start =
        frame.move != ElementSet::none ? frame.move : random_() % search_.game.size();
    frame.move = frame.position->next_move(frame.move, frame.sum, start);
    if (frame.move == ElementSet::none) return false;
    const Word* const whole = frame.position->elements().data();
    const Word* const removed = search_.splitter.up_set(frame.move);
    for (std::size_t w = 0; w < words(); ++w) rest(frame)[w] = whole[w] & ~removed[w];
    frame.sum = misere && is_empty(rest(frame)) ? value_of_empty(Convention) : 0;
    return true;
  }

  Nimber record(const Frame& frame) {
    OpenPosition& position = *frame.position;
    const Nimber value = frame.folded ? frame.sum : position.mex();
    const bool has_form = !position.form().empty();
    if (has_form && search_.by_form.insert(position.form(), value)) ++solved_;
    if (has_form && !wants_aliases()) return value;
    if (search_.by_elements.insert(position.elements(), value) && !has_form) ++solved_;
    return value;
  }

  void report() {
    const std::uint64_t effort = search_.effort += std::exchange(effort_, 0);
    if (static_cast<double>(effort) > search_.patience * tuning::effort_per_second)
      throw SearchEnded();
    search_.found_by_form += std::exchange(found_by_form_, 0);
    search_.budget.count_positions(std::exchange(solved_, 0));
    if (ended_) throw SearchEnded();
  }

  SharedSearch& search_;
  const std::atomic<bool>& ended_;
  std::minstd_rand random_;
  CanonicalForm forms_;
  FormRecord form_record_;
  Reservation memory_;
  std::vector<Frame> frames_;  // those from depth_ on are spare
  std::size_t depth_ = 0;
  OpenPositions::Spares spares_;
  std::vector<Word> part_;
  std::size_t part_size_ = 0;
  std::vector<Word> moves_;  // of part_
  std::vector<Word> form_;   // of part_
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
  const bool stacks_have_room =
      budget.bytes_left() / worker_count() > tuning::ample_bytes_per_thread;
  SharedSearch search{game, strategy, patience, budget};
  const std::uint64_t before = budget.positions();
  budget.expect_positions(0);
  const Worker worker = [&](int number, const std::atomic<bool>& ended) {
    return game.play == Play::normal ? run_component_worker<Play::normal>(search, number, ended)
                                     : run_component_worker<Play::misere>(search, number, ended);
  };
  std::optional<std::vector<Nimber>> move_values;
  try {
    move_values = first_answer(worker);
  } catch (const OverBudget&) {
    // All threads solve much the same positions as one, so only their stacks could be too much.
    if (stacks_have_room) throw Shortage();
    throw;
  }
  if (!move_values) return std::nullopt;
  const std::uint64_t positions = budget.positions() - before;
  if (strategy == Strategy::automatic) {
    const bool forms_paid = search.found_by_form > positions;
    strategy = forms_paid ? Strategy::symmetry : Strategy::components;
  }
  return SearchResult{std::move(*move_values), strategy, positions};
}

}  // namespace pg
