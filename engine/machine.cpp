#include "engine/machine.hpp"

#include <tbb/info.h>

namespace posetgame {

int usable_cpus() { return tbb::info::default_concurrency(); }

}  // namespace posetgame
