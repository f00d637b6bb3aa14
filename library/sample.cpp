// The sampler in public types.
#include "posetgame/sample.hpp"

#include "library/bridge.hpp"
#include "library/plugins.hpp"
#include "sample/run/sample.hpp"

namespace posetgame::v1 {
namespace {

struct SampleValues {
  LoadedPlugins plugins;
  std::vector<std::string> where;
  std::vector<std::string> by;
  pg::SampleJob job;  // but for its sizes and its limits
};

pg::SampleJob sample_job_of(int least_size, int largest_size, const SampleOptions& options,
                            const pg::SolveOptions& limits) {
  pg::SampleJob job = OptionsAccess::get<SampleValues>(options).job;
  job.least_size = least_size;
  job.most_size = largest_size;
  job.solving.memory = limits.memory;
  return job;
}

}  // namespace

SampleOptions& SampleOptions::count(std::uint64_t posets) {
  return OptionsAccess::set<SampleValues>(*this,
                                          [&](SampleValues& values) { values.job.count = posets; });
}

SampleOptions& SampleOptions::seed(std::uint64_t number) {
  return OptionsAccess::set<SampleValues>(*this,
                                          [&](SampleValues& values) { values.job.seed = number; });
}

SampleOptions& SampleOptions::labelled(bool on) {
  return OptionsAccess::set<SampleValues>(*this,
                                          [&](SampleValues& values) { values.job.labelled = on; });
}

SampleOptions& SampleOptions::misere(bool on) {
  return OptionsAccess::set<SampleValues>(*this, [&](SampleValues& values) {
    values.job.solving.play = on ? pg::Play::misere : pg::Play::normal;
  });
}

SampleOptions& SampleOptions::plugin(const std::string& path) {
  return OptionsAccess::set<SampleValues>(*this,
                                          [&](SampleValues& values) { values.plugins.add(path); });
}

SampleOptions& SampleOptions::where(std::string_view condition) {
  return OptionsAccess::set<SampleValues>(*this, [&](SampleValues& values) {
    values.where.emplace_back(condition);
    values.job.conditions = pg::parse_conditions("where", values.where, values.plugins.catalogue);
  });
}

SampleOptions& SampleOptions::by(std::string_view property) {
  return OptionsAccess::set<SampleValues>(*this, [&](SampleValues& values) {
    values.by.emplace_back(property);
    values.job.by = pg::parse_sample_columns("by", values.by, values.plugins.catalogue);
  });
}

SampleTable Runner::sample(int least_size, int largest_size, const SampleOptions& options) const {
  const pg::SampleJob job = sample_job_of(least_size, largest_size, options, state_->options);
  SampleTable table = {{}, {}, sample_header(job.by)};
  for (const pg::SampleColumn& column : job.by) table.by.push_back(column.name);
  const auto take = [&](const pg::SampledSize& estimates, const pg::Pace& /*pace*/) {
    table.csv += sample_rows(estimates, job.by);
    for (const auto& [key, share] : estimates.rows) {
      table.rows.push_back({static_cast<std::size_t>(estimates.size), key.values, key.grundy,
                            share.value, share.standard_error, estimates.samples});
    }
  };
  return state_->search([&] {
    estimate_shares(job, take, state_->control);
    return std::move(table);
  });
}

std::vector<Poset> Runner::sample_posets(int size, const SampleOptions& options) const {
  return state_->search([&] {
    std::vector<Poset> posets;
    list_samples(
        sample_job_of(size, size, options, state_->options),
        [&](const pg::Poset& poset) { posets.push_back(PosetAccess::unnamed(poset)); },
        state_->control);
    return posets;
  });
}

}  // namespace posetgame::v1
