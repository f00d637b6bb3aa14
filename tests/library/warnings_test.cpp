// A library user learns what the program would say on stderr, in words that name no options.
#include <gmock/gmock.h>

#include "posetgame/poset.hpp"
#include "tests/support/program.hpp"

namespace {

using posetgame::Poset;

TEST(LibraryWarnings, ComeWithThePoset) {
  const pg::testing::Scratch folder;
  folder.write("p", "table\ndata < x\n");
  const std::string path = folder.path() / "p";
  const std::vector<std::string> expected = {
      path +
      ": warning: line 1 is skipped as a title; give 0 header lines to keep it, or 1 header line "
      "to confirm"};
  EXPECT_EQ(Poset::from_file(path).warnings(), expected);
  EXPECT_EQ(Poset::from_expression("chain(1) + file('" + path + "')").warnings(), expected);
  EXPECT_TRUE(Poset::from_expression("chain(1)").warnings().empty());
}

}  // namespace
