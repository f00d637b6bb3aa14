// Runs one depth-first search on all threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace pg {

// Thrown by a worker that notices that its work is no longer needed, or whose patience has ended.
struct SearchEnded : std::exception {};

// One thread's whole search, which gives the moves' values or the winning moves. It must throw
// SearchEnded soon after `ended` is set.
using WorkerAnswer = std::vector<std::uint32_t>;
using Worker = std::function<WorkerAnswer(int number, const std::atomic<bool>& ended)>;

int worker_count();
// The answer of the first worker to finish, or nothing if one gives up first. They share a table of
// solved positions, and keep out of each other's way. A worker that throws OverBudget leaves its
// memory to the others. Any other failure ends them all, and is thrown.
std::optional<WorkerAnswer> first_answer(const Worker& worker);

}  // namespace pg
