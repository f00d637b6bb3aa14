// The generator and the census in public types.
#include "posetgame/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "census/conditions.hpp"
#include "census/given_posets.hpp"
#include "census/own_totals.hpp"
#include "census/run/census.hpp"
#include "census/store/checkpoint_file.hpp"
#include "census/store/table_reader.hpp"
#include "census/store/table_writer.hpp"
#include "engine/base/atomic_file.hpp"
#include "enumerate/visit.hpp"
#include "library/bridge.hpp"
#include "library/plugins.hpp"
#include "library/records.hpp"

namespace posetgame::v1 {
namespace {

struct CensusValues {
  LoadedPlugins plugins;
  std::vector<std::string> where;
  std::vector<std::string> by;
  pg::CensusJob job;  // but for its size
  std::optional<std::filesystem::path> checkpoint;
  bool own_checkpoint = true;
  bool hold_checkpoint = false;
  std::function<void(const std::string&)> on_note = [](const std::string&) {};
};

}  // namespace

CensusOptions& CensusOptions::plugin(const std::string& path) {
  return OptionsAccess::set<CensusValues>(*this,
                                          [&](CensusValues& values) { values.plugins.add(path); });
}

CensusOptions& CensusOptions::where(std::string_view condition) {
  return OptionsAccess::set<CensusValues>(*this, [&](CensusValues& values) {
    values.where.emplace_back(condition);
    values.job.where = pg::parse_class("where", values.where, values.plugins.catalogue);
  });
}

CensusOptions& CensusOptions::by(std::string_view property) {
  return OptionsAccess::set<CensusValues>(*this, [&](CensusValues& values) {
    values.by.emplace_back(property);
    values.job.by = pg::parse_breakdown("by", values.by, values.plugins.catalogue);
  });
}

CensusOptions& CensusOptions::misere(bool on) {
  return OptionsAccess::set<CensusValues>(*this, [&](CensusValues& values) {
    values.job.play = on ? pg::Play::misere : pg::Play::normal;
  });
}

CensusOptions& CensusOptions::labelled(bool on) {
  return OptionsAccess::set<CensusValues>(*this,
                                          [&](CensusValues& values) { values.job.labelled = on; });
}

CensusOptions& CensusOptions::checkpoint(const std::string& path) {
  return OptionsAccess::set<CensusValues>(*this,
                                          [&](CensusValues& values) { values.checkpoint = path; });
}

CensusOptions& CensusOptions::no_checkpoint() {
  return OptionsAccess::set<CensusValues>(*this, [&](CensusValues& values) {
    values.checkpoint.reset();
    values.own_checkpoint = false;
  });
}

CensusOptions& CensusOptions::hold_checkpoint() {
  return OptionsAccess::set<CensusValues>(
      *this, [&](CensusValues& values) { values.hold_checkpoint = true; });
}

CensusOptions& CensusOptions::on_note(std::function<void(const std::string&)> listener) {
  return OptionsAccess::set<CensusValues>(*this, [&](CensusValues& values) {
    if (listener) values.on_note = std::move(listener);
  });
}

struct POSETGAME_HIDDEN CensusTable::Data : pg::CensusTable {
  std::shared_ptr<pg::Census> holder{};  // of a checkpoint that is yet to be released
};

void CensusTable::release_checkpoint() const {
  if (data_->holder) data_->holder->remove_own_checkpoint();
}

CensusTable CensusTable::read(const std::string& path) {
  return CensusTable(std::make_shared<Data>(
      with_public_errors([&] { return Data{read_census_table(pg::TextInput::open(path))}; })));
}

CensusTable CensusTable::parse(std::string_view text) {
  return CensusTable(std::make_shared<Data>(with_public_errors([&] {
    return Data{read_census_table(pg::TextInput::of_bytes("table", std::string(text)))};
  })));
}

void CensusTable::write(const std::string& path) const {
  if (pg::is_checkpoint(path)) {
    throw std::invalid_argument(path + " is a checkpoint, which a table would replace");
  }
  if (const std::string fault = data_->totals.empty() ? "" : fault_in_own_totals(*data_);
      !fault.empty()) {
    throw std::invalid_argument(
        fmt::format("the table is not the one that was counted: {}; if you changed it on purpose, "
                    "drop that column",
                    fault));
  }
  pg::AtomicFile file(path);
  file.write(csv());
  file.commit();
}

std::vector<std::string> CensusTable::by() const {
  std::vector<std::string> names;
  names.reserve(data_->by.size());
  for (const pg::Property& property : data_->by) names.emplace_back(name_of(property));
  return names;
}

std::vector<CensusTable::Row> CensusTable::rows() const {
  std::vector<Row> result;
  for (WideRow& row : wide_rows()) {
    if (!std::ranges::all_of(row.properties, std::in_range<int, std::int64_t>)) {
      throw std::range_error("rows: a property has a value past an int; use wide_rows");
    }
    result.push_back({std::move(static_cast<CensusRow&>(row)),
                      {row.properties.begin(), row.properties.end()},
                      std::move(row.labelled)});
  }
  return result;
}

std::vector<CensusTable::WideRow> CensusTable::wide_rows() const {
  std::vector<WideRow> result;
  result.reserve(data_->rows.size());
  for (const pg::CensusRow& row : data_->rows) {
    const pg::NimberSet& set = row.option_set;
    result.push_back(
        {{row.size, set.values(), value_of(set, data_->play), is_weakly_canonical(set, data_->play),
          row.posets, row.connected, PosetAccess::unnamed(pg::to_poset(row.example))},
         row.properties,
         data_->labelled ? fmt::format("{}", row.labelled) : ""});
  }
  return result;
}

std::string CensusTable::csv() const {
  std::string text;
  write_csv(*data_, [&](std::string_view line) { text += line; });
  return text;
}

CensusTable Runner::table(int largest_size, const CensusOptions& options) const {
  const auto& values = OptionsAccess::get<CensusValues>(options);
  pg::CensusJob job = values.job;
  job.max_size = largest_size;
  return CensusTable(std::make_shared<CensusTable::Data>(state_->run([&] {
    pg::CensusOptions how = {values.checkpoint};
    if (values.own_checkpoint) how.on_own_checkpoint_fault = values.on_note;
    const auto whole = std::make_shared<pg::Census>(job, how);
    const std::uint64_t before = whole->state().tally.posets();
    if (const auto file = whole->saved_in(); file && before > 0) {
      values.on_note(fmt::format("resuming from {} after {} posets", file->string(), before));
    }
    whole->run(state_->control);
    CensusTable::Data data;
    whole->store_table([&](pg::CensusTable& table) { data = {std::move(table)}; }, state_->control);
    if (values.hold_checkpoint && !values.checkpoint) {
      data.holder = whole;
    } else {
      whole->remove_own_checkpoint();
    }
    return data;
  })));
}

CensusTable Runner::table_of(const std::vector<Poset>& posets, const CensusOptions& options) const {
  const auto& values = OptionsAccess::get<CensusValues>(options);
  const pg::CensusJob& job = values.job;
  if (job.labelled || values.checkpoint) {
    throw std::invalid_argument(
        "labelled and checkpoint are for a census up to a size, not for one of given posets");
  }
  const pg::RecordParser poset_of = {
      [&](const pg::PosetRecord& record) { return PosetAccess::order(posets[record.line]); }};
  return CensusTable(std::make_shared<CensusTable::Data>(state_->search([&] {
    pg::Tally tally;
    stream_indices(posets.size(), tally_work(tally, job.by, job.where, job.play, poset_of),
                   state_->options_for(job.play), state_->control);
    pg::CensusRows rows = state_->control.run([&] { return tally.take_rows(); });
    return CensusTable::Data{{job.by, false, std::move(rows), job.where, job.play}};
  })));
}

void Runner::for_each_poset(int size, const std::function<void(const Poset&)>& visit) const {
  state_->run([&] {
    pg::for_each_poset_in_parallel(
        size, [&](const pg::SmallPoset& poset) { visit(PosetAccess::unnamed(to_poset(poset))); },
        state_->control);
  });
}

std::vector<CensusRow> Runner::census(int largest_size) const {
  const std::vector<CensusTable::Row> rows = table(largest_size).rows();
  return {rows.begin(), rows.end()};
}

void for_each_poset(int size, const std::function<void(const Poset&)>& visit, int threads) {
  Runner({threads}).for_each_poset(size, visit);
}

std::vector<CensusRow> census(int largest_size, int threads) {
  return Runner({threads}).census(largest_size);
}

}  // namespace posetgame::v1
