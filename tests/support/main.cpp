// Runs a suite. Each test gets an empty state folder, so that none touches the user's.
#include <gmock/gmock.h>

#include <cstdlib>
#include <optional>

#include "tests/support/program.hpp"

namespace {

class FreshStateFolder : public ::testing::EmptyTestEventListener {
  void OnTestStart(const ::testing::TestInfo& /*test*/) override {
    ::setenv("XDG_STATE_HOME", folder_.emplace().path().c_str(), 1);
  }
  void OnTestEnd(const ::testing::TestInfo& /*test*/) override { folder_.reset(); }

  std::optional<pg::testing::Scratch> folder_;
};

}  // namespace

int main(int argc, char** argv) {
  ::testing::InitGoogleMock(&argc, argv);
  ::testing::UnitTest::GetInstance()->listeners().Append(new FreshStateFolder);
  return RUN_ALL_TESTS();
}
