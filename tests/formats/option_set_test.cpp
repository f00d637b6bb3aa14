#include "formats/option_set.hpp"

#include <gtest/gtest.h>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

TEST(OptionSetText, ReadsEverySpelling) {
  for (const char* text : {"{0 1 3}", "0,1,3", "[0,1,3]", " { 3, 1 ,0 } ", "0 1 3", "0,1,1,3"}) {
    EXPECT_EQ(parse_option_set("here", text), NimberSet({0, 1, 3})) << text;
  }
  for (const char* text : {"{}", "[]", "{ }"}) EXPECT_TRUE(parse_option_set("here", text).empty());
}

TEST(OptionSetText, ReadsWhatIsWritten) {
  const NimberSet set{2, 64, 19'999};
  EXPECT_EQ(parse_option_set("here", to_string(set)), set);
}

TEST(OptionSetText, RefusesAnythingElseAndSaysWhere) {
  for (const char* text : {"", " ", "{", "}", "{0 1", "0 1}", "{0]", "{{0}}", "-1", "+1", "1.5",
                           "0,", ",0", "0,,1", "a", "1a", "20000", "99999999999999999999"}) {
    try {
      parse_option_set("--option-set", text);
      ADD_FAILURE() << "accepted '" << text << "'";
    } catch (const InputError& error) {
      EXPECT_TRUE(std::string(error.what()).starts_with("--option-set: '")) << error.what();
    }
  }
}

}  // namespace
}  // namespace pg
