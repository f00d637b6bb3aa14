// Breakdowns and classes by the later built-in properties and by plug-ins.
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "census/conditions.hpp"
#include "census/run/census.hpp"
#include "census/run/selection.hpp"
#include "census/store/checkpoint_text.hpp"
#include "census/store/table_reader.hpp"
#include "census/store/table_writer.hpp"
#include "engine/poset/properties.hpp"
#include "engine/solve/mask_solver.hpp"
#include "enumerate/visit.hpp"
#include "tests/census/finished_census.hpp"
#include "tests/census/rows_one_by_one.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const PropertyCatalogue& test_catalogue() {
  static const PropertyCatalogue catalogue(std::vector{testing::plugin_path("sample"),
                                                       testing::plugin_path("jumps"),
                                                       testing::plugin_path("extensions")});
  return catalogue;
}

CensusJob job_by(int size, const std::string& by, const std::string& where = "") {
  CensusJob job = {size, Method::fast, parse_breakdown("by", std::span(&by, 1), test_catalogue())};
  if (!where.empty()) job.where = parse_class("where", std::span(&where, 1), test_catalogue());
  return job;
}

TEST(Breakdowns, GiveTheCountsOfABruteForceSlow) {
  std::map<std::string, std::map<std::vector<PropertyValue>, std::uint64_t>> expected;
  for (const auto& row : testing::data_rows("invariants_to_8.csv")) {
    expected[row[0]][{std::stoll(row[1]), std::stoll(row[2]), std::stoll(row[3])}] =
        std::stoull(row[4]);
  }
  ASSERT_EQ(expected.size(), 6U);
  for (const auto& [name, counts] : expected) {
    std::map<std::vector<PropertyValue>, std::uint64_t> found;
    for (const CensusRow& row : census_table(job_by(8, name)).rows) {
      if (row.size == 0) continue;
      found[{static_cast<PropertyValue>(row.size), row.properties[0], row.option_set.mex()}] +=
          row.posets;
    }
    EXPECT_TRUE(found == counts) << name;
  }
}

TEST(Breakdowns, PutTheEmptyPosetWhereTheManualSays) {
  CensusJob job =
      job_by(0, "relations,ideals,automorphisms,winning-moves,misere-grundy,dual-grundy");
  EXPECT_THAT(census_table(job).rows.at(0).properties, ::testing::ElementsAre(0, 1, 1, 0, 1, 0));
  job.play = Play::misere;
  EXPECT_THAT(census_table(job).rows.at(0).properties, ::testing::ElementsAre(0, 1, 1, 0, 1, 1));
}

// Conditions before the kernel and after it, on properties that are counted too or not.
TEST(Breakdowns, InRandomClassesEqualTheFilterOverAllPosets) {
  const std::vector<std::string> names = {
      "height",        "width",       "relations", "ideals", "automorphisms", "winning-moves",
      "misere-grundy", "dual-grundy", "pairs",     "value",  "jumps",         "Extreme"};
  const std::vector<std::string> signs = {"!=", "!=", "<=", ">="};
  std::mt19937 random(23);
  int rows = 0;
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<std::string> chosen = names;
    std::shuffle(chosen.begin(), chosen.end(), random);
    std::string where = trial % 5 == 0 ? "connected!=true" : "";
    for (int i = 0; i < 2; ++i) {
      where += " " + chosen[random() % 4] + signs[random() % 4] + std::to_string(1 + random() % 4);
    }
    CensusJob job = job_by(6, chosen[0] + (trial % 3 == 0 ? "" : "," + chosen[1]), where);
    job.play = trial % 2 == 0 ? Play::normal : Play::misere;
    const CensusRows expected = testing::rows_one_by_one(job);
    rows += std::ssize(expected);
    EXPECT_TRUE(census_table(job).rows == expected) << where;

    std::vector<SmallPoset> members = all_posets(6);
    std::erase_if(members,
                  [&](const SmallPoset& each) { return !job.where.contains(each, job.play); });
    const Selection selection = {.size = 6, .conditions = {job.where}, .play = job.play};
    EXPECT_EQ(first_posets(selection, 1000), members) << where;
    EXPECT_EQ(count_posets(selection), members.size()) << where;
  }
  EXPECT_GT(rows, 3000);
}

TEST(Plugins, CountAsBuiltInPropertiesDoAndPassAFullAudit) {
  CensusJob job = job_by(7, "pairs,height", "pairs!=7 winning-moves<=2");
  CensusJob twin = job_by(7, "relations,height", "relations!=7 winning-moves<=2");
  job.labelled = twin.labelled = true;
  Census audited(job, {.audit_percent = 100});
  audited.run();
  EXPECT_TRUE(audited.state().tally.rows() == census_table(twin).rows);
}

TEST(Plugins, SeeTheGameInThePlayOfTheJob) {
  for (const Play convention : {Play::normal, Play::misere}) {
    CensusJob job = job_by(6, "value,set-bits");
    job.play = convention;
    for (const CensusRow& row : census_table(job).rows) {
      EXPECT_EQ(row.properties[0], value_of(row.option_set, convention));
      EXPECT_EQ(row.properties[1], row.option_set.bits());
    }
  }
}

TEST(Plugins, KeepAnyValueInCheckpointsAndTables) {
  const CensusState state = finished_census(job_by(5, "Extreme", "Extreme!=-1 pairs<9"));
  const CensusState read = parse_checkpoint("f", checkpoint_text(state));
  EXPECT_EQ(read, state);
  EXPECT_FALSE(read.job.by[0].can_be_computed());

  std::string csv, again;
  write_csv(checked_table(read), [&](std::string_view line) { csv += line; });
  EXPECT_THAT(csv, HasSubstr("\n0,-9223372036854775808,{},"));
  EXPECT_THAT(csv, HasSubstr(",9223372036854775807,"));
  write_csv(read_census_table(TextInput::of_bytes("t", csv)),
            [&](std::string_view line) { again += line; });
  EXPECT_EQ(again, csv);
}

// Each linear extension of a poset, up to its symmetries, is a natural labelling: OEIS A006455.
TEST(Plugins, LinearExtensionsAddUpToTheNaturallyLabelledPosetsSlow) {
  std::vector<std::uint64_t> sums(9);
  for (const CensusRow& row : census_table(job_by(8, "extensions,automorphisms")).rows) {
    ASSERT_EQ(row.properties[0] % row.properties[1], 0);
    sums[row.size] += row.posets * row.properties[0] / row.properties[1];
  }
  EXPECT_THAT(sums, ::testing::ElementsAre(1, 1, 2, 7, 40, 357, 4824, 96428, 2800472));
}

TEST(Plugins, TheExamplesAgreeWithAWalkThroughAllPermutations) {
  const CensusJob job = job_by(0, "jumps,extensions");
  for (const SmallPoset& poset : all_posets(6)) {
    std::array order = {0, 1, 2, 3, 4, 5};
    int fewest_jumps = 6, extensions = 0;
    do {
      Mask placed = 0;
      int jumps = 0;
      for (int i = 0; i < 6 && is_subset(poset.below[order[i]], placed); ++i) {
        placed |= bit(order[i]);
        jumps += i > 0 && !has(poset.below[order[i]], order[i - 1]) ? 1 : 0;
      }
      if (placed != poset.elements()) continue;
      ++extensions;
      fewest_jumps = std::min(fewest_jumps, jumps);
    } while (std::next_permutation(order.begin(), order.end()));
    EXPECT_EQ(property_value(job.by[0], poset, Play::normal), fewest_jumps);
    EXPECT_EQ(property_value(job.by[1], poset, Play::normal), extensions);
  }
}

TEST(Plugins, ThatDependOnTheLabellingAreCaughtBeforeTheRunOrInTheAudit) {
  const auto says_so = ThrowsMessage<CheckError>(HasSubstr("on its relabelled copy &"));
  EXPECT_THAT([] { Census(job_by(4, "last_row")); }, says_so);
  Census census(job_by(8, "rare_slip"), {.audit_percent = 100});
  EXPECT_THAT([&] { census.run(); }, says_so);
}

TEST(Plugins, WithTooManyValuesAreStoppedSlow) {
  EXPECT_THAT([] { Census(job_by(10, "hash")).run(); },
              ThrowsMessage<ResourceError>(HasSubstr("hash has too many distinct values on 10")));
}

TEST(Conditions, WithUnequalHaveOneSpelling) {
  for (const auto& [given, spelt] : std::map<std::string, std::string>{
           {"height!=3 height!=2 height!=3", "height!=2 height!=3"},
           {"height!=1 height!=0 height!=9 height<9", "height>=2 height<=8"},
           {"width=2 width!=2", "width>=1 width<=0"},
           {"lattice!=true connected!=false", "lattice=false connected=true"},
           {"pairs<0 jumps!=0 ideals>4", "ideals>=5 jumps!=0 pairs<=-1"},
           {"pairs>9223372036854775807", "pairs>=1 pairs<=0"}}) {
    const PosetClass posets = job_by(0, "height", given).where;
    EXPECT_EQ(posets.text(), spelt);
    EXPECT_EQ(job_by(0, "height", spelt).where, posets);
  }
}

}  // namespace
}  // namespace pg
