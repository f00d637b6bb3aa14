// posetgame enumerate: each poset on N elements once, as digraph6.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>
#include <memory>

#include "census/known_counts.hpp"
#include "census/selection.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/census_support.hpp"
#include "cli/support/console.hpp"
#include "cli/support/progress.hpp"
#include "formats/digraph6.hpp"
#include "formats/option_set.hpp"

namespace pg::cli {
namespace {

struct EnumerateOptions {
  GeneratorOptions generator;
  bool count = false;
  std::vector<std::string> where;
  std::optional<std::string> output;
};

int parse_condition_value(const std::string& where, std::string_view text, bool true_or_false) {
  if (!true_or_false) return parse_integer(where, text, 0, std::numeric_limits<int>::max());
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  throw InputError(fmt::format("{}: '{}' is not true or false", where, text));
}

void add_condition(Selection& selection, std::string_view condition) {
  const std::size_t sign = condition.find('=');
  if (sign == std::string_view::npos) {
    throw InputError(
        fmt::format("--where: '{}' is not PROPERTY=VALUE, such as height=3", condition));
  }
  const std::string_view name = condition.substr(0, sign);
  const std::string_view text = condition.substr(sign + 1);
  const std::string where = fmt::format("--where {}", name);

  if (const std::optional<Property> property = property_named(name)) {
    const int value = parse_condition_value(where, text, is_true_or_false(*property));
    selection.on_poset.emplace_back(
        [=](const SmallPoset& poset) { return property_value(*property, poset) == value; });
  } else if (name == "connected") {
    const bool value = parse_condition_value(where, text, true) == 1;
    selection.on_poset.emplace_back(
        [=](const SmallPoset& poset) { return is_connected(poset) == value; });
  } else if (name == "grundy") {
    const int value = parse_condition_value(where, text, false);
    selection.on_options.emplace_back(
        [=](OptionMask set) { return std::countr_one(set) == value; });
  } else if (name == "option-set") {
    Mask wanted = 0;  // a value too large for any small poset becomes bit 16, which matches none
    for (const Nimber value : parse_option_set(where, text).values()) {
      wanted |= bit(std::min<Nimber>(value, max_small_size));
    }
    selection.on_options.emplace_back([=](OptionMask set) { return set == wanted; });
  } else {
    throw InputError(fmt::format("--where: '{}' is not one of {}, connected, grundy, option-set",
                                 name, fmt::join(property_names, ", ")));
  }
}

int run_enumerate(const EnumerateOptions& options, const RunControl& control) {
  const CensusJob job = options.generator.job();
  Selection selection = {job.max_size, job.method, job.shard};
  for (const std::string& condition : options.where) add_condition(selection, condition);
  Output output(options.output);

  std::function<std::string(const SmallPoset&)> spell;
  if (!options.count) spell = [](const SmallPoset& poset) { return to_digraph6(poset); };
  // Lines that scroll past on a terminal would tear the bar.
  if (!options.count && output.is_terminal()) silence_progress();

  const std::uint64_t known = known_posets[job.max_size];
  std::uint64_t examined = 0;
  std::uint64_t selected = 0;
  {
    select_posets(selection, spell, [&](const SelectedBatch& batch) {
      examined += batch.examined;
      selected += batch.selected;
      output.write(batch.lines);
      output.flush();
      control.report(
          {"posets", static_cast<double>(examined), static_cast<double>(known) / job.shard.count});
    });
  }
  if (job.shard.count == 1 && examined != known) {
    throw CheckError(fmt::format("THE LIST IS WRONG: {} posets were generated, but there are {}",
                                 examined, known));
  }
  if (options.count) output.write(fmt::format("{}\n", selected));
  output.commit();
  return 0;
}

}  // namespace

void add_enumerate_command(Command program) {
  const auto options = std::make_shared<EnumerateOptions>();
  Command command = program.add_command(
      "enumerate", "List the posets on exactly N elements as digraph6 Hasse diagrams",
      "posetgame enumerate 5\n"
      "posetgame enumerate 9 --where grundy=0 --where connected=true --count");
  options->generator.declare(command, "The number of elements, at most 16");
  command.flag("--count", options->count, "Print only their number");
  command.texts("--where", "PROPERTY=VALUE", options->where,
                "Keep those with this value of a property of census --by, or of connected, grundy "
                "or option-set; may be repeated");
  command.output(options->output);
  command.action([options](const RunControl& control) { return run_enumerate(*options, control); });
}

}  // namespace pg::cli
