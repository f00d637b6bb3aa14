// The bash completion and the man page, both of which are derived from --help, and --version.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

// What the last word of a command line completes to, separated by blanks.
std::string completions(const std::string& line) {
  return testing::run(". '" + testing::source_path("packaging/completion.bash").string() + "'\n" +
                      "PATH='" + testing::source_path("scripts").string() + "':$PATH\n" +
                      "COMP_WORDS=(" + line + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n" +
                      "_posetgame ${COMP_WORDS[0]} \"${COMP_WORDS[-1]}\"; echo -n ${COMPREPLY[*]}")
      .out;
}

TEST(Completion, OffersTheCommandsAndTheirOptions) {
  EXPECT_THAT(completions("posetgame ''"), ::testing::MatchesRegex("census merge .* report bench"));
  EXPECT_EQ(completions("posetgame c"), "census convert");
  EXPECT_EQ(completions("posetgame --v"), "--version");
  EXPECT_EQ(completions("posetgame report t.csv -"),
            "--help --threads --quiet --output --partial --sets --sizes --latex-up-to");
  EXPECT_EQ(completions("posetgame census 9 --check"), "--checkpoint --checkpoint-interval");
  EXPECT_EQ(completions("posetgame-slurm 14 --m"), "--max-array-size --misere --method");
  EXPECT_EQ(completions("posetgame report t"), "");  // left to bash, as a file name
}

TEST(ManPage, HasEveryOptionAndExampleOfEveryCommand) {
  const auto outcome = testing::run(R"sh(
    sed -e 's/\\-/-/g' -e "s/\\\\(aq/'/g" -e 's/\\e/\\/g' "$(command -v posetgame).1" >page
    for command in )sh" + completions("posetgame ''") +
                                    R"sh(; do
      sed -n "/^.SS posetgame $command\$/,/^.fi/p" page >section
      posetgame $command --help | grep -oE -e '--[a-z][a-z-]*|^  posetgame .*' >wanted || echo none
      while read -r text; do grep -qF -e "$text" section || echo "$command: $text"; done <wanted
    done)sh");
  EXPECT_EQ(outcome.out + outcome.err, "");
}

TEST(Version, NamesTheLibrariesAndTheInstructionSet) {
  EXPECT_THAT(testing::run("posetgame --version").out,
              ::testing::MatchesRegex("posetgame [0-9.]+\nnauty [0-9]\\.[0-9].*\n"
                                      "oneTBB 20[0-9.]+\ninstruction set [A-Za-z].*\n"));
}

}  // namespace
}  // namespace pg
