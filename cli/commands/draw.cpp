// posetgame draw: a poset's Hasse diagram, with its factors and the value of every move.
#include <fmt/format.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"
#include "cli/support/stop_signals.hpp"
#include "engine/base/silent_input.hpp"
#include "engine/solve/solver.hpp"
#include "report/drawing/game_drawing.hpp"
#include "report/drawing/picture_file.hpp"

namespace pg::cli {
namespace {

struct DrawArguments {
  PosetOptions poset;
  SolverFlags solver;
  std::optional<std::string> output;
  std::optional<std::string> to;
  std::optional<std::string> style;
  bool unsolved = false;
};

std::string picture_type(const DrawArguments& arguments) {
  if (arguments.to) return required_picture_type("--to", *arguments.to);
  const std::string path = arguments.output.value_or("-");
  if (path == "-") return "svg";
  if (auto type = picture_type_of(path)) return *type;
  throw InputError(fmt::format(
      "--output: {} does not end in .svg, .png, .pdf, .tex or .dot; rename it, or give --to",
      path));
}

Solution solve_for_drawing(const Poset& poset, const SolveOptions& options,
                           const RunControl& control) {
  try {
    return solve(poset, options, control);
  } catch (const ResourceError& error) {
    throw ResourceError(fmt::format("{}; --unsolved draws without solving", error.what()));
  }
}

int run_draw(const DrawArguments& arguments, const RunControl& control) {
  const PictureStyle style = {picture_type(arguments),
                              is_plain_style("--style", arguments.style.value_or("game"))};
  const SolveOptions options = arguments.solver.options();
  Output output(arguments.output);
  PosetInput input(arguments.poset);
  std::vector<NamedPoset> posets;
  while (posets.size() <= most_posets_in_gallery) {
    std::optional<InputPoset> next = input.next();
    if (!next) break;
    posets.push_back(std::move(next->poset));
  }
  const std::function solve = [&](const Poset& poset) {
    return solve_for_drawing(poset, options, control);
  };
  const auto picture = [&] {
    const StopSignals signals;  // so that Graphviz does not outlive a stop
    const OnSilentInput meanwhile([&] { control.throw_if_stopped(); });
    std::string bytes = game_picture(posets, style, arguments.unsolved ? nullptr : solve);
    control.throw_if_stopped();
    return bytes;
  };
  output.write(picture());
  output.commit();
  return 0;
}

}  // namespace

void add_draw_command(Command program) {
  Command command = program.add_command(
      "draw", "Draw a poset's Hasse diagram, with its factors and winning moves",
      "posetgame draw --game 'chomp(3,4)' --output chomp.svg\n"
      "posetgame draw order.csv --unsolved --output order.png\n"
      "posetgame enumerate 4 | posetgame draw - --output gallery.pdf\n"
      "posetgame draw --game 'crown(5)' --style plain --output crown.tex");
  const auto arguments = std::make_shared<DrawArguments>();
  arguments->poset.declare(command);
  command.output(arguments->output);
  command.text("--to", "TYPE", arguments->to,
               "svg, png, pdf, tikz or dot (default: as FILE ends, and svg on stdout)");
  command.text("--style", "STYLE", arguments->style,
               "game: names, values and factors (default); plain: dots and straight lines");
  command.flag("--unsolved", arguments->unsolved,
               "Leave out the values, for a game too hard to solve");
  arguments->solver.declare_misere(command);
  arguments->solver.declare(command);
  command.action([arguments](const RunControl& control) { return run_draw(*arguments, control); });
}

}  // namespace pg::cli
