// The vector kernel: solves all the children or grandchildren of a node, one to a lane.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "census/kernel/option_counter.hpp"
#include "census/kernel/solved_tree.hpp"

namespace pg {

// Holds scratch space, so each thread needs its own.
class Kernel {
 public:
  virtual ~Kernel() = default;

  // For each open ideal, the option set of the node with a new element over it.
  virtual std::span<const OptionMask> solve_children(SolvedTree& node) = 0;
  // Counts the option sets of the node's grandchildren.
  virtual void count_grandchildren(SolvedTree& node, OptionCounter& counter) = 0;
};

// For the instruction set in use.
std::unique_ptr<Kernel> make_kernel();

// Those that both this program and this CPU have, best first. The last is portable.
std::vector<std::string> instruction_sets();
// The best, unless another was chosen.
std::string instruction_set();
// For tests and benchmarks. Throws InputError unless it is one of instruction_sets().
void choose_instruction_set(std::string_view name);

}  // namespace pg
