#include "sample/run/size_sampler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/solve/mask_solver.hpp"
#include "engine/solve/stream.hpp"

namespace pg {
namespace {

int upper_bound_on(const Property& property, const SampleJob& job) {
  return static_cast<int>(
      std::clamp<PropertyValue>(job.conditions.posets.range(property).most, 0, max_sampled_size));
}

// Whether the chains can draw a poset that the job does not want.
bool needs_filter(const Conditions& conditions) {
  const auto is_kept_by_chains = [](const PosetClass::Bound& bound) {
    return (bound.property == Property::height || bound.property == Property::width) &&
           bound.range.least <= 0 && bound.range.most >= 0 && bound.excluded.empty();
  };
  return !conditions.game.empty() || conditions.posets.connected() ||
         !std::ranges::all_of(conditions.posets.bounds(), is_kept_by_chains);
}

std::uint64_t quota_of(std::size_t chain, std::uint64_t count) {
  return (count + tuning::chain_count - 1 - chain) / tuning::chain_count;
}

// A random poset is nearly always prime and has few down-sets, so looking for factors and choosing
// a search would take longer than listing them all.
void solve_if_small(GivenGame& game, const WordPoset& same) {
  constexpr int capacity = tuning::largest_on_masks;
  const Poset& poset = game.poset();
  if (same.size > capacity || same.width() > tuning::widest_on_masks ||
      game.options().strategy != Strategy::automatic) {
    return;
  }
  std::array<int, capacity> label{};
  const auto values = play(MaskPoset<capacity>::of(poset, &label), game.play()).of_move;
  Solution solution = {std::vector<Nimber>(poset.size()), game.play()};
  for (Element e = 0; e < poset.size(); ++e) solution.move_values[e] = values[label[e]];
  game.adopt(std::move(solution));
}

bool meets_conditions(GivenGame& game, const WordPoset& same, const Conditions& conditions) {
  if (!conditions.posets.contains(game)) return false;
  if (conditions.game.empty()) return true;
  solve_if_small(game, same);
  return conditions.game.are_met_by(game.solution().option_set(), game.play());
}

}  // namespace

Population population_of(const SampleJob& job, int size) {
  return {size, job.labelled, upper_bound_on(Property::height, job),
          upper_bound_on(Property::width, job)};
}

SizeSampler::SizeSampler(const SampleJob& job, int size, const RunControl& control)
    : job_(job),
      control_(control),
      population_(population_of(job, size)),
      filters_(needs_filter(job.conditions)) {
  for (int k = 0; k < tuning::chain_count; ++k) {
    chains_.emplace_back(population_, job.seed, k);
    // A chain's first member of a class is likelier to be one that is easy to enter, so it is not
    // taken.
    const std::uint64_t quota = quota_of(k, job.count);
    wanted_[k] = quota + (filters_ && quota > 0 ? 1 : 0);
  }
  pace_ = burn_in(chains_, tuning::longest_block, control);
}

void SizeSampler::run(const Examine& examine, bool needs_values) {
  for (std::uint64_t length = 1; taken_ < job_.count;
       length = std::min(2 * length, tuning::longest_round)) {
    examine_round(draw_round(length), examine, needs_values);
  }
}

// The chains take turns in it, so that any start of it has about as much from each.
std::vector<SizeSampler::Draw> SizeSampler::draw_round(std::uint64_t length) {
  const std::uint64_t draws_per_member = (draws_ + 1) / (members_ + 1);
  std::vector<std::vector<WordPoset>> drawn(chains_.size());
  const auto draw = [&](std::size_t k) {
    drawn[k].resize(std::min(length, std::min(length, wanted_[k]) * draws_per_member));
    for (WordPoset& poset : drawn[k]) {
      for (int sweep = 0; sweep < pace_.spacing; ++sweep) {
        control_.throw_if_stopped();
        chains_[k].sweep();
      }
      poset = chains_[k].shuffled_poset();
    }
    report();
  };
  for_each_chain(chains_.size(), draw, control_);
  std::vector<Draw> round;
  for (std::size_t turn = 0; turn < length; ++turn) {
    for (std::size_t k = 0; k < drawn.size(); ++k) {
      if (turn < drawn[k].size()) round.push_back({k, drawn[k][turn]});
    }
  }
  return round;
}

void SizeSampler::examine_round(const std::vector<Draw>& round, const Examine& examine,
                                bool needs_values) {
  StreamSteps steps;
  steps.next_record = [&, next = std::size_t{0}]() mutable -> std::optional<PosetRecord> {
    if (next == round.size()) return std::nullopt;
    return PosetRecord{"", next++};
  };
  steps.work = [&](const PosetRecord& record, const SolveOptions& options,
                   const RunControl& control) -> Delivery {
    const Draw& draw = round[record.line];
    const Poset poset = to_poset(draw.poset);
    GivenGame game(poset, options, control);
    Take take;
    if (!filters_ || meets_conditions(game, draw.poset, job_.conditions)) {
      if (needs_values && job_.conditions.game.empty()) solve_if_small(game, draw.poset);
      take = examine(game);
    }
    return [this, chain = draw.chain, take = std::move(take)] { admit(chain, take); };
  };
  RunControl control = control_;
  control.on_progress = [this](const Progress& /*of_stream*/) { report(); };
  try {
    solve_stream(steps, job_.solving, control);
  } catch (const ResourceError& error) {
    throw ResourceError(
        fmt::format("a sample on {} elements is too hard, and without it the rest would be "
                    "biased: {}",
                    population_.size, error.what()));
  }
}

// An empty `take` stands for a poset outside the class.
void SizeSampler::admit(std::size_t chain, const Take& take) {
  ++draws_;
  if (!take) return refuse_if_too_rare();
  ++members_;
  if (wanted_[chain] == 0 || wanted_[chain]-- > quota_of(chain, job_.count)) return;
  take(chain);
  ++taken_;
}

void SizeSampler::refuse_if_too_rare() const {
  const int size = population_.size;
  const std::uint64_t trial = tuning::trial_draws_times_pairs / std::max(size * size, 64);
  if (draws_ < trial || members_ >= tuning::least_trial_members) return;
  throw InputError(fmt::format(
      "on {} elements, the class is empty or too rare to sample: it has {} of {} random posets; "
      "only upper bounds on height and width are sampled directly",
      size, members_, draws_));
}

void SizeSampler::report() const {
  const auto count = static_cast<double>(job_.count);
  control_.report({"samples",
                   count * (population_.size - job_.least_size) + static_cast<double>(taken_),
                   count * (job_.most_size - job_.least_size + 1)});
}

}  // namespace pg
