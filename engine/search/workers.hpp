// Runs one depth-first search on all threads. They share a table of solved positions and try the
// moves in different orders, so each mostly works where no other has been, and none ever waits.
#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "engine/poset/nimber_set.hpp"

namespace pg {

// Thrown by a worker that notices that its work is no longer needed.
struct SearchEnded : std::exception {};

// One thread's whole search, which gives the value of each move. It must throw SearchEnded soon
// after `ended` is set.
using Worker = std::function<std::vector<Nimber>(int number, const std::atomic<bool>& ended)>;

int worker_count();
// The answer of the first worker to finish. The first failure ends them all, and is thrown.
std::vector<Nimber> first_answer(const Worker& worker);

}  // namespace pg
