// posetgame find: the smallest posets with an option set, or Theorem 5's family from the first;
// or a constructed one.
#include <fmt/format.h>

#include <limits>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/normal_play.hpp"
#include "cli/support/output.hpp"
#include "cli/support/progress.hpp"
#include "engine/base/errors.hpp"
#include "formats/digraph6.hpp"
#include "formats/option_set.hpp"
#include "report/answers/witness_text.hpp"
#include "theory/find/constructed.hpp"
#include "theory/find/family.hpp"
#include "theory/find/witnesses.hpp"

namespace pg::cli {
namespace {

// The table doubles with each value.
constexpr std::int64_t largest_table_value = 12;

constexpr const char* sets_built = "every option set within 0..7, but few pairs with larger values";

struct FindOptions {
  std::optional<std::string> option_set;
  std::optional<std::int64_t> up_to;
  std::optional<std::int64_t> limit;
  std::optional<std::int64_t> family;
  bool construct = false;
  bool json = false;
  std::optional<std::int64_t> search;
  std::optional<std::int64_t> seed;
  std::optional<std::int64_t> table;
  std::optional<std::string> output;
};

void check_combination(const FindOptions& options) {
  const bool enumerates = options.up_to || options.limit || options.family;
  if (options.table && (options.option_set || enumerates || options.json || options.search)) {
    throw InputError(
        "--table V lists every set as CSV, so it takes no --option-set, --up-to, --limit, "
        "--family, --json or --search");
  }
  if (!options.table && !options.option_set) {
    throw InputError("find needs --option-set S, such as 0,1,3");
  }
  if (options.family && options.limit) {
    throw InputError("--family K is itself a limit; give --family or --limit, not both");
  }
  if (options.construct && enumerates) {
    throw InputError("--construct builds one poset, so it takes no --up-to, --limit or --family");
  }
  if (!options.construct && (options.json || options.search)) {
    throw InputError("--json and --search need --construct");
  }
  if (options.seed && !options.search) throw InputError("--seed needs --search SECONDS");
}

// What may still give a poset for a set that cannot be built.
std::string search_advice(const NimberSet& set) {
  return set.values().back() <= largest_value_searched
             ? "; --construct --search SECONDS looks for one"
             : "";
}

void write_constructed(const NimberSet& set, const FindOptions& options, Output& output,
                       const RunControl& control) {
  const SymmetricQuery query{set, static_cast<double>(options.search.value_or(0)),
                             static_cast<std::uint64_t>(options.seed.value_or(0))};
  const Stopwatch watch;
  const auto [witness, posets_searched] = construct_witness(query, control);
  const std::string effort =
      fmt::format("{} symmetric posets in {}, with --seed {}", with_commas(posets_searched),
                  duration_text(watch.seconds()), query.seed);
  if (!witness && options.search) {
    throw CheckError(fmt::format(
        "{} occurs (proved in docs/theory.md), but was not found among {}; give more time or "
        "another seed",
        to_string(set), effort));
  }
  if (!witness) {
    throw CheckError(fmt::format(
        "{} occurs (proved in docs/theory.md), but --construct cannot build it: it only makes sums "
        "and products of stored posets, of up to {} elements, and they give {}{}",
        to_string(set), with_commas(max_elements), sets_built, search_advice(set)));
  }
  if (posets_searched > 0 && !progress_is_silenced()) say("searched " + effort);
  output.write(options.json ? witness_json(*witness) : to_digraph6(witness->order) + '\n');
  output.flush();
  if (options.json || progress_is_silenced()) return;
  say(fmt::format("confirmed by solving; {} element{}, {}: {}", with_commas(witness->elements()),
                  witness->elements() == 1 ? "" : "s",
                  witness->least ? "the least possible" : "not known to be the least",
                  witness->expression));
}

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

void write_family(const WitnessQuery& query, std::size_t members, Output& output,
                  const RunControl& control) {
  std::size_t plainly = 0;
  const auto write = [&](const FamilyMember& member) {
    plainly += member.solved_plainly;
    output.write(to_digraph6(member.order) + '\n');
  };
  for_each_family_member(query, members, write, control);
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

void write_enumerated(const NimberSet& set, const FindOptions& options, Output& output,
                      const RunControl& control) {
  const WitnessQuery query{set, static_cast<int>(options.up_to.value_or(default_find_size)),
                           options.limit};
  try {
    if (options.family) return write_family(query, *options.family, output, control);
    write_witnesses(query, output, control);
  } catch (const NoWitnessFound& failure) {
    throw CheckError(failure.what() +
                     (failure.is_known ? "; --construct prints it" : search_advice(set)));
  }
}

int run_find(const FindOptions& options, const RunControl& control) {
  check_combination(options);
  const NimberSet set = parse_option_set("--option-set", options.option_set.value_or("{}"));
  Output output(options.output, Output::Parts::lines);
  if (options.table) {
    output.write(witness_table_header);
    const auto write = [&](const Witness& witness) { output.write(witness_row(witness)); };
    for_each_known_witness(static_cast<int>(*options.table), write, control);
  } else if (options.construct) {
    write_constructed(set, options, output, control);
  } else {
    write_enumerated(set, options, output, control);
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
      "posetgame find --option-set 0,1,3 --family 5 | posetgame solve - --json\n"
      "posetgame find --option-set 4,5 --construct --json\n"
      "posetgame find --option-set 5,9 --construct --search 600\n"
      "posetgame find --table 9 --output witnesses.csv");
  command.text("--option-set", "S", options->option_set, "The set: 0,1,3 or '{0 1 3}' or '{}'");
  command.integer("--up-to", "N", options->up_to, 0, max_small_size,
                  fmt::format("Search posets of at most N elements (default {}, at most {})",
                              default_find_size, max_small_size));
  command.integer("--limit", "K", options->limit, 1, most_posets_found,
                  "Print the first K, smallest first (default: all of the least size)");
  command.integer("--family", "K", options->family, 1, most_family_members,
                  fmt::format("Print K members of Theorem 5's infinite family (at most {})",
                              most_family_members));
  command.flag("--construct", options->construct,
               fmt::format("Build one poset by sums and products of stored ones. Every set of two "
                           "or more values has a poset; this finds one for {}",
                           sets_built));
  command.flag("--json", options->json, "With --construct: print a JSON object");
  command.integer("--search", "SECONDS", options->search, 1, most_search_seconds,
                  "If --construct cannot build the set, search symmetric posets for this long");
  command.integer("--seed", "N", options->seed, 0, std::numeric_limits<std::int64_t>::max(),
                  "The seed of that search (default 0)");
  command.integer(
      "--table", "V", options->table, 0, largest_table_value,
      fmt::format("List the smallest known poset of each set within 0..V as CSV (at most {})",
                  largest_table_value));
  command.output(options->output);
  act_in_normal_play(command, "find",
                     [options](const RunControl& control) { return run_find(*options, control); });
}

}  // namespace pg::cli
