// The posets of a work unit one by one, each with its option set, by either method.
#pragma once

#include <functional>
#include <memory>

#include "census/kernel/kernel.hpp"
#include "enumerate/work_units.hpp"

namespace pg {

struct ListedPoset {
  SmallPoset poset;
  OptionMask options = 0;
  std::uint64_t automorphisms = 0;
};

// Returns false to stop.
using ListVisitor = std::function<bool(const ListedPoset&)>;

class Lister {
 public:
  // What to work out about each poset. The rest may be left at zero.
  struct Wanted {
    bool options = true;
    bool automorphisms = false;
  };

  Lister(Method method, Wanted wanted) : method_(method), wanted_(wanted) {}

  // The fast method lists least labellings, in order. Returns false if it was stopped.
  bool for_each(const SmallPoset& root, int size, const ListVisitor& visit);

 private:
  bool visit_children(const ListVisitor& visit);

  Method method_;
  Wanted wanted_;
  NautyGenerator nauty_;
  SolvedTree node_;
  std::unique_ptr<Kernel> kernel_ = make_kernel();
};

}  // namespace pg
