// The published games are given as expressions, which the engine's tests cannot read.
#include <gtest/gtest.h>

#include "engine/solve/solver.hpp"
#include "formats/expression.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

TEST(Solver, GivesThePublishedValues) {
  const auto rows = testing::data_rows("published_values.csv");
  ASSERT_EQ(rows.size(), 66);
  for (const auto& row : rows) {
    EXPECT_EQ(solve(parse_expression(row[0]).order).grundy(), std::stoul(row[1])) << row[0];
  }
}

}  // namespace
}  // namespace pg
