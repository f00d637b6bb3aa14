// The search asks whether a position whose value is at least t has an option of the value t. If it
// has, the bound rises; if not, t is its value. Who wins is the case t = 0, and the only one in
// misère play. Larger targets arise beside small components, whose values act as a Nim heap.
//
// All threads search the whole game with a stack of their own, and put off a position in which
// another is busy.
#include "engine/search/winner/winner_search.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <chrono>
#include <cstdint>

#include "engine/base/tuning.hpp"
#include "engine/search/winner/class_bounds.hpp"
#include "engine/search/winner/hint_filter.hpp"
#include "engine/search/winner/option_judge.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

struct WinnerSearch {
  std::atomic<std::uint32_t>& busy_mark(std::uint64_t hash) { return busy[hash >> 52]; }

  const PrimeGame& game;
  Budget& budget;
  int threads;
  std::chrono::duration<double> patience;
  std::atomic<std::chrono::steady_clock::rep> ticks_spent = 0;
  Splitter splitter{game};
  AtomSorter sorter{game, budget};
  std::vector<Element> twins = earlier_twins(game);
  BoundTable table{splitter.words(), threads, budget};
  ClassBounds classes{budget, threads};
  HintFilter hints{budget};  // of the options that have answered a question
  // Hashes of positions that threads have long been in. They steer the order, and nothing else.
  std::array<std::atomic<std::uint32_t>, 1 << 12> busy{};
};

// `Words` is the length of a position, or 0 for any length.
template <std::size_t Words>
class WinnerWorker {
 public:
  using Word = ElementSet::Word;

  WinnerWorker(WinnerSearch& search, int number, const std::atomic<bool>& ended)
      : search_(search),
        game_(search.game),
        number_(number),
        ended_(ended),
        judge_(game_.play, search.splitter, search.sorter, search.table, search.budget),
        classes_(
            game_, search.classes,
            search.sorter.useful() ? tuning::sorted_form_trial_period : tuning::form_trial_period,
            search.budget),
        memory_(search.budget) {}

  // The bottom frame is the whole game, and tries every move.
  std::vector<Element> run() {
    list_moves(new_frame({game_.order.elements().words().data(), 0, {}}, 0));
    while (depth_ > 1 || !frames_[0].moves.empty()) {
      if (effort_ > tuning::effort_between_pauses) pause();
      Frame& frame = frames_[depth_ - 1];
      if (frame.moves.empty()) {
        finish(frame);
      } else {
        try_next_move(frame);
      }
    }
    search_.budget.count_positions(solved_);
    ElementSet winners(game_.size());
    for (const Element e : winners_) winners.insert(e);
    winners_.clear();
    for (Element e = 0; e < game_.size(); ++e) {
      const Element twin = search_.twins[e];
      if (twin != ElementSet::none && winners.contains(twin)) winners.insert(e);
      if (winners.contains(e)) winners_.push_back(e);
    }
    return winners_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Judge = OptionJudge<Words>;
  using Part = typename Judge::Part;
  using Verdict = typename Judge::Verdict;

  struct Move {
    std::uint16_t element;
    std::uint16_t promise;
    bool put_off;
  };
  struct Frame {
    std::vector<Word> sets;   // the three below
    std::vector<Move> moves;  // those still to be judged, the next one last
    std::uint64_t hash;
    Nimber target;
    ClassEntry entry;
    bool folded;  // it has the value of its one option, which is what the mirror images leave
    bool marked;  // as busy
  };
  std::size_t words() const { return judge_.words(); }
  Word* position(Frame& frame) const { return frame.sets.data(); }
  Word* spare(Frame& frame) const { return position(frame) + words(); }  // mirror images, if folded
  Word* values(Frame& frame) const { return position(frame) + 2 * words(); }  // of options
  static bool has(const Word* set, std::size_t e) { return (set[e / 64] >> e % 64 & 1) != 0; }
  static void insert(Word* set, std::size_t e) { set[e / 64] |= Word{1} << e % 64; }

  Frame& new_frame(const Part& part, Nimber target) {
    if (depth_ == frames_.size()) {
      memory_.add(3 * sizeof(Frame) + (3 * words() + 8) * sizeof(Word));
      frames_.emplace_back().sets.resize(3 * words() + 1);
    }
    Frame& frame = frames_[depth_++];
    std::copy_n(part.position, words(), position(frame));
    std::copy_n(part.position, words(), spare(frame));
    std::fill_n(values(frame), words() + 1, 0);
    for (Nimber v = 0; v < part.bound.least(); ++v) insert(values(frame), v);
    frame.moves.clear();
    frame.hash = part.hash;
    frame.target = target;
    frame.entry = {};
    frame.folded = false;
    frame.marked = false;
    return frame;
  }

  void descend(const Part& part, Nimber target) {
    Frame& frame = new_frame(part, target);
    const std::span<Word> elements(spare(frame), words());
    const std::size_t size = judge_.size_of(part.position);
    frame.entry = classes_.find(elements, size);
    if (frame.entry) {
      effort_ += size * size / 16;
      if (settles(frame.entry.bound(), frame)) {
        search_.table.raise(position(frame), frame.hash, frame.entry.bound());
        return pop();
      }
      frame.folded = game_.play == Play::normal && classes_.fold(elements);
      if (game_.play == Play::misere) classes_.drop_repeated_moves(elements);
    }
    if (!frame.folded) return list_moves(frame);
    for (std::size_t w = 0; w < words(); ++w) elements[w] ^= position(frame)[w];
    keep_moves(frame, {Move{}});
  }

  static bool settles(Bound bound, const Frame& frame) {
    return bound.exact() || bound.least() > frame.target;
  }

  // Looks up the options by the frame's spare elements, and keeps those that need a search. Of
  // twins only the first is tried: the others leave isomorphic positions.
  void list_moves(Frame& frame) {
    const Word* const whole = position(frame);
    candidates_.clear();
    for (std::size_t w = 0; w < words(); ++w) {
      for (Word rest = spare(frame)[w]; rest != 0; rest &= rest - 1) {
        const Element e = w * 64 + std::countr_zero(rest);
        if (game_.guard[e] != 0 && has(whole, e + game_.guard[e])) continue;
        if (search_.twins[e] != ElementSet::none && has(whole, search_.twins[e])) continue;
        candidates_.push_back(e);
      }
    }
    effort_ += candidates_.size();
    if (takes_hints(frame) && follow_hints(frame)) return;
    open_.clear();
    for (std::size_t next = 0; next < candidates_.size();) {
      if (effort_ > tuning::pauses_between_reports * tuning::effort_between_pauses) report();
      const BoundTable::Reader reader(search_.table, number_);
      const std::size_t first = next;
      for (judge_.clear(); next < candidates_.size() && judge_.parts() < tuning::prefetched_parts;
           ++next) {
        judge_.add(whole, search_.splitter.up_set(candidates_[next]), reader);
      }
      effort_ += judge_.parts() * words();
      for (std::size_t i = 0; i < judge_.options(); ++i) {
        const Verdict verdict = judge_.judge(i, frame.target, reader);
        const auto e = static_cast<std::uint16_t>(candidates_[first + i]);
        if (verdict.kind == Verdict::open) open_.push_back({e, 0, false});
        if (verdict.kind == Verdict::valued && note_value(frame, e, verdict.number)) return;
      }
    }
    for (Move& move : open_) move.promise = promise_of(whole, move.element);
    std::sort(open_.begin(), open_.end(), [](Move a, Move b) {
      return std::pair(a.promise, a.element) < std::pair(b.promise, b.element);
    });
    keep_moves(frame, open_);
  }

  bool takes_hints(const Frame& frame) const {
    return search_.sorter.useful() && depth_ > 1 && frame.target != any_value;
  }

  // Most questions are answered by an option that has answered another, and hints find it without
  // sorting the rest. Returns whether the table bears one out.
  bool follow_hints(Frame& frame) {
    std::array<std::uint64_t, tuning::prefetched_hints> hints{};
    for (std::size_t first = 0; first < candidates_.size(); first += tuning::prefetched_hints) {
      const std::size_t count = std::min(tuning::prefetched_hints, candidates_.size() - first);
      for (std::size_t i = 0; i < count; ++i) {
        hints[i] = hint_for(frame, candidates_[first + i]);
        search_.hints.prefetch(hints[i]);
      }
      for (std::size_t i = 0; i < count; ++i) {
        if (!search_.hints.suggests(hints[i])) continue;
        const Verdict verdict = judge_one(frame, search_.splitter.up_set(candidates_[first + i]));
        if (verdict.kind != Verdict::valued) continue;
        insert(values(frame), verdict.number);
        if (verdict.number == frame.target) return true;
      }
    }
    return false;
  }

  std::uint64_t hint_for(Frame& frame, Element move) {
    return judge_.hint_for(position(frame), search_.splitter.up_set(move), frame.target);
  }

  // The moves that remove most come first: what they leave is the quickest to solve.
  std::uint16_t promise_of(const Word* whole, Element e) const {
    int removed = 0;
    for (std::size_t w = 0; w < words(); ++w) {
      removed += std::popcount(whole[w] & search_.splitter.up_set(e)[w]);
    }
    return removed;
  }

  void keep_moves(Frame& frame, const std::vector<Move>& moves) {
    if (moves.size() > frame.moves.capacity()) {
      memory_.add((moves.size() - frame.moves.capacity()) * sizeof(Move));
    }
    frame.moves = moves;
  }

  // Returns whether that answers the top frame's question.
  bool note_value(Frame& frame, Element move, Nimber value) {
    if (depth_ == 1) {
      if (value == 0) winners_.push_back(move);
      return false;
    }
    insert(values(frame), value);
    if (value != frame.target) return false;
    if (takes_hints(frame)) search_.hints.add(hint_for(frame, move));
    return true;
  }

  Verdict judge_one(Frame& frame, const Word* removed) {
    const BoundTable::Reader reader(search_.table, number_);
    judge_.clear();
    judge_.add(position(frame), removed, reader);
    effort_ += (1 + judge_.parts()) * words();
    return judge_.judge(0, frame.target, reader);
  }

  // A move stays in the list while a part of its option is searched, and is then judged again.
  void try_next_move(Frame& frame) {
    Move& move = frame.moves.back();
    const Verdict verdict =
        judge_one(frame, frame.folded ? spare(frame) : search_.splitter.up_set(move.element));
    if (verdict.kind == Verdict::open) {
      const std::uint64_t hash = verdict.part.hash;
      if (move.put_off || search_.busy_mark(hash) != static_cast<std::uint32_t>(hash)) {
        return descend(verdict.part, verdict.number);
      }
      move.put_off = true;
      std::rotate(frame.moves.begin(), frame.moves.end() - 1, frame.moves.end());
    } else if (frame.folded) {
      record(frame, verdict.kind == Verdict::valued ? Bound::exactly(verdict.number)
                                                    : Bound::at_least(frame.target + 1));
    } else if (verdict.kind == Verdict::valued && note_value(frame, move.element, verdict.number)) {
      frame.moves.clear();
    } else {
      frame.moves.pop_back();
    }
  }

  void finish(Frame& frame) {
    std::size_t w = 0;
    while (~values(frame)[w] == 0) ++w;
    const Nimber mex = w * 64 + std::countr_one(values(frame)[w]);
    record(frame, mex > frame.target ? Bound::at_least(mex) : Bound::exactly(mex));
  }

  void record(Frame& frame, Bound bound) {
    frame.entry.raise(bound);
    if (search_.table.raise(position(frame), frame.hash, bound)) ++solved_;
    pop();
  }

  void pop() {
    const Frame& frame = frames_[--depth_];
    if (frame.marked) search_.busy_mark(frame.hash) = 0;
  }

  // Tells the other threads where this one is, and now and then leaves what they have solved.
  void pause() {
    effort_ = 0;
    for (std::size_t d = depth_; search_.threads > 1 && --d > 0 && !frames_[d].marked;) {
      frames_[d].marked = true;
      search_.busy_mark(frames_[d].hash) = static_cast<std::uint32_t>(frames_[d].hash);
    }
    if (++pauses_ < tuning::pauses_between_reports) return;
    report();
    if (search_.threads == 1) return;
    const BoundTable::Reader reader(search_.table, number_);
    for (std::size_t d = 1; d < std::min<std::size_t>(depth_, 256); ++d) {
      Frame& frame = frames_[d];
      if (!settles(reader.find<Words>(position(frame), frame.hash), frame)) continue;
      while (depth_ > d) pop();
    }
  }

  void report() {
    effort_ = 0;
    pauses_ = 0;
    search_.budget.count_positions(std::exchange(solved_, 0));
    const auto now = Clock::now();
    const Clock::duration spent(search_.ticks_spent +=
                                (now - std::exchange(last_report_, now)).count());
    if (ended_ || spent > search_.patience) throw SearchEnded();
  }

  WinnerSearch& search_;
  const PrimeGame& game_;
  int number_;
  const std::atomic<bool>& ended_;
  Judge judge_;
  ClassFinder classes_;
  Reservation memory_;
  std::vector<Frame> frames_;  // those from depth_ on are spare
  std::size_t depth_ = 0;
  std::vector<Element> candidates_;
  std::vector<Move> open_;
  std::vector<Element> winners_;
  std::uint64_t effort_ = 0;
  std::uint32_t pauses_ = 0;
  std::uint64_t solved_ = 0;
  Clock::time_point last_report_ = Clock::now();
};

std::vector<Element> run_winner_worker(WinnerSearch& search, int number,
                                       const std::atomic<bool>& ended) {
  switch (search.splitter.words()) {
    case 1:
      return WinnerWorker<1>(search, number, ended).run();
    case 2:
      return WinnerWorker<2>(search, number, ended).run();
    default:
      return WinnerWorker<0>(search, number, ended).run();
  }
}

}  // namespace

std::optional<std::vector<Element>> search_winner(const PrimeGame& game, double patience,
                                                  Budget& budget) {
  if (game.size() == 0) return std::vector<Element>();
  const Reservation splitter_memory(budget, 2 * matrix_bytes(game.size()));
  budget.expect_positions(0);
  WinnerSearch search{game, budget, worker_count(), std::chrono::duration<double>(patience)};
  return first_answer([&](int number, const std::atomic<bool>& ended) {
    return run_winner_worker(search, number, ended);
  });
}

}  // namespace pg
