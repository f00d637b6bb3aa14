// A finite poset with named elements.
//
// Throughout the library, bad input throws std::invalid_argument, and a memory limit or a failed
// read throws std::runtime_error. Every function may be called from several threads at once.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#define POSETGAME_API __attribute__((visibility("default")))

namespace posetgame::v1 {

// "1.0.0"
POSETGAME_API std::string version();

// The elements are 0..size()-1. A poset never changes, and a copy shares its data.
class POSETGAME_API Poset {
 public:
  // (a, b) means a < b.
  using Relations = std::vector<std::pair<std::size_t, std::size_t>>;

  // The transitive closure of the relations, which must have no cycle. Loops are ignored.
  explicit Poset(std::size_t size = 0, const Relations& relations = {});
  // As `posetgame solve --game` takes it: "chomp(3,4) + nim(1,2)".
  static Poset from_expression(std::string_view expression);
  static Poset from_digraph6(std::string_view word);
  // The one poset of a file, in any format that the program reads.
  static Poset from_file(const std::string& path);

  // Moving copies, so that no poset is left without data.
  Poset(const Poset&) = default;
  Poset& operator=(const Poset&) = default;

  std::size_t size() const;
  bool less(std::size_t a, std::size_t b) const;
  // The Hasse diagram, ordered by the lower element and then the upper.
  Relations covers() const;
  // The name in the expression or file; otherwise the element's number.
  std::string name(std::size_t element) const;
  std::string digraph6() const;
  // What from_file or from_expression had to guess, or found suspect, in the files that it read.
  std::vector<std::string> warnings() const;

 private:
  friend struct PosetAccess;
  struct Data;
  explicit Poset(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace posetgame::v1

// Write posetgame::Poset. The inner namespace only gives the symbols a version.
namespace posetgame {
using namespace v1;
}
