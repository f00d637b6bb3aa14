// Uniform random posets of 0 to 64 elements, and the estimates that Runner::sample makes from them.
#pragma once

#include <cstdint>
#include <posetgame/poset.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace posetgame::v1 {

class POSETGAME_API SampleOptions : public Options {
 public:
  // For each size; 10,000 by default.
  SampleOptions& count(std::uint64_t posets);
  // The same seed gives the same posets on any number of threads. The default is 0.
  SampleOptions& seed(std::uint64_t number);
  // Every labelled poset is equally likely, instead of every isomorphism class.
  SampleOptions& labelled(bool on = true);
  SampleOptions& misere(bool on = true);
  // As for a census.
  SampleOptions& plugin(const std::string& path);
  // As for a list. A class must not be rare, unless it only bounds height and width from above.
  SampleOptions& where(std::string_view condition);
  // As for a census, or "connected", "option-set" or "weakly-canonical".
  SampleOptions& by(std::string_view property);
};

// The estimated share, among the posets of one size, of those with these values.
struct SampleRow {
  std::size_t size = 0;
  // 1 and 0 stand for true and false. An option set has bit v for the value v.
  std::vector<std::int64_t> properties;
  unsigned grundy = 0;
  double share = 0;
  double standard_error = 0;
  std::uint64_t samples = 0;  // of this size in all
};

struct SampleTable {
  std::vector<std::string> by;  // the headings of a row's properties
  std::vector<SampleRow> rows;
  std::string csv;  // the bytes that the program prints
};

}  // namespace posetgame::v1
