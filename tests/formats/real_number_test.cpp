#include <gtest/gtest.h>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

TEST(RealNumber, ReadsDecimals) {
  EXPECT_EQ(real_number("-1.5"), -1.5);
  EXPECT_EQ(real_number("2e+00"), 2.0);
  EXPECT_EQ(real_number(".1"), 0.1);
  EXPECT_EQ(real_number("5e-324"), 5e-324);
  EXPECT_EQ(real_number(std::string_view("125").substr(0, 2)), 12.0);
}

TEST(RealNumber, LeavesEverythingElseAWord) {
  for (const char* const word : {"", ".", "-", "+1", " 1", "1 ", "1,5", "1.2.3", "1e", "e1", "1-2",
                                 "0x10", "inf", "nan", "1e999", "1e-999"}) {
    EXPECT_EQ(real_number(word), std::nullopt) << word;
  }
}

}  // namespace
}  // namespace pg
