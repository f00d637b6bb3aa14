#include "sample/run/sample.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/poset/isomorphism.hpp"
#include "sample/run/size_sampler.hpp"

namespace pg {
namespace {

void check_sample_job(const SampleJob& job) {
  for (const int size : {job.least_size, job.most_size}) {
    if (size >= 0 && size <= max_sampled_size) continue;
    throw InputError(
        fmt::format("a sample has from 0 to {} elements, and not {}", max_sampled_size, size));
  }
  if (job.least_size > job.most_size) {
    throw InputError(
        fmt::format("there are no sizes from {} to {}", job.least_size, job.most_size));
  }
  if (job.count < 1 || job.count > most_samples) {
    throw InputError(
        fmt::format("the count of samples is from 1 to {}, and not {}", most_samples, job.count));
  }
  if (population_of(job, job.most_size).is_empty()) {
    throw InputError(
        fmt::format("no poset on {} elements has {}", job.most_size, job.conditions.posets.text()));
  }
}

}  // namespace

void estimate_shares(const SampleJob& job,
                     const std::function<void(const SampledSize&, const Pace&)>& take,
                     const RunControl& control) {
  check_sample_job(job);
  for (int size = job.least_size; size <= job.most_size; ++size) {
    SampleTally tally;
    const auto examine = [&](GivenGame& game) -> SizeSampler::Take {
      SampleKey key = {{}, game.solution().grundy()};
      for (const SampleColumn& column : job.by) key.values.push_back(column.value_of(game));
      return [&tally, key = std::move(key)](std::size_t chain) { tally.add(chain, key); };
    };
    SizeSampler sampler(job, size, control);
    try {
      sampler.run(examine, true);
    } catch (const Stopped&) {
      const SampledSize so_far = tally.estimates(size, start_count);
      if (so_far.samples >= tuning::chain_count) take(so_far, sampler.pace());
      throw;
    }
    take(tally.estimates(size, start_count), sampler.pace());
  }
}

void list_samples(const SampleJob& job, const std::function<void(const Poset&)>& take,
                  const RunControl& control) {
  check_sample_job(job);
  const auto examine = [&](GivenGame& game) -> SizeSampler::Take {
    const Poset& drawn = game.poset();
    Poset listed = job.labelled ? drawn : drawn.induced(canonical_order(drawn));
    return [&take, listed = std::move(listed)](std::size_t /*chain*/) { take(listed); };
  };
  for (int size = job.least_size; size <= job.most_size; ++size) {
    SizeSampler(job, size, control).run(examine, false);
  }
}

}  // namespace pg
