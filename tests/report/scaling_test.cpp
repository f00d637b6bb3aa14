#include "report/scaling/scaling.hpp"

#include <gmock/gmock.h>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

TEST(Scaling, LetsTheCountsTakeTurnsAndComparesTheirAnswers) {
  std::vector<int> asked;
  const TimedWork work = {"w", [&](const RunControl& control) {
                            asked.push_back(control.threads);
                            return control.threads == 5 ? "wrong" : "right";
                          }};
  const Scaling scaling = measure_scaling(work, {2, 4}, 2);
  EXPECT_THAT(asked, ::testing::ElementsAre(2, 4, 2, 4));
  EXPECT_DOUBLE_EQ(scaling.timings.at(0).speedup, 2);
  EXPECT_THROW(measure_scaling(work, {1, 5}, 1), CheckError);
}

}  // namespace
}  // namespace pg
