// What this process may use of the machine.
#pragma once

namespace posetgame {

int usable_cpus();

}  // namespace posetgame
