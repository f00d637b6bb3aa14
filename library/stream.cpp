// Lists of posets, generated or read, that are handed out a few at a time.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <exception>
#include <functional>
#include <mutex>

#include "census/run/selection.hpp"
#include "engine/base/budget.hpp"
#include "engine/base/silent_input.hpp"
#include "library/bridge.hpp"
#include "library/plugins.hpp"
#include "library/reading.hpp"

namespace posetgame::v1 {
namespace {

constexpr std::size_t most_posets_at_once = 1024;
constexpr std::uint64_t most_bytes_at_once = 1 << 20;

// Adds the next few posets to an empty list.
using Source = std::function<void(std::vector<Poset>&, const pg::RunControl&)>;

Source read_source(const Reader& reader) {
  return [reader](std::vector<Poset>& posets, const pg::RunControl& control) {
    const pg::OnSilentInput meanwhile([&] { control.throw_if_stopped(); });
    for (std::uint64_t bytes = 0; posets.size() < most_posets_at_once && bytes < most_bytes_at_once;
         bytes += pg::matrix_bytes(posets.back().size())) {
      const std::optional<pg::PosetRecord> record = reader.input->next_record();
      if (!record) return;
      posets.push_back(reader.parse(*record));
    }
  };
}

Source generated_source(const pg::Selection& selection) {
  return [cursor = std::make_shared<pg::SelectionCursor>(selection),
          waiting = std::vector<pg::SmallPoset>(), given = std::size_t{0}](
             std::vector<Poset>& posets, const pg::RunControl& control) mutable {
    if (given == waiting.size()) {
      waiting = cursor->next_posets(control);
      given = 0;
    }
    while (given < waiting.size() && posets.size() < most_posets_at_once) {
      posets.push_back(PosetAccess::unnamed(to_poset(waiting[given++])));
    }
  };
}

struct ListValues {
  LoadedPlugins plugins;
  std::vector<std::string> where;
  pg::Selection selection = {.labelling = pg::Labelling::nauty};  // but for its size
};

pg::Selection selection_of(int size, const ListOptions& options) {
  pg::Selection selection = OptionsAccess::get<ListValues>(options).selection;
  selection.size = size;
  return selection;
}

}  // namespace

ListOptions& ListOptions::plugin(const std::string& path) {
  return OptionsAccess::set<ListValues>(*this,
                                        [&](ListValues& values) { values.plugins.add(path); });
}

ListOptions& ListOptions::misere(bool on) {
  return OptionsAccess::set<ListValues>(*this, [&](ListValues& values) {
    values.selection.play = on ? pg::Play::misere : pg::Play::normal;
  });
}

ListOptions& ListOptions::shard(std::uint32_t index, std::uint32_t count) {
  if (index >= count || count > pg::max_shards) {
    throw std::invalid_argument(fmt::format("shard: {} of {} is not R of M with 0 <= R < M <= {}",
                                            index, count, pg::max_shards));
  }
  return OptionsAccess::set<ListValues>(*this, [&](ListValues& values) {
    values.selection.shard = {index, count};
  });
}

ListOptions& ListOptions::where(std::string_view condition) {
  return OptionsAccess::set<ListValues>(*this, [&](ListValues& values) {
    values.where.emplace_back(condition);
    values.selection.conditions =
        pg::parse_conditions("where", values.where, values.plugins.catalogue);
  });
}

ListOptions& ListOptions::labelling(std::string_view name) {
  return OptionsAccess::set<ListValues>(*this, [&](ListValues& values) {
    values.selection.labelling = pg::labelling_named("labelling", name);
  });
}

struct POSETGAME_HIDDEN PosetStream::Data {
  explicit Data(const std::function<Source()>& open) : source(with_public_errors(open)) {}

  Source source;
  std::exception_ptr failure;
  std::mutex mutex;
};

PosetStream PosetStream::of_size(int size, const ListOptions& options) {
  return PosetStream(
      std::make_shared<Data>([&] { return generated_source(selection_of(size, options)); }));
}

PosetStream PosetStream::read(const std::string& path, const ReadOptions& options) {
  return PosetStream(
      std::make_shared<Data>([&] { return read_source(Reader::of_file(path, options)); }));
}

PosetStream PosetStream::parse(std::string_view text, const ReadOptions& options) {
  return PosetStream(
      std::make_shared<Data>([&] { return read_source(Reader::of_text(text, options)); }));
}

// The posets before a failure are handed out first.
std::vector<Poset> Runner::next(PosetStream& stream) const {
  PosetStream::Data& data = *stream.data_;
  const std::lock_guard lock(data.mutex);
  std::vector<Poset> posets;
  try {
    if (!data.failure) state_->run([&] { data.source(posets, state_->control); });
  } catch (...) {
    data.failure = std::current_exception();
  }
  if (data.failure && posets.empty()) std::rethrow_exception(data.failure);
  return posets;
}

struct POSETGAME_HIDDEN BatchStream::Data {
  explicit Data(const pg::Selection& chosen) : selection(chosen), cursor(chosen) {}

  pg::Selection selection;
  pg::SelectionCursor cursor;
  std::exception_ptr failure;
  std::mutex mutex;
};

BatchStream::BatchStream(int size, const ListOptions& options)
    : data_(
          with_public_errors([&] { return std::make_shared<Data>(selection_of(size, options)); })) {
}

PosetBatch Runner::next(BatchStream& stream) const {
  BatchStream::Data& data = *stream.data_;
  const std::lock_guard lock(data.mutex);
  if (data.failure) std::rethrow_exception(data.failure);
  try {
    auto [below, sets] = state_->run([&] { return data.cursor.next_solved(state_->control); });
    std::vector<std::int16_t> values(sets.size(), value_of_empty(data.selection.play));
    const std::size_t size = data.selection.size;
    if (size > 0) std::ranges::transform(sets, values.begin(), std::countr_one<pg::Mask>);
    return {size, std::move(below), std::move(sets), std::move(values)};
  } catch (...) {
    data.failure = std::current_exception();
    throw;
  }
}

std::uint64_t Runner::count(int size, const ListOptions& options) const {
  return state_->run([&] { return count_posets(selection_of(size, options), state_->control); });
}

}  // namespace posetgame::v1
