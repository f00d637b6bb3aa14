// Census tables as posetgame writes them, as spreadsheets save them again, and damaged.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "census/run/table_check.hpp"
#include "census/store/table_cells.hpp"
#include "census/store/table_reader.hpp"
#include "census/store/table_writer.hpp"
#include "engine/poset/constructions.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

const std::string table_header = "n,option_set,grundy,weakly_canonical,posets,connected,example\n";

CensusTable table_of_text(const std::string& text) {
  return read_census_table(TextInput::of_bytes("t.csv", text));
}

TEST(TableReader, TakesWhatSpreadsheetsSave) {
  const CensusTable expected{
      {},
      false,
      {{{2, {}, {1}}, {2000, 0, 0, "&A?"}}, {{2, {}, {0, 1}}, {1234567, 1234567, 0, "&AO"}}}};
  for (const std::string& text : std::vector<std::string>{
           table_header + "2,{1},0,false,2000,0,&A?\n2,{0 1},2,true,1234567,1234567,&AO\n",
           "\xEF\xBB\xBFsep=;\r\nMy census;;\r\n\r\n"
           "n;option_set;grundy;weakly_canonical;posets;connected;example;;\r\n"
           "2;{1};0;FALSCH;2.000;0;&A?;;\r\n;;;\r\n2;{0 1};2;WAHR;1.234.567;1.234.567;&AO",
           table_header + "\"2\",\"{0 1}\",2.00,TRUE,\"1,234,567.00\",1234567.0,\"&AO\"\n"
                          "2,{1},0,FALSE,\"2,000.00\",0,&A?\n",
           "\tExample\tN\tOption Set\tGrundy\tWeakly canonical\tPosets\tConnected\tNotes\n"
           "0\t&A?\t2\t{1}\t0\t0\t2 000\t0\tan antichain\n"
           "1\t&AO\t2\t{0 1}\t2\t1\t1 234 567\t1'234'567\n"}) {
    EXPECT_TRUE(table_of_text(text) == expected) << text;
  }
}

TEST(TableReader, TakesFormat2Whole) {
  const std::string text =
      testing::read_file(testing::source_path("tests/data/census_table_v2.csv"));
  const CensusTable table = table_of_text(text);
  EXPECT_EQ(table.where.text(), "width<=3 connected=true");
  EXPECT_EQ(table.play, Play::misere);
  EXPECT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::all_posets);
  EXPECT_NO_THROW(check_table(table, Coverage::all_posets));
  std::string written;
  write_csv(table, [&](std::string_view line) { written += line; });
  EXPECT_EQ(written, text);
}

TEST(TableReader, NamesThePlaceAndCauseOfEachFault) {
  const std::string good = "1,{0},1,true,1,1,&@?\n";
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"", "t.csv: not a census table"},
      {"a,b\n1,2\n", "t.csv: not a census table"},
      {table_header, "t.csv: the table has a header but no rows"},
      {"n,option_set,posets\n", "t.csv:1: no column grundy"},
      {"n," + table_header, "t.csv:1: the column n is there twice"},
      {"where," + table_header + "tall," + good, "t.csv:2: where: 'tall' is not"},
      {"where," + table_header + "width<3," + good + "width<4," + good,
       "t.csv:3: where: 'width<4' differs"},
      {"play," + table_header + "fair," + good, "t.csv:2: play: 'fair' is neither"},
      {"play," + table_header + "normal," + good + "misere," + good,
       "t.csv:3: play: 'misere' differs"},
      {"play," + table_header + "misere," + good, "t.csv:2: no poset on 1 elements"},
      {table_header + good + good, "t.csv:3: the same n, properties and option set as line 2"},
      {table_header + good + table_header, "t.csv:3: a second header"},
      {table_header + good + "#REF!,{1},0,false,1,0,&A?\n", "t.csv:3: '#REF!,"},
      {table_header + "1,{0},1,true,1,1\n", "t.csv:2: example: the cell is empty"},
      {table_header + "1,{0},1,true,1,1,&@\n", "t.csv:2: this digraph6 is cut short"},
      {table_header + "1,{0},1,true,1,1,&A?\n", "t.csv:2: example: it has 2 elements"},
      {table_header + "1,{x},1,true,1,1,&@?\n", "t.csv:2: option_set"},
      {table_header + "1,{1},0,false,1,1,&@?\n", "t.csv:2: no poset on 1 elements"},
      {table_header + "1,{},0,true,1,1,&@?\n", "t.csv:2: no poset on 1 elements"},
      {table_header + "1,{0},0,true,1,1,&@?\n", "t.csv:2: grundy: found '0'"},
      {table_header + "1,{0},1,false,1,1,&@?\n", "t.csv:2: weakly_canonical: found 'false'"},
      {table_header + "1,{0},1,maybe,1,1,&@?\n", "'maybe' is neither true nor false"},
      {table_header + "1,{0},1,true,0,0,&@?\n", "t.csv:2: posets: found 0"},
      {table_header + "1,{0},1,true,1,2,&@?\n", "t.csv:2: connected: '2' is not"},
      {table_header + "1,{0},1,true,3.4E+10,1,&@?\n", "may have been rounded"},
      {table_header + "1,{0},1,true,1.000,1,&@?\n", "may be thousands or decimals"},
      {table_header + "1,{0},1,true,18446744073709551616,1,&@?\n", "t.csv:2: posets:"}};
  for (const auto& [text, message] : faults) {
    const std::string& bytes = text;
    EXPECT_THAT([&] { table_of_text(bytes); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(message)))
        << text;
  }
}

TEST(TableReader, CountsAreExactTo128BitsAndNeverGuessed) {
  const auto parse = [](std::string_view text) {
    return parse_count_cell(text, ~Count{0}, "labelled", {});
  };
  EXPECT_EQ(parse("340282366920938463463374607431768211455"), ~Count{0});
  EXPECT_EQ(parse("1,234.000"), 1234);
  EXPECT_EQ(parse("1,000,000"), 1000000);
  for (const char* text : {"340282366920938463463374607431768211456", "1.5", "-1", "12,34", "1,",
                           "1234,567", "0.500", "1,234.567", "1 2", "1e3"}) {
    EXPECT_THROW(parse(text), InputError) << text;
  }
}

}  // namespace
}  // namespace pg
