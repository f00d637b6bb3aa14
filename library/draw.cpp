// Drawings of public posets.
#include "posetgame/draw.hpp"

#include <fmt/format.h>

#include "engine/base/silent_input.hpp"
#include "library/bridge.hpp"
#include "report/drawing/game_drawing.hpp"
#include "report/drawing/picture_file.hpp"

namespace posetgame::v1 {
namespace {

struct DrawValues {
  pg::PictureStyle style;
  std::optional<pg::Solution> solution;
};

void check_solution_fits(const pg::Solution& solution, std::size_t size) {
  const std::vector<pg::Nimber>& values = solution.move_values;
  if (values.size() != size) {
    throw std::invalid_argument(fmt::format(
        "solution: it has {} moves, but the poset has {} elements", values.size(), size));
  }
  for (const pg::Nimber value : values) {
    if (value <= size) continue;
    throw std::invalid_argument(
        fmt::format("solution: no move among {} elements leaves the value {}", size, value));
  }
}

}  // namespace

DrawOptions& DrawOptions::to(std::string_view type) {
  return OptionsAccess::set<DrawValues>(*this, [&](DrawValues& values) {
    values.style.type = pg::required_picture_type("to", type);
  });
}

DrawOptions& DrawOptions::style(std::string_view name) {
  return OptionsAccess::set<DrawValues>(
      *this, [&](DrawValues& values) { values.style.plain = pg::is_plain_style("style", name); });
}

DrawOptions& DrawOptions::solution(const Solution& solved, const SolveOptions& solved_with) {
  return OptionsAccess::set<DrawValues>(*this, [&](DrawValues& values) {
    values.solution = pg::Solution{solved.move_values, play_of(solved_with)};
  });
}

std::string Runner::draw(const Poset& poset, const DrawOptions& options) const {
  const auto& values = OptionsAccess::get<DrawValues>(options);
  if (values.solution) check_solution_fits(*values.solution, poset.size());
  const pg::NamedPoset named = PosetAccess::with_names(poset);
  std::function<pg::Solution(const pg::Poset&)> solve;
  if (values.solution) solve = [&](const pg::Poset&) { return *values.solution; };
  const pg::OnSilentInput meanwhile([&] { state_->control.throw_if_stopped(); });
  return state_->run([&] { return game_picture({&named, 1}, values.style, solve); });
}

std::string draw(const Poset& poset, const DrawOptions& options) {
  return Runner().draw(poset, options);
}

}  // namespace posetgame::v1
