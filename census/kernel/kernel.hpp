// The vector kernel: solves all the grandchildren of a node, one to a lane.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "census/kernel/solved_tree.hpp"
#include "engine/solve/mask_solver.hpp"
#include "enumerate/grandchildren.hpp"

namespace pg {

// The option sets of a block of grandchildren.
struct OptionSets {
  std::array<std::span<const OptionMask>, forms.size()> by_form;  // in the order of for_each
  std::span<const OptionMask> disconnected;                       // these again
  // As by_form, if the kernel was asked to count them.
  std::array<std::span<const std::uint16_t>, forms.size()> winning_moves{};

  std::size_t size() const { return by_form[beside].size() + by_form[over].size(); }
  std::span<const OptionMask> operator[](Form form) const { return by_form[form]; }
};

// Holds scratch space, so each thread needs its own.
class Kernel {
 public:
  virtual ~Kernel() = default;

  // From the next node on.
  virtual void count_winning_moves() = 0;
  // Takes a node, which `grandchildren` has loaded.
  virtual void load(SolvedTree& node, const Grandchildren& grandchildren) = 0;
  // For a block of that node's grandchildren. The lists are good until the next call.
  virtual OptionSets solve(const Grandchildren& block) = 0;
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
