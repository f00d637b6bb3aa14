// A finite poset with named elements.
//
// Throughout the library, bad input throws std::invalid_argument, and a memory limit or a failed
// read throws std::runtime_error. Every function may be called from several threads at once, if
// none of them changes an argument.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#define POSETGAME_API __attribute__((visibility("default")))

namespace posetgame::v1 {

// "MAJOR.MINOR.PATCH"
POSETGAME_API std::string version();

// A file that cannot be opened.
struct POSETGAME_API UnreadableFile : std::invalid_argument {
  UnreadableFile(const std::string& message, int number)
      : std::invalid_argument(message), error_number(number) {}
  int error_number;  // errno
};

// The base of all options, which are set by chained calls: ReadOptions().format("csv").dual().
// They keep their values out of sight, so that a later version can add more.
class POSETGAME_API Options {
 private:
  friend struct OptionsAccess;
  std::shared_ptr<const void> values_;
};

class POSETGAME_API ReadOptions : public Options {
 public:
  // Such as "csv" or "upper-covers". These two are otherwise detected.
  ReadOptions& format(std::string_view name);
  ReadOptions& header_lines(std::size_t count);
  // 0 or 1: the number of the first element in lists of covers.
  ReadOptions& first_index(std::size_t index);
  // Such as "windows-1252", for a file that is not UTF-8 and has no byte-order mark.
  ReadOptions& encoding(std::string_view name);
  // Reverses the order.
  ReadOptions& dual(bool reversed = true);
};

struct Property {
  std::string name;
  bool is_true_or_false = false;
};

// "height", "width", "lattice", "connected" and so on: all that Poset::property takes.
POSETGAME_API std::vector<Property> properties();

class POSETGAME_API PropertyOptions : public Options {
 public:
  // Loads a shared object, whose functions become properties: see <posetgame/plugin.h>.
  PropertyOptions& plugin(const std::string& path);
  PropertyOptions& misere(bool on = true);
};

// Installs handlers for the fatal signals, once. If a plug-in crashes, `report` runs in the handler
// with a message that names the function and the poset, and the signal then takes its course.
POSETGAME_API void report_plugin_crashes(void (*report)(std::string_view message));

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
  // The same with options, and from a file's contents.
  static Poset read(const std::string& path, const ReadOptions& options = {});
  static Poset parse(std::string_view text, const ReadOptions& options = {});
  // As the constructor, with a name for each element: distinct, not empty, and UTF-8.
  static Poset named(const std::vector<std::string>& names, const Relations& relations = {});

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
  // What the reader had to guess, or found suspect, in the files that this poset came from.
  std::vector<std::string> warnings() const;
  // The contents of a file in any format of `posetgame convert`.
  std::string write(std::string_view format) const;
  // 1 and 0 stand for true and false. Throws std::range_error if the value is past an int;
  // Runner::property gives any.
  int property(std::string_view name) const;

  // The same order with other names, which are as for `named`.
  Poset renamed(const std::vector<std::string>& names) const;
  // In these three the elements keep their names, though not always their numbers.
  Poset dual() const;
  // What is left when the moves are played in turn. They are numbered as in this poset.
  Poset after(const std::vector<std::size_t>& moves) const;
  // The order among distinct elements, with kept[i] as element i.
  Poset induced(const std::vector<std::size_t>& kept) const;

  // The same, without names, for exactly the isomorphic posets. It may change with the version of
  // this library or of nauty.
  Poset canonical() const;
  // The image in `other` of each element, if there is an isomorphism.
  std::optional<std::vector<std::size_t>> isomorphism(const Poset& other) const;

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
