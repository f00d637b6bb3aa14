// posetgame find: the smallest posets with an option set, or Theorem 5's family from the first.
#include <fmt/format.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/output.hpp"
#include "cli/support/progress.hpp"
#include "engine/base/errors.hpp"
#include "formats/digraph6.hpp"
#include "formats/option_set.hpp"
#include "theory/family.hpp"
#include "theory/witnesses.hpp"

namespace pg::cli {
namespace {

constexpr int default_find_size = 11;
// Posets found wait in memory until their size is done: 34 bytes each.
constexpr std::int64_t most_posets_found = 10'000'000;
// A family this large is 220 MB of digraph6.
constexpr std::int64_t most_family_members = 1000;

struct FindOptions {
  std::optional<std::string> option_set;
  std::optional<std::int64_t> up_to;
  std::optional<std::int64_t> limit;
  std::optional<std::int64_t> family;
  std::optional<std::string> output;
};

void write_witnesses(const WitnessQuery& query, Output& output, const RunControl& control) {
  const std::size_t found = find_witnesses(
      query,
      [&](std::span<const SmallPoset> posets) {
        for (const SmallPoset& poset : posets) output.write(to_digraph6(poset) + '\n');
        output.flush();
      },
      control);
  if (query.limit && found < *query.limit) {
    say(fmt::format("found only {} of the {} asked for, up to {} elements", with_commas(found),
                    with_commas(*query.limit), query.up_to));
  }
}

void write_family(WitnessQuery query, std::size_t members, Output& output,
                  const RunControl& control) {
  if (query.option_set.empty()) {
    throw CheckError("{} has no infinite family: only the empty poset has it (Lemma 2)");
  }
  SmallPoset seed;
  query.limit = 1;
  find_witnesses(
      query, [&](std::span<const SmallPoset> posets) { seed = posets.front(); }, control);

  std::size_t plainly = 0;
  for (std::size_t index = 0; index < members; ++index) {
    const FamilyMember member =
        family_member(seed, index, query.option_set, control.without_progress());
    plainly += member.solved_plainly;
    output.write(to_digraph6(member.order) + '\n');
    control.report({"members", static_cast<double>(index + 1), static_cast<double>(members)});
  }
  output.flush();
  if (progress_is_silenced()) return;
  std::string message =
      fmt::format("confirmed {}: {} by the plain solver", to_string(query.option_set), plainly);
  if (plainly < members) {
    message += fmt::format(
        ", and {} of over {} elements by the fast solver, which assumes the "
        "theorems",
        members - plainly, most_elements_solved_plainly);
  }
  say(message);
}

int run_find(const FindOptions& options, const RunControl& control) {
  if (!options.option_set) throw InputError("find needs --option-set S, such as 0,1,3");
  if (options.family && options.limit) {
    throw InputError("--family K is itself a limit; give --family or --limit, not both");
  }
  const WitnessQuery query{parse_option_set("--option-set", *options.option_set),
                           static_cast<int>(options.up_to.value_or(default_find_size)),
                           options.limit};
  Output output(options.output);
  if (options.family) {
    write_family(query, *options.family, output, control);
  } else {
    write_witnesses(query, output, control);
  }
  output.commit();
  return 0;
}

}  // namespace

void add_find_command(Command program) {
  const auto options = std::make_shared<FindOptions>();
  Command command = program.add_command(
      "find", "Find the smallest posets with an option set, as digraph6",
      "posetgame find --option-set 0,2\n"
      "posetgame find --option-set '{1 3}' --limit 10\n"
      "posetgame find --option-set 0,5 --up-to 12\n"
      "posetgame find --option-set 0,1,3 --family 5 | posetgame solve - --json");
  command.text("--option-set", "S", options->option_set, "The set: 0,1,3 or '{0 1 3}' or '{}'");
  command.integer("--up-to", "N", options->up_to, 0, max_small_size,
                  fmt::format("Search posets of at most N elements (default {}, at most {})",
                              default_find_size, max_small_size));
  command.integer("--limit", "K", options->limit, 1, most_posets_found,
                  "Print the first K, smallest first (default: all of the least size)");
  command.integer("--family", "K", options->family, 1, most_family_members,
                  fmt::format("Print K members of Theorem 5's infinite family (at most {})",
                              most_family_members));
  command.output(options->output);
  command.action([options](const RunControl& control) { return run_find(*options, control); });
}

}  // namespace pg::cli
