// A round is one random descent, whose nodes are solved as work units. Rounds are independent, so
// their spread gives the errors.
#include "census/run/estimate.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <map>

#include "census/run/unit_solver.hpp"
#include "census/tuning.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/random_descent.hpp"

namespace pg {
namespace {

double thread_seconds() {
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

struct Round {
  double posets = 0;
  double seconds = 0;
  double largest_multiplicity = 1;
  std::size_t units = 0;
  double seconds_solving = 0;  // in fact, and not multiplied out

  bool is_whole() const { return largest_multiplicity == 1 && units > 0; }
};

// Posets are best counted in many small units. Time needs larger ones, since the way to a unit
// costs more than it does in a census.
enum class Quantity : std::uint8_t { posets, seconds };

// One thread's rounds at one size.
class RoundMaker {
 public:
  RoundMaker(const CensusJob& job, int size, Quantity quantity, Audit& audit, int thread)
      : least_unit_seconds_(quantity == Quantity::seconds ? tuning::least_unit_seconds : 0),
        descent_(job.where, size),
        solver_(make_unit_solver(job, size, audit)),
        random_(max_small_size * thread + size),
        level_(std::max(size - 2, 0)) {}

  std::vector<Round> rounds_for(double seconds, const RunControl& control) {
    const double end = thread_seconds() + seconds;
    grow_until(seconds / tuning::estimate_rounds, control);
    std::vector<Round> rounds;
    while (rounds.size() < tuning::least_estimate_rounds || thread_seconds() < end) {
      rounds.push_back(next(control));
      if (rounds.size() >= tuning::least_estimate_rounds && level_ == 0) break;
    }
    return rounds;
  }

 private:
  // Units grow until they are long enough, and then become more. These rounds
  // are not used: they fill the solver's tables, and what they show decides where growth ends.
  void grow_until(double round_seconds, const RunControl& control) {
    while (level_ > 0) {
      const double start = thread_seconds();
      const Round round = next(control);
      // One heavy unit says little of the others.
      const bool is_telling = population_ >= tuning::least_units_timed;
      if (thread_seconds() - start >= round_seconds * (is_telling ? 1 : tuning::least_units_timed))
        return;
      const bool are_light = round.seconds_solving < least_unit_seconds_ * round.units;
      if (round.is_whole() || (is_telling && are_light)) {
        --level_;
      } else if (population_ < tuning::most_estimate_units) {
        population_ *= 2;
      } else {
        return;
      }
    }
  }

  Round next(const RunControl& control) {
    std::map<double, UnitBatch> by_multiplicity;
    for (const auto& [poset, multiplicity] : descent_.sample(level_, population_, random_)) {
      by_multiplicity[multiplicity].push_back({poset, {}});
    }
    Round round;
    double seconds_for_rows = 0;
    for (const auto& [multiplicity, units] : by_multiplicity) {
      const double start = thread_seconds();
      solver_->count(units, control);
      const double counted = thread_seconds();
      for (const CensusRow& row : solver_->take_rows()) round.posets += multiplicity * row.posets;
      seconds_for_rows = std::max(seconds_for_rows, thread_seconds() - counted);
      round.seconds += multiplicity * (counted - start);
      round.seconds_solving += counted - start;
      round.units += units.size();
      round.largest_multiplicity = multiplicity;
    }
    // A census takes its rows once a batch, which is about as long as a round.
    if (round.seconds_solving > 0) round.seconds *= 1 + seconds_for_rows / round.seconds_solving;
    control.throw_if_stopped();
    return round;
  }

  double least_unit_seconds_;
  RandomDescent descent_;
  std::unique_ptr<UnitSolver> solver_;
  std::mt19937_64 random_;
  int level_;
  std::size_t population_ = 1;
};

Estimate mean_of(const std::vector<Round>& rounds, double Round::*quantity) {
  const auto count = static_cast<double>(rounds.size());
  double sum = 0;
  for (const Round& round : rounds) sum += round.*quantity;
  double squares = 0;
  for (const Round& round : rounds) squares += std::pow(round.*quantity - sum / count, 2);
  return {sum / count, std::sqrt(squares / (count - 1) / count)};
}

// A class may be so rare that no round meets it, so the error is at least what one more poset adds.
Estimate posets_in(const std::vector<Round>& rounds) {
  Estimate posets = mean_of(rounds, &Round::posets);
  const double largest =
      std::ranges::max(rounds, {}, &Round::largest_multiplicity).largest_multiplicity;
  posets.error = std::max(posets.error, (largest - 1) / static_cast<double>(rounds.size()));
  return posets;
}

std::vector<Round> rounds_at(const CensusJob& job, int size, Quantity quantity, Audit& audit,
                             double seconds, const RunControl& control) {
  std::vector<std::vector<Round>> by_thread(control.thread_count());
  control.run([&] {
    tbb::parallel_for(0, static_cast<int>(by_thread.size()), [&](int thread) {
      by_thread[thread] =
          RoundMaker(job, size, quantity, audit, thread).rounds_for(seconds, control);
    });
  });
  std::vector<Round> all;
  for (const std::vector<Round>& some : by_thread) all.insert(all.end(), some.begin(), some.end());
  return all;
}

// The sum of at_size(size, seconds), for one shard. Each size gets a quarter of the next one's
// time.
template <class AtSize>
Estimate over_sizes(const CensusJob& job, double seconds, const AtSize& at_size) {
  require_small(job.max_size);
  Estimate sum;
  for (int size = job.max_size; size >= 0; --size, seconds /= 4) {
    const Estimate part = at_size(size, 0.75 * seconds);
    sum = {sum.value + part.value, std::hypot(sum.error, part.error)};
  }
  return {sum.value / job.shard.count, sum.error / job.shard.count};
}

}  // namespace

Estimate estimate_posets(const CensusJob& job, double seconds, const RunControl& control) {
  const CensusJob counting = {.max_size = job.max_size, .where = job.where, .play = job.play};
  Audit none(0);
  return over_sizes(job, seconds, [&](int size, double allowed) {
    const std::optional<std::uint64_t> known = known_count(job.where, size, size);
    if (known) return Estimate{static_cast<double>(*known)};
    return posets_in(rounds_at(counting, size, Quantity::posets, none, allowed, control));
  });
}

CensusEstimate estimate_census(const CensusJob& job, double audit_percent,
                               const RunControl& control) {
  const CensusJob tried = with_fingerprints(job);
  Audit audit(audit_percent);
  const auto seconds_at = [&](int size, double allowed) {
    return mean_of(rounds_at(tried, size, Quantity::seconds, audit, allowed, control),
                   &Round::seconds);
  };
  return {estimate_posets(job, tuning::seconds_for_estimate, control),
          over_sizes(job, tuning::seconds_for_estimate, seconds_at)};
}

std::uint32_t suggested_shards(double cpu_seconds) {
  for (std::uint32_t power = 1; power < max_shards; power *= 10) {
    for (const std::uint32_t digit : {1, 2, 5}) {
      if (cpu_seconds <= 3600.0 * digit * power) return digit * power;
    }
  }
  return max_shards;
}

}  // namespace pg
