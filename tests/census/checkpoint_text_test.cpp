// The text of a checkpoint: round trips, and every way of damaging it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fmt/format.h>
#include <boost/crc.hpp>

#include "census/run/census.hpp"
#include "census/store/checkpoint_text.hpp"
#include "tests/census/finished_census.hpp"
#include "tests/support/small_posets.hpp"

namespace pg {
namespace {

// The message for a checkpoint that is edited and then given the right checksum.
std::string refusal_of_edit(const std::string& from, const std::string& to) {
  std::string text = checkpoint_text(finished_census({3}));
  text.erase(text.rfind("crc32"));
  text.replace(text.find(from), from.size(), to);
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  try {
    parse_checkpoint("f", text + fmt::format("crc32 {:08x}\n", crc.checksum()));
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CheckpointText, KeepsEveryKindOfJob) {
  for (const CensusJob& job :
       {CensusJob{0}, CensusJob{7, Method::nauty, {}, false, {2, 3}},
        CensusJob{6, Method::fast, {Property::lattice, Property::covers}, true},
        CensusJob{4, Method::fast, {Property::interval_order}},
        CensusJob{.max_size = 4, .play = Play::misere},
        CensusJob{.max_size = 5, .where = PosetClass().require(Property::width, {2, 3})}}) {
    for (const CensusState& state : {CensusState{job}, finished_census(job)}) {
      EXPECT_EQ(parse_checkpoint("f", checkpoint_text(state)), state);
    }
  }
}

TEST(CheckpointText, KeepsTheLargestNumbers) {
  CensusState state = {{16, Method::fast, {}, true, {999'999, 1'000'000}}, 16, {1'234'567, 89}};
  state.tally.add({16, {}, NimberSet::below(16)},
                  {4'483'130'665'195'087, 1, Count{1} << 96, testing::small_chain(16)});
  EXPECT_EQ(parse_checkpoint("f", checkpoint_text(state)), state);
}

TEST(CheckpointText, RefusesEveryCutAndEveryFlippedBit) {
  const std::string text = checkpoint_text(finished_census({4}));
  for (std::size_t at = 0; at < text.size(); ++at) {
    EXPECT_THROW(parse_checkpoint("f", text.substr(0, at)), DamagedCheckpoint) << at;
    for (int flipped = 0; flipped < 8; ++flipped) {
      std::string damaged = text;
      damaged[at] ^= static_cast<char>(1 << flipped);
      EXPECT_THROW(parse_checkpoint("f", damaged), DamagedCheckpoint) << at;
    }
  }
  EXPECT_THROW(parse_checkpoint("f", text + text), DamagedCheckpoint);
}

TEST(CheckpointText, RefusesNonsenseBehindARightChecksum) {
  using ::testing::HasSubstr;
  EXPECT_EQ(refusal_of_edit("n 3", "n 3"), "accepted");
  EXPECT_THAT(refusal_of_edit("checkpoint 3", "checkpoint 9"), HasSubstr("has format 9"));
  EXPECT_THAT(refusal_of_edit("least-labelling", "pruned"), HasSubstr("not its job's"));
  EXPECT_THAT(refusal_of_edit("labelling-1", "labelling-2"), HasSubstr("has work units"));
  EXPECT_EQ(refusal_of_edit("n 3", "n 17"), "f:4: damaged checkpoint: a number out of range");
  EXPECT_THAT(refusal_of_edit("fast", "slow"), HasSubstr("unknown method"));
  EXPECT_THAT(refusal_of_edit("by", "by width width"), HasSubstr("repeated property"));
  EXPECT_THAT(refusal_of_edit("0 of 1", "0 of 0"), HasSubstr("past the last"));
  EXPECT_THAT(refusal_of_edit("unrecorded 0", "unrecorded 10"), HasSubstr("more audited"));
  EXPECT_THAT(refusal_of_edit("rows 8", "rows 7"), HasSubstr("more rows"));
  EXPECT_THAT(refusal_of_edit("rows 8", "rows 9"), HasSubstr("too few words"));
  EXPECT_THAT(refusal_of_edit("2 3 1 1", "2 2 1 1"), HasSubstr("out of order"));
  EXPECT_THAT(refusal_of_edit("2 3 1 1", "2 3 1 2"), HasSubstr("out of range"));
  EXPECT_THAT(refusal_of_edit("3 1 1 0 0", "3 1 1 0 5"), HasSubstr("not a poset"));
}

}  // namespace
}  // namespace pg
