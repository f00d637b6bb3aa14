// posetgame reduce: each poset made smaller by replacing factors, as a proof of its value.
#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/support/normal_play.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"
#include "report/answers/reduction_text.hpp"
#include "report/drawing/picture_file.hpp"
#include "report/drawing/reduction_drawing.hpp"

namespace pg::cli {
namespace {

struct ReduceArguments {
  PosetOptions poset;
  SolverFlags solver;
  std::optional<std::string> keep;
  std::optional<std::string> draw_before;
  std::optional<std::string> draw_after;
  std::optional<std::string> output;
  bool json = false;
};

void refuse_shared_file(const ReduceArguments& arguments) {
  std::set<std::filesystem::path> paths;
  for (const auto& path : {arguments.draw_before, arguments.draw_after, arguments.output}) {
    if (path && !paths.insert(std::filesystem::absolute(*path).lexically_normal()).second) {
      throw InputError(fmt::format(
          "{} is named twice; --draw-before, --draw-after and --output each need their own file",
          *path));
    }
  }
}

// A drawing that an option may have asked for.
class WantedDrawing {
 public:
  WantedDrawing(std::string_view option, const std::optional<std::string>& path) {
    if (!path) return;
    type_ = picture_type_of(*path);
    if (!type_) {
      throw InputError(
          fmt::format("{}: {} does not end in .svg, .png, .pdf, .tex or .dot", option, *path));
    }
    file_.emplace(path, Output::Parts::none, std::string(option));
  }

  void check(const Poset& poset) const {
    if (type_ && type_ != "dot") check_drawable(poset);
  }
  void draw(const Poset& poset, const Decoration& decoration) {
    if (file_) file_->write(drawing_file(poset, decoration, type_.value()));
  }
  void commit() {
    if (file_) file_->commit();
  }

 private:
  std::optional<std::string> type_;
  std::optional<Output> file_;
};

std::string reduction_answer(const InputPoset& input, const Reduction& reduction, bool json) {
  return json ? reduction_json(reduction, input.warnings)
              : "input: " + describe(input) + "\n" + reduction_text(reduction);
}

int run_reduce(const ReduceArguments& arguments, const RunControl& control) {
  const Keep keep = keep_named("--keep", arguments.keep.value_or("option-set"));
  const SolveOptions options = arguments.solver.options();
  refuse_shared_file(arguments);
  WantedDrawing before("--draw-before", arguments.draw_before);
  WantedDrawing after("--draw-after", arguments.draw_after);
  const bool draws = arguments.draw_before || arguments.draw_after;
  Output output(arguments.output,
                draws || arguments.poset.game ? Output::Parts::none : Output::Parts::rows);
  PosetInput input(arguments.poset);

  if (draws) {
    const InputPoset read = input.only();
    before.check(read.poset.order);
    const Reduction reduction = reduce(read.poset, keep, options, control);
    const ReductionDecorations decorations = reduction_decorations(read.poset, reduction);
    before.draw(read.poset.order, decorations.before);
    after.draw(reduction.result.order, decorations.after);
    output.write(reduction_answer(read, reduction, arguments.json));
  } else {
    bool first = true;
    const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                          const RunControl& each) -> Delivery {
      const InputPoset read = input.parse(record, each);
      const Reduction reduction = reduce(read.poset, keep, share, each);
      return [&, line = record.line, answer = reduction_answer(read, reduction, arguments.json)] {
        if (!std::exchange(first, false) && !arguments.json) output.write("\n");
        output.write(answer);
        output.end_row(line);
      };
    };
    solve_records({[&] { return input.next_record(); }, work, [&] { output.flush(); }}, options,
                  input.source(), control);
  }
  before.commit();
  after.commit();
  output.commit();
  return 0;
}

}  // namespace

void add_reduce_command(Command program) {
  Command command = program.add_command(
      "reduce", "Replace a poset's factors by smaller ones, and give the reason for each step",
      "posetgame reduce --game 'fence(4) * antichain(3)'\n"
      "posetgame reduce poset.dot --keep value --json\n"
      "posetgame reduce poset.dot --draw-before before.svg --draw-after after.svg");
  const auto arguments = std::make_shared<ReduceArguments>();
  arguments->poset.declare(command);
  command.text("--keep", "WHAT", arguments->keep,
               "option-set (default), or value, which lets maximal factors shrink further");
  command.flag("--json", arguments->json, "Print one JSON object a line");
  command.text(
      "--draw-before", "FILE", arguments->draw_before,
      "Draw the poset, with the replaced factors coloured: .svg, .png, .pdf, .tex or .dot");
  command.text("--draw-after", "FILE", arguments->draw_after,
               "Draw the result, with their replacements in the same colours");
  arguments->solver.declare(command);
  command.output(arguments->output);
  act_in_normal_play(command, "reduce", [arguments](const RunControl& control) {
    return run_reduce(*arguments, control);
  });
}

}  // namespace pg::cli
