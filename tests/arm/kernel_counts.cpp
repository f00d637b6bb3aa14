// Prints the kernel's instruction set, and then its counts on 2 to 10 elements, for check-arm.
#include <fmt/format.h>

#include <algorithm>

#include "census/count/counter.hpp"

int main() try {
  using namespace pg;
  fmt::print("{}\n", instruction_set());
  const std::unique_ptr<Kernel> kernel = make_kernel();
  SolvedTree node;
  Grandchildren block;
  for (int size = 2; size <= 10; ++size) {
    const std::unique_ptr<Counter> counter = make_set_counter(size);
    walk_to_size(node, size - 2, [&] {
      block.load(node.tree());
      kernel->load(node, block);
      while (block.next_block()) counter->count({node, block, kernel->solve(block)});
    });
    CensusRows rows = counter->take_rows();
    std::sort(rows.begin(), rows.end(), [](const RowKey& a, const RowKey& b) { return a < b; });
    for (const CensusRow& row : rows) {
      fmt::print("{},{},{},{}\n", size, to_string(row.option_set), row.posets, row.connected);
    }
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
