#include "cli/support/normal_play.hpp"

#include <memory>
#include <utility>

#include "engine/base/errors.hpp"

namespace pg::cli {

void act_in_normal_play(Command command, const std::string& name, Command::Action run) {
  const auto misere = std::make_shared<bool>(false);
  command.flag("--misere", *misere, "Refused: this command needs normal play");
  command.action([misere, name, action = std::move(run)](const RunControl& control) {
    if (*misere) {
      throw InputError("--misere: " + name +
                       " needs normal play, as no theorem about sums or factors holds in misere "
                       "play; solve and census take --misere");
    }
    return action(control);
  });
}

}  // namespace pg::cli
