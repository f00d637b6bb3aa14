// All posets of a size from 0 to 16, once each up to isomorphism.
// In the functions here, 0 threads are all the CPUs that the process may use.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <posetgame/poset.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace posetgame::v1 {

// Calls `visit` from several threads at once, in no fixed order. An exception that it throws ends
// the walk and reaches the caller.
POSETGAME_API void for_each_poset(int size, const std::function<void(const Poset&)>& visit,
                                  int threads = 0);

// The posets of one size that have one option set.
struct CensusRow {
  std::size_t size = 0;
  std::vector<unsigned> option_set;  // ascending
  unsigned grundy = 0;
  bool weakly_canonical = false;
  std::uint64_t posets = 0;
  std::uint64_t connected = 0;
  Poset example;
};

// The rows of `posetgame census largest_size`, in the same order.
POSETGAME_API std::vector<CensusRow> census(int largest_size, int threads = 0);

class POSETGAME_API CensusOptions : public Options {
 public:
  // Loads a shared object, whose functions become properties for the calls that follow: see
  // <posetgame/plugin.h>.
  CensusOptions& plugin(const std::string& path);
  // Counts only a class, such as "width<=3" or "lattice=true". All conditions given must hold.
  CensusOptions& where(std::string_view condition);
  // Splits the rows by one more property, or by several: "height,width".
  CensusOptions& by(std::string_view property);
  CensusOptions& misere(bool on = true);
  // Counts the labelled posets too. This and the next are only for a census up to a size.
  CensusOptions& labelled(bool on = true);
  // Saves the work there each minute and at a stop, and resumes from there, as the program does.
  // Without this, the census keeps a checkpoint of its own until it returns its table.
  CensusOptions& checkpoint(const std::string& path);
  CensusOptions& no_checkpoint();
  // Its own checkpoint stays until CensusTable::release_checkpoint, for a table still to be stored.
  CensusOptions& hold_checkpoint();
  // Hears, on any thread, that work is resumed or cannot be saved.
  CensusOptions& on_note(std::function<void(const std::string&)> listener);
};

// What Runner::table gives. It never changes, and a copy shares its data.
class POSETGAME_API CensusTable {
 public:
  struct Row : CensusRow {
    std::vector<int> properties;  // one for each of by(); 1 and 0 stand for true and false
    std::string labelled;         // in decimal, as it can pass 2^64; empty unless asked for
  };
  // The same, for any value of a property.
  struct WideRow : CensusRow {
    std::vector<std::int64_t> properties;
    std::string labelled;
  };

  // A table's file, or its contents, also as a spreadsheet or pandas has saved it again.
  static CensusTable read(const std::string& path);
  static CensusTable parse(std::string_view text);

  // Moving copies, so that no table is left without data.
  CensusTable(const CensusTable&) = default;
  CensusTable& operator=(const CensusTable&) = default;

  std::vector<std::string> by() const;
  // Throws std::range_error if a value is past an int, as those of a plug-in or of "automorphisms"
  // can be.
  std::vector<Row> rows() const;
  std::vector<WideRow> wide_rows() const;
  // The bytes that the program prints.
  std::string csv() const;
  // Those bytes as a file, which is replaced whole or not at all, and never if it is a checkpoint.
  // A table whose rows contradict its column `totals` is refused.
  void write(const std::string& path) const;
  // Removes the checkpoint that CensusOptions::hold_checkpoint kept, if there is one.
  void release_checkpoint() const;

 private:
  friend class Runner;
  struct Data;
  explicit CensusTable(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

class POSETGAME_API ListOptions : public Options {
 public:
  // As for a census.
  ListOptions& plugin(const std::string& path);
  // As for a census, or on the game: "grundy=0", "option-set={0 2}", "weakly-canonical=true".
  ListOptions& where(std::string_view condition);
  ListOptions& misere(bool on = true);
  // Only that part of so many, as `posetgame enumerate --shard` splits them.
  ListOptions& shard(std::uint32_t index, std::uint32_t count);
  // "nauty", the default, is Poset::canonical's. "least" is canonical too, quicker, and the same
  // under every version of nauty.
  ListOptions& labelling(std::string_view name);
};

// Posets that Runner::next hands out a few at a time. Between those calls a stream does no work and
// holds no thread, so it can be dropped at any point. A copy shares its place.
class POSETGAME_API PosetStream {
 public:
  // Those of `posetgame enumerate size`, in the same order.
  static PosetStream of_size(int size, const ListOptions& options = {});
  // Those of a file, or of a file's contents.
  static PosetStream read(const std::string& path, const ReadOptions& options = {});
  static PosetStream parse(std::string_view text, const ReadOptions& options = {});

  // Moving copies, so that no stream is left without data.
  PosetStream(const PosetStream&) = default;
  PosetStream& operator=(const PosetStream&) = default;

 private:
  friend class Runner;
  struct Data;
  explicit PosetStream(std::shared_ptr<Data> data) : data_(std::move(data)) {}

  std::shared_ptr<Data> data_;
};

// Many solved posets on `size` elements, in their least labellings.
struct PosetBatch {
  std::size_t size = 0;
  // Bit d of below[i * size + e] says that d < e in poset i. Lower elements have smaller numbers.
  std::vector<std::uint16_t> below;
  std::vector<std::uint16_t> option_set;  // bit v says that some move leaves the value v
  std::vector<std::int16_t> grundy;
};

// As PosetStream::of_size, but Runner::next hands them out in batches.
class POSETGAME_API BatchStream {
 public:
  explicit BatchStream(int size, const ListOptions& options = {});

  // Moving copies, so that no stream is left without data.
  BatchStream(const BatchStream&) = default;
  BatchStream& operator=(const BatchStream&) = default;

 private:
  friend class Runner;
  struct Data;

  std::shared_ptr<Data> data_;
};

}  // namespace posetgame::v1
