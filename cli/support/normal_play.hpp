// For the commands that rest on the theory of normal play.
#pragma once

#include <string>

#include "cli/support/command.hpp"

namespace pg::cli {

// Declares --misere, and sets an action that refuses it with the reason, or else calls `run`.
void act_in_normal_play(Command command, const std::string& name, Command::Action run);

}  // namespace pg::cli
