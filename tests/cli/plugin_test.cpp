// --plugin, in each command that takes it, and what goes without it afterwards.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

// A folder that has the tests' plug-ins.
class PluginFolder : public ::testing::Test {
 protected:
  PluginFolder() {
    for (const std::string name :
         {"sample", "sample_rebuilt", "sample_changed", "sample_clashing", "jumps", "extensions"}) {
      std::filesystem::copy_file(plugin_path(name), folder.path() / (name + ".so"));
    }
  }

  std::string output_of(const std::string& command) const {
    const Outcome outcome = folder.run("set -eo pipefail\n" + command);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
    return outcome.out;
  }

  std::string error_of(const std::string& command, int status) const {
    const Outcome outcome = folder.run(command);
    EXPECT_EQ(outcome.status, status) << command << '\n' << outcome.err;
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
  }

  Scratch folder;
};

TEST_F(PluginFolder, EveryCommandTreatsAFunctionAsABuiltInProperty) {
  // The checksum depends on the name.
  const auto with = [&](const std::string& variables, const std::string& command) {
    return output_of(variables + "; " + command + " | sed 's/relations/pairs/g; s/checksum=.*//'");
  };
  for (const std::string command :
       {"posetgame census 7 $plugin --by $p,width --where \"$p!=4\" --misere",
        "posetgame census 6 $plugin --by $p --method nauty",
        "posetgame enumerate 7 $plugin --where \"$p>12\" --where grundy!=1",
        "posetgame enumerate 5 | posetgame census --input - $plugin --by $p --where \"$p<7\"",
        "posetgame solve --game 'chomp(n,8)' --for n=1..8 --csv $plugin --properties $p"}) {
    const std::string built_in = with("p=relations", command);
    EXPECT_GT(lines_of(built_in).size(), 8U);
    EXPECT_EQ(with("p=pairs plugin='--plugin jumps.so --plugin sample.so'", command), built_in);
  }
}

TEST_F(PluginFolder, ShardsAreMergedAndReportedWithoutIt) {
  output_of(R"(
    job="census 7 --plugin ./jumps.so --by jumps --where jumps!=2"
    posetgame $job >whole.csv
    for r in 0 1 2; do posetgame $job --shard $r/3 --checkpoint $r.ckpt; done
    rm *.so
    posetgame merge 0.ckpt 1.ckpt 2.ckpt | cmp - whole.csv
    posetgame report whole.csv --output report)");
  EXPECT_THAT(folder.read("report/by_jumps.csv"), HasSubstr("\n7,6,1,"));  // the antichain
  EXPECT_THAT(folder.read("report/index.html"), HasSubstr("jumps ≠ 2"));
  EXPECT_THAT(error_of("sed s/^7,6,/7,8,/ whole.csv | posetgame report - --output other", 1),
              HasSubstr("its column totals has checksum="));
}

TEST_F(PluginFolder, AReportHasNoFileForEachOfHundredsOfValues) {
  output_of(R"(
    posetgame census 7 --plugin extensions.so --plugin sample.so --by extensions,Extreme >t.csv
    posetgame report t.csv --output report)");
  EXPECT_THAT(folder.read("report/by_extensions.csv"), HasSubstr("\n7,5040,1,"));
  EXPECT_THAT(output_of("ls report/tables"),
              AllOf(HasSubstr("option_sets_Extreme_-1.csv"), Not(HasSubstr("extensions"))));
}

TEST_F(PluginFolder, AnotherVersionOfTheFunctionIsRefusedButAnotherBuildIsNot) {
  const std::string job = "posetgame census 8 --by pairs --plugin ";
  const std::string table = output_of(job + "sample.so --checkpoint c");
  EXPECT_EQ(output_of(job + "sample_rebuilt.so --checkpoint c"), table);
  const auto says_so = HasSubstr("another version of the function posetgame_property_pairs");
  EXPECT_THAT(error_of(job + "sample_changed.so --checkpoint c", 2), says_so);
  output_of(job + "sample.so --shard 0/2 --checkpoint 0; " + job +
            "sample_changed.so --shard 1/2 --checkpoint 1");
  EXPECT_THAT(error_of("posetgame merge 0 1", 2), says_so);
}

TEST_F(PluginFolder, StoredFilesStillOpen) {
  const std::string data = source_path("tests/data").string();
  const std::string job =
      "posetgame census 8 --plugin jumps.so --by jumps,ideals --where 'jumps!=3' "
      "--where 'ideals<=16'";
  const std::string table = output_of(job);
  output_of("cp '" + data + "'/checkpoints-3/* .");
  output_of(job + " --shard 1/2 --checkpoint jumps-1.ckpt");  // the fingerprint is still the same
  EXPECT_EQ(output_of("posetgame merge jumps-0.ckpt jumps-1.ckpt"), table);
  output_of("posetgame report '" + data + "/census_table_v4.csv' --output report");
  EXPECT_THAT(folder.read("report/by_jumps.csv"), HasSubstr("\n5,4,1,"));
}

TEST_F(PluginFolder, EachMistakeHasItsMessage) {
  const auto refusal = [&](const std::string& options) {
    return error_of("posetgame census 5 " + options, 2);
  };
  folder.write("text.so", std::string(100, 'x'));
  EXPECT_THAT(refusal("--plugin none.so"),
              HasSubstr("none.so: cannot load the plug-in: No such file"));
  EXPECT_THAT(refusal("--plugin text.so"), HasSubstr("-shared -fPIC"));
  EXPECT_THAT(refusal("--plugin jumps.so --by leaps"),
              HasSubstr("no function posetgame_property_leaps in jumps.so"));
  EXPECT_THAT(refusal("--plugin sample_clashing.so"),
              HasSubstr("series_parallel clashes with a built-in"));
  EXPECT_THAT(refusal("--plugin sample.so --plugin sample_changed.so --by pairs"),
              HasSubstr("clashes with the function of that name in sample.so"));
  EXPECT_THAT(
      error_of("posetgame solve --game 'chain(65)' --plugin sample.so --properties pairs", 2),
      HasSubstr("at most 64 elements"));
  for (const std::string command : {"census 5 --by last_row", "enumerate 5 --where last_row=1",
                                    "solve --game 'chain(2)' --properties last_row"}) {
    EXPECT_THAT(
        error_of("posetgame " + command + " --plugin sample.so", 1),
        HasSubstr(
            "last_row in sample.so gives 1 on the poset &BG? but 2 on its relabelled copy &B@?"));
  }
}

TEST_F(PluginFolder, ACrashNamesTheFunctionAndThePosetAndTheCheckpointStands) {
  const std::string job = "posetgame census 8 --plugin sample.so --by fragile";
  const std::string error =
      error_of("CRASH=1 " + job + " --checkpoint c --checkpoint-interval 0", 1);
  ASSERT_THAT(
      error,
      HasSubstr("posetgame_property_fragile in sample.so crashed with SIGABRT on the poset &G"));
  folder.write("poset", error.substr(error.rfind('&')));
  EXPECT_THAT(output_of("posetgame solve poset --json --properties relations"),
              AllOf(HasSubstr(R"("option_set":[0,1,3])"), HasSubstr(R"("relations":13)")));
  const Outcome resumed = folder.run(job + " --checkpoint c");
  EXPECT_THAT(resumed.err, HasSubstr("resuming"));
  EXPECT_EQ(resumed.out, output_of(job));

  EXPECT_THAT(error_of("ulimit -s 1024; posetgame census 5 --plugin sample.so --by endless", 1),
              EndsWith("crashed with SIGSEGV on the poset &BP?\n"));
}

// The first five are in the manual of Sage, under jump_number. The numbers of linear extensions are
// Euler's zigzag numbers, Catalan's, and a factorial.
TEST_F(PluginFolder, TheExamplesGivePublishedValues) {
  const auto value = [&](const std::string& name, const std::string& game) {
    const std::string json = output_of("posetgame solve --json --plugin " + name +
                                       ".so --properties " + name + " --game '" + game + "'");
    return std::stoll(json.substr(json.find('"' + name + "\":") + name.size() + 3));
  };
  EXPECT_EQ(value("jumps", "chain(1) : subsets(3)"), 3);
  EXPECT_EQ(value("jumps", "fence(4)"), 1);
  EXPECT_EQ(value("jumps", "chain(0)"), 0);
  EXPECT_EQ(value("jumps", "chain(4)"), 0);
  EXPECT_EQ(value("jumps", "antichain(4)"), 3);
  EXPECT_EQ(value("extensions", "fence(12)"), 2'702'765);
  EXPECT_EQ(value("extensions", "product(chain(2), chain(10))"), 16'796);
  EXPECT_EQ(value("extensions", "antichain(17)"), 355'687'428'096'000);
}

TEST_F(PluginFolder, ALongNameFitsTheTextOfAnAnswer) {
  EXPECT_THAT(output_of("posetgame solve --game 'chain(3)' --plugin sample.so "
                        "--properties with_a_rather_long_name"),
              EndsWith("\nwith_a_rather_long_name: 3\n"));
}

TEST(SolveProperties, GiveEachPosetAsItWasRead) {
  const std::string listed = run("posetgame enumerate 6").out;
  ASSERT_THAT(listed, HasSubstr("&E"));
  EXPECT_EQ(run("posetgame enumerate 6 | posetgame solve - --csv --properties digraph6 | "
                "sed 's/.*,//'")
                .out,
            "digraph6\n" + listed);
  // The byte 92 is a backslash.
  EXPECT_THAT(run(R"(echo '&E\?????' | posetgame solve - --json --properties digraph6)").out,
              EndsWith(R"(,"digraph6":"&E\\?????"})"
                       "\n"));
}

TEST(LaterProperties, AreExactInSolveAtAnySize) {
  const Outcome outcome =
      run("posetgame solve --game 'antichain(70)' --json --properties "
          "ideals,winning-moves,dual-grundy");
  EXPECT_THAT(outcome.out,
              HasSubstr(R"("ideals":1180591620717411303424,"winning-moves":0,"dual-grundy":0)"));
  const std::string big =
      "posetgame convert --game 'antichain(70)' --to digraph6 | posetgame census --input - ";
  EXPECT_THAT(run(big + "--by ideals").err, HasSubstr("has 22 digits"));
  EXPECT_THAT(run(big + "--where 'ideals>5'").out, HasSubstr("\n70,{1},0,"));
}

TEST(Enumerate, TakesMiserePlayUnequalAndWeaklyCanonical) {
  std::vector<std::uint64_t> expected(3);
  for (const auto& row : data_rows("misere_to_9.csv")) {
    if (row[0] != "7") continue;
    const std::string& set = row[1];
    expected[set.starts_with("{0") ? 1 : 0] += std::stoull(row[2]);
    if (std::string("{0 1 2 3 4 5 6").starts_with(set.substr(0, set.size() - 1)))
      expected[2] += std::stoull(row[2]);
  }
  const std::vector<std::string> conditions = {"grundy=0", "grundy!=0", "weakly-canonical=true"};
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    for (const std::string method : {"fast", "nauty"}) {
      EXPECT_EQ(run("posetgame enumerate 7 --misere --count --method " + method + " --where " +
                    conditions[i])
                    .out,
                std::to_string(expected[i]) + '\n');
    }
  }
  EXPECT_EQ(run("posetgame enumerate 0 --misere --where grundy=1 --count").out, "1\n");
  EXPECT_EQ(run("posetgame enumerate 1 --misere --where 'option-set!={0}' --count").out, "1\n");
}

}  // namespace
}  // namespace pg::testing
