#include "cli/support/family.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <string_view>
#include <utility>

#include "cli/support/answers.hpp"
#include "cli/support/console.hpp"
#include "cli/support/ranges.hpp"
#include "cli/support/remedies.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/budget.hpp"
#include "engine/poset/constructions.hpp"
#include "engine/solve/stream.hpp"
#include "formats/expression.hpp"

namespace pg::cli {
namespace {

constexpr std::string_view limit_mark = "limit";
constexpr std::string_view invalid_mark = "invalid";
constexpr std::string_view stopped_mark = "stopped";

struct MemberRow {
  std::vector<Integer> values;
  std::string text;
  std::optional<Unsolved> unsolved{};
};

// What the members share. It is read on all threads.
struct GameFamily {
  MemberRow row_of(const std::vector<Integer>& values, const SolveOptions& share,
                   const RunControl& control) const {
    Answer answer{.result = Solution{}, .parameters = values};
    // A member has hit the limit only once it has had all the memory.
    const bool alone = share.memory == memory;
    try {
      NamedPoset poset = posets.position_in(recipe.build("--game", values, control), {});
      answer_poset(answer, {std::move(poset), std::nullopt, warnings}, layout, share, control);
    } catch (const Stopped&) {
      answer.result = Unsolved{stopped_mark, "a signal stopped it"};
    } catch (const TooManyElements& error) {
      answer.result = Unsolved{limit_mark, with_options(error.message())};
    } catch (const InputError& error) {
      answer.result = Unsolved{invalid_mark, with_options(error.message())};
    } catch (const ResourceError& error) {
      if (!alone) throw;
      answer.result = Unsolved{limit_mark, error.what()};
    } catch (const std::bad_alloc&) {
      if (!alone) throw;
      answer.result = Unsolved{limit_mark, "out of memory"};
    }
    MemberRow row{values, answer_text(answer, layout)};
    if (const auto* const unsolved = std::get_if<Unsolved>(&answer.result))
      row.unsolved = *unsolved;
    return row;
  }

  const PosetOptions& posets;
  const AnswerLayout& layout;
  Recipe recipe;
  std::vector<std::string> warnings;
  std::uint64_t memory;
};

// Prints the rows as they come, and says why a member has no answer.
class FamilyTable {
 public:
  FamilyTable(const std::optional<std::string>& path, const AnswerLayout& layout)
      : output_(path, Output::Parts::rows), printer_(output_, layout), names_(layout.parameters) {}

  // A stopped member is listed only if a finished one follows it, so the rows have no gap.
  void add(const MemberRow& row) {
    if (row.unsolved && row.unsolved->mark == stopped_mark) {
      was_stopped_ = true;
      stopped_rows_.push_back(row.text);
      return;
    }
    for (const std::string& text : std::exchange(stopped_rows_, {})) printer_.print(text);
    printer_.print(row.text);
    const std::string member = parameter_text(names_, row.values);
    output_.end_row(member);
    output_.flush();
    if (!row.unsolved) {
      ++summary_.solved;
      return;
    }
    say(fmt::format("{}: {}", member, row.unsolved->reason));
    summary_.status = std::max(summary_.status, row.unsolved->mark == limit_mark ? 3 : 2);
  }

  SolveSummary commit() {
    if (was_stopped_) throw Stopped();
    printer_.commit();
    return summary_;
  }

 private:
  Output output_;
  AnswerPrinter printer_;
  const std::vector<std::string>& names_;
  SolveSummary summary_;
  std::vector<std::string> stopped_rows_;
  bool was_stopped_ = false;
};

}  // namespace

SolveSummary solve_family(const std::vector<std::string>& ranges, const PosetOptions& posets,
                          AnswerLayout layout, const std::optional<std::string>& output_path,
                          SolveOptions options, const RunControl& control) {
  posets.check();
  Ranges members(ranges);
  layout.parameters = members.names();
  for (const std::string& name : layout.properties) {
    if (std::ranges::count(layout.parameters, name) == 0) continue;
    throw InputError(
        fmt::format("--for: '{}' is also one of the --properties; choose another name", name));
  }
  if (options.memory == 0) options.memory = default_memory_limit();
  std::vector<Message> warnings;
  Recipe recipe = parse_recipe(*posets.game, "--game", layout.parameters, &warnings);
  members.check_used_by(recipe);
  const GameFamily family{posets, layout, std::move(recipe), WarningLog().report(warnings),
                          options.memory};

  FamilyTable table(output_path, layout);
  const auto next_member = [&]() -> std::optional<PosetRecord> {
    std::optional<std::vector<Integer>> next = members.next();
    if (!next) return std::nullopt;
    return PosetRecord{{}, 0, std::move(*next)};
  };
  const auto work = [&](const PosetRecord& member, const SolveOptions& share,
                        const RunControl& each) -> Delivery {
    return [&, row = family.row_of(member.parameters, share, each)] { table.add(row); };
  };
  const StopSignals signals;
  solve_stream({.next_record = next_member, .work = work, .one_by_one = true}, options, control);
  return table.commit();
}

}  // namespace pg::cli
