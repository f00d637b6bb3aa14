// Runs one search on all threads, or on as many as the memory leaves room for.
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
// The answer of the first worker to finish. They share a table of solved positions and try the
// moves in different orders, so each mostly works where no other has been. A worker that throws
// OverBudget leaves its memory to the others. Any other failure ends them all, and is thrown.
std::vector<Nimber> first_answer(const Worker& worker);

// Calls `search`, and while that throws a plain OverBudget, calls it again on half the threads.
void halving_threads(const std::function<void()>& search);

}  // namespace pg
