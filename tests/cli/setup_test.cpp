// What a system that cannot build posetgame is told.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

TEST(SlowSetup, PointsToCondaForgeWhenHighwayIsTooOld) {
  const testing::Scratch folder;
  folder.write("libhwy.pc", "Name: hwy\nDescription: an old Highway\nVersion: 0.16.0\n");
  folder.write("no-packages", "#!/bin/sh\n");
  const auto outcome = folder.run("root='" + testing::source_path("").string() + R"('
    cp -r "$root"/{CMakeLists.txt,CMakePresets.json,cmake,scripts} . &&
    cp no-packages scripts/install-packages && PKG_CONFIG_PATH=$PWD scripts/build)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("Highway 1.0 or later"));
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("micromamba create --file environment.yml"));
  EXPECT_FALSE(exists(folder.path() / "build/CMakeCache.txt"));
}

}  // namespace
}  // namespace pg
