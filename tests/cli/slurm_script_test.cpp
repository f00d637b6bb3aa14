// scripts/posetgame-slurm under a mock Slurm that runs each job at once.
// tests/slurm/run tries it on a real one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Records its options in `submitted`, and refuses the job whose id is $REFUSE. Its node has 3 CPUs.
constexpr const char* mock_sbatch = R"(#!/usr/bin/env bash
id=$(($(wc -l <submitted) + 1))
[[ $id != "$REFUSE" ]] || exit 1
options=() tasks=0
export SLURM_CPUS_ON_NODE=1
while [[ $1 == -* ]]; do
  [[ $1 != --array=* ]] || tasks=${1#--array=}
  [[ $1 != --exclusive ]] || SLURM_CPUS_ON_NODE=3
  options+=("$1")
  [[ $1 != --mem && $1 != --tres-per-task ]] || { shift && options+=("$1"); }
  shift
done
[[ ${options[*]} != *--tres-per-task*--cpus-per-task* ]] || exit 1
echo "${options[*]}" >>submitted
tasks=${tasks%\%*}
for range in ${tasks//,/ }; do
  for task in $(seq "${range%-*}" "${range#*-}"); do
    SLURM_ARRAY_JOB_ID=$id SLURM_ARRAY_TASK_ID=$task "$@" >>jobs.log 2>&1
  done
done
[[ " ${options[*]}" =~ \ (--quiet|-Q) ]] || echo "$id;cluster"
)";

constexpr const char* mock_scontrol = R"(#!/usr/bin/env bash
echo "$*" >>controlled
printf 'MaxArraySize            = 1001\nSchedulerParameters     = max_array_tasks=3\n'
echo "SelectTypeParameters    = ${SELECT:-CR_CORE_MEMORY}"
echo "${DEFAULT:-DefMemPerNode           = UNLIMITED}"
echo "   RealMemory=${MEMORY:-64000} AllocMem=0"
)";

class SlurmScript : public ::testing::Test {
 protected:
  SlurmScript() {
    folder.write("sbatch", mock_sbatch);
    folder.write("scontrol", mock_scontrol);
    folder.write("submitted", "");
    folder.write("posetgame-slurm",
                 testing::read_file(testing::source_path("scripts/posetgame-slurm")));
  }

  testing::Outcome run(const std::string& command) const {
    return folder.run("chmod +x sbatch scontrol posetgame-slurm; PATH=$PWD:$PATH\n" + command);
  }

  // The options of the array and of the merge, for a census that must succeed.
  std::vector<std::string> submitted(const std::string& variables, const std::string& arguments) {
    const auto outcome =
        run("rm -rf d jobs.log; : >submitted; " + variables +
            " posetgame-slurm 5 --shards 2 --dir d " + arguments + " && test -s d/census.csv");
    EXPECT_EQ(outcome.status, 0) << arguments << outcome.err;
    return testing::lines_of(folder.read("submitted"));
  }

  testing::Scratch folder;
};

TEST_F(SlurmScript, SplitsArraysAndMergesInAnOddlyNamedFolder) {
  const auto outcome = run(R"(dir='-a b%j $(touch x) "*'
    posetgame-slurm 7 --shards 7 --dir "$dir" --by height -- --time=5 &&
    posetgame census 7 --by height | cmp - "./$dir/census.csv" && test ! -e x)");
  ASSERT_EQ(outcome.status, 0) << outcome.err << folder.read("jobs.log");
  EXPECT_THAT(
      testing::lines_of(folder.read("submitted")),
      ElementsAre(HasSubstr("--time=5 --array=0-2"), HasSubstr("b%%j"),
                  ::testing::EndsWith("--array=0"), HasSubstr("--dependency=afterany:1:2:3")));
}

TEST_F(SlurmScript, RefusesTheFolderOfAnotherJobBeforeSubmitting) {
  const std::string script = "posetgame-slurm --dir d ";
  ASSERT_EQ(run(script + "5 --shards 2 --where 'height<=3'").status, 0);
  // Without job.txt, as a release left the folder, the checkpoints tell.
  for (const std::string before : {"", "rm d/job.txt; "}) {
    run(before + ": >submitted");
    for (const std::string job :
         {"6 --shards 2 --where 'height<=3'", "5 --shards 2", "5 --shards 3 --where 'height<=3'"}) {
      const auto outcome = run(script + job);
      EXPECT_EQ(outcome.status, 2) << job;
      EXPECT_THAT(outcome.err,
                  HasSubstr(R"(belongs to 'census 5 --where "height<=3", in 2 shards')"));
    }
    EXPECT_EQ(folder.read("submitted"), "");
    EXPECT_EQ(run(script + "5 --shards 2 --where 'height<4' --audit 0").status, 0);
  }
  EXPECT_THAT(run("rm d/job.txt d/*.ckpt; " + script + "5 --shards 2").err,
              HasSubstr("census.csv of an unknown job"));
}

TEST_F(SlurmScript, RunsAClassInMiserePlay) {
  const auto outcome = run(R"(job=(8 --where 'height <= 2' --where='width>3' --misere)
    posetgame-slurm "${job[@]}" --shards 3 --dir d && posetgame census "${job[@]}" | cmp - d/census.csv)");
  EXPECT_EQ(outcome.status, 0) << outcome.err << folder.read("jobs.log");
}

TEST_F(SlurmScript, RunsAPluginAndRefusesTheFolderOfItsOtherVersion) {
  const auto with = [&](const std::string& plugin) {
    return run("cp '" + testing::plugin_path(plugin) + R"(' mine.so
      job=(8 --plugin mine.so --by pairs)
      posetgame-slurm "${job[@]}" --shards 2 --dir d && posetgame census "${job[@]}" | cmp - d/census.csv)");
  };
  EXPECT_EQ(with("sample").status, 0) << folder.read("jobs.log");
  EXPECT_EQ(with("sample_rebuilt").status, 0) << folder.read("jobs.log");
  const auto changed = with("sample_changed");
  EXPECT_EQ(changed.status, 2);
  EXPECT_THAT(changed.err, HasSubstr("was made with another version of the function"));
}

TEST_F(SlurmScript, ResubmitsTheShardsThatTheMergeLists) {
  ASSERT_EQ(run("posetgame-slurm 7 --shards 9 --dir d --array=0,2-3,8%2").status, 0);
  EXPECT_THAT(folder.read("submitted"), HasSubstr("--array=0,2%2\n"));
  EXPECT_THAT(folder.read("jobs.log"), ::testing::EndsWith("--array=1,4-7\n"));
  EXPECT_EQ(run("posetgame-slurm 7 --shards 9 --dir d --array=1,4-7 &&"
                "posetgame census 7 | cmp - d/census.csv")
                .status,
            0);
}

TEST_F(SlurmScript, NamesMemoryWhereAJobWouldTakeAllOfItsNodes) {
  EXPECT_THAT(submitted("", "-- --mem-bind=local"), Each(HasSubstr("--mem-per-cpu=256M")));
  EXPECT_THAT(submitted("", "--by height"), Each(HasSubstr("--mem=2G")));
  for (const char* variable : {"SELECT=CR_CORE", "DEFAULT='DefMemPerCPU = 2000'", "MEMORY=1",
                               "SBATCH_MEM_PER_NODE=1G", "SBATCH_MEM_PER_CPU=1G"}) {
    EXPECT_THAT(submitted(variable, ""), Each(Not(HasSubstr("--mem")))) << variable;
  }
  for (const std::string option : {"--mem=5G", "--mem 5G", "--mem-per-cpu=5G"}) {
    EXPECT_THAT(submitted("", "-- " + option),
                Each(::testing::AllOf(HasSubstr(option), Not(HasSubstr("256M")))));
  }
}

TEST_F(SlurmScript, GivesAnExclusiveShardEveryCoreAndTheMergeOne) {
  EXPECT_THAT(submitted("SLURM_CPUS_PER_TASK=2", "-- --exclusive"),
              ElementsAre(HasSubstr("@60 --exclusive --array"), Not(HasSubstr("--exclusive"))));
  EXPECT_THAT(folder.read("jobs.log"), HasSubstr("3 threads"));
  EXPECT_THAT(submitted("", "-- --exclusive=user"), Each(HasSubstr("256M --exclusive=user")));
}

TEST_F(SlurmScript, KeepsTheMergeWorkingUnderQuietAndTresPerTask) {
  for (const std::string option : {"--quiet", "-Q", "-QH"}) {
    EXPECT_THAT(submitted("", "-- " + option), ::testing::Contains(HasSubstr("afterany:1")));
  }
  for (const std::string option : {"--tres-per-task=cpu=4", "--tres-per-task cpu=4"}) {
    EXPECT_THAT(submitted("", "-- " + option + " --time=5"),
                ElementsAre(HasSubstr(option), HasSubstr("256M --time=5 --cpus-per-task=1")));
  }
}

TEST_F(SlurmScript, PassesTheAuditToEveryShard) {
  folder.write("spy", "#!/bin/sh\necho \"$*\" >>calls\nexec posetgame \"$@\"\n");
  submitted("chmod +x spy;", "--program spy --audit 50");
  EXPECT_THAT(folder.read("calls"), HasSubstr("census 5 --audit 50 --shard 1/2"));
}

TEST_F(SlurmScript, SaysWhatIsLeftWhenSbatchRefuses) {
  const auto outcome = run("REFUSE=2 posetgame-slurm 5 --shards 8 --dir d");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, ::testing::EndsWith("--array=3-5,6-7\n"));
}

TEST_F(SlurmScript, RequeuesAtTheTimeLimitButNotWhenCancelled) {
  const auto stop_with = [&](const std::string& signal) {
    return run("SLURM_ARRAY_JOB_ID=40 SLURM_ARRAY_TASK_ID=1 posetgame-slurm --as-shard-job "
               "posetgame . 2 0 15 --checkpoint-interval 0.01 &\n"
               "until [[ -s shard-1.ckpt ]] || ! kill -0 $!; do sleep 0.01; done\n"
               "kill -" +
               signal + " $!; wait $!; kill -l $?; rm shard-1.ckpt")
        .out;
  };
  EXPECT_THAT(stop_with("USR1"), ::testing::EndsWith("USR1\n"));
  EXPECT_THAT(stop_with("TERM"), ::testing::EndsWith("TERM\n"));
  EXPECT_EQ(folder.read("controlled"), "requeue 40_1\n");
}

TEST_F(SlurmScript, RefusesBadUsageBeforeSubmitting) {
  for (const std::string arguments :
       {"", "17 --shards 2 --dir d", "5 --shards 0 --dir d", "5 --shards 2 --dir",
        "5 --shards 2 --dir d --array=2", "5 --shards 4 --dir d --array=3-1",
        "5 --shards 2 --dir d --array=x", "5 --shards 2 --dir d --by colour",
        "5 --shards 2 --dir d --audit 101", "5 --shards 2 --dir d --time=5",
        "5 --shards 2 --dir d -- --array=1", "5 --shards 2 --dir d --program missing",
        "5 --shards 2 --dir 'a\\b'"}) {
    const auto outcome = run("posetgame-slurm " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(testing::lines_of(outcome.err).size(), 1) << outcome.err;
  }
  EXPECT_EQ(folder.read("submitted"), "");
}

}  // namespace
}  // namespace pg
