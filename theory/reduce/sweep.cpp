#include "theory/reduce/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "engine/poset/constructions.hpp"
#include "engine/solve/option_set_rules.hpp"
#include "theory/construct/known_witnesses.hpp"
#include "theory/sum_rules.hpp"

namespace pg {
namespace {

// What now stands where a factor of the poset stood.
struct Piece {
  Element anchor;  // one of that factor's elements, which has its relations to the rest
  NamedPoset content;
};

// A factor as the steps so far leave it.
struct Part {
  std::vector<Piece> pieces;
  std::size_t size = 0;
  // Once a step by value has been made inside, only its mex is still right.
  NimberSet option_set;
  bool maximal = false;
};

class Sweeper {
 public:
  Sweeper(const NamedPoset& poset, Keep keep, StepLog& log, const RunControl& control)
      : poset_(poset),
        keep_(keep),
        log_(log),
        control_(control),
        standing_(poset.order.elements()) {}

  std::optional<NamedPoset> run(const SolvedFactors& solved) {
    const std::vector<Factor>& factors = solved.tree.factors;
    std::vector<Part> parts(factors.size());
    for (std::size_t i = factors.size(); i-- > 0;) {
      control_.throw_if_stopped();
      control_.report({"factors", static_cast<double>(factors.size() - i),
                       static_cast<double>(factors.size())});
      const Factor& factor = factors[i];
      const NimberSet& option_set = solved.values[i].option_set;
      if (factor.kind == FactorKind::element) {
        const Element e = solved.tree.elements[factor.first];
        parts[i] = {
            {{e, {chain(1), {poset_.names[e]}}}}, 1, option_set, poset_.order.above(e).empty()};
        continue;
      }
      std::vector<Part> children;
      children.reserve(factor.children.size());
      for (const std::uint32_t child : factor.children) children.push_back(std::move(parts[child]));
      parts[i] = reduced(factor.kind, children, option_set);
    }
    if (!has_stepped_ || parts.empty()) return std::nullopt;
    return assembled(std::move(parts[0]));
  }

 private:
  Part reduced(FactorKind kind, std::vector<Part>& children, const NimberSet& option_set) {
    if (keep_ == Keep::value) replace_uncovered(children);
    const std::optional<std::size_t> smallest = smallest_for(children, option_set);
    if (!smallest && kind != FactorKind::prime) replace_runs(kind, children);
    Part part = united(children, option_set);
    if (smallest && *smallest < part.size) replace(part);
    return part;
  }

  // A deletion can make lower factors maximal, so these go from the top down.
  void replace_uncovered(std::vector<Part>& children) {
    std::vector<std::pair<std::size_t, Part*>> lower_children;
    for (Part& child : children) {
      if (!child.maximal) lower_children.emplace_back(standing_above(child).size(), &child);
    }
    std::ranges::sort(lower_children);
    for (const auto& [count, child] : lower_children) {
      child->maximal = standing_above(*child).empty();
      const std::size_t smallest = child->option_set.mex();
      if (child->maximal && smallest < child->size && child->size < log_.elements_left())
        replace(*child);
    }
  }

  ElementSet standing_above(const Part& part) const {
    ElementSet above = poset_.order.above(part.pieces.front().anchor) & standing_;
    for (const Piece& piece : part.pieces) above.erase(piece.anchor);
    return above;
  }

  // Neighbours in a series form a factor too, and so do any children of a disjoint sum. Tries all
  // but one, and then ever shorter runs.
  void replace_runs(FactorKind kind, std::vector<Part>& children) {
    std::erase_if(children, [](const Part& child) { return child.size == 0; });
    if (kind == FactorKind::parallel) std::ranges::stable_sort(children, {}, &Part::option_set);
    if (children.size() < 3) return;
    const std::span<Part> all = children;
    const std::span<Part> upper = all.subspan(1);
    const std::span<Part> lower = all.first(all.size() - 1);
    if (replace_run(kind, saving_in(kind, upper) >= saving_in(kind, lower) ? upper : lower)) return;
    for (std::size_t length = std::bit_floor(all.size() - 2); length >= 2; length /= 2) {
      bool replaced = false;
      for (std::size_t first = 0; first + length <= all.size();) {
        const bool here = replace_run(kind, all.subspan(first, length));
        first += here ? length : length / 2;
        replaced |= here;
      }
      if (replaced) return;
    }
  }

  static NimberSet option_set_of(FactorKind kind, std::span<const Part> run) {
    std::vector<NimberSet> sets;
    sets.reserve(run.size());
    for (const Part& part : run) sets.push_back(part.option_set);
    return kind == FactorKind::series ? ordinal_sum_options(sets) : disjoint_sum_options(sets);
  }

  static std::size_t size_of_all(std::span<const Part> run) {
    std::size_t size = 0;
    for (const Part& part : run) size += part.size;
    return size;
  }

  std::size_t saving_in(FactorKind kind, std::span<const Part> run) {
    const std::size_t size = size_of_all(run);
    return size - std::min(size, smallest_for(run, option_set_of(kind, run)).value_or(size));
  }

  // The first of the run takes the replacement, and the others are left empty.
  bool replace_run(FactorKind kind, std::span<Part> run) {
    if (saving_in(kind, run) == 0) return false;
    run[0] = united(run, option_set_of(kind, run));
    replace(run[0]);
    return true;
  }

  // The size of the smallest known replacement for these together. A chain is the smallest poset
  // of its value.
  std::optional<std::size_t> smallest_for(std::span<const Part> run, const NimberSet& option_set) {
    if (size_of_all(run) == log_.elements_left()) return std::nullopt;  // not a proper factor
    if (keep_ == Keep::value && std::ranges::any_of(run, &Part::maximal)) return option_set.mex();
    if (size_of_all(run) == least_possible_size(option_set)) return size_of_all(run);
    const SharedPlan plan = planner_.plan(option_set, control_);
    return plan ? std::optional(plan->elements) : std::nullopt;
  }

  static Part united(std::span<Part> run, const NimberSet& option_set) {
    Part whole = {{}, size_of_all(run), option_set, std::ranges::any_of(run, &Part::maximal)};
    for (Part& part : run) {
      std::ranges::move(part.pieces, std::back_inserter(whole.pieces));
      part = {};
    }
    return whole;
  }

  void replace(Part& part) {
    ReductionStep step;
    step.grundy = part.option_set.mex();
    std::ranges::sort(part.pieces, {}, &Piece::anchor);
    for (const Piece& piece : part.pieces) {
      std::ranges::copy(piece.content.names, std::back_inserter(step.factor));
    }
    Poset order;
    if (keep_ == Keep::value && part.maximal) {
      order = chain(step.grundy);
      step.expression = fmt::format("chain({})", step.grundy);
    } else {
      Witness witness = smallest_known_poset(part.option_set, planner_, control_).value();
      order = std::move(witness.order);
      step.expression = std::move(witness.expression);
      step.option_set = part.option_set;
    }
    part.size = order.size();
    for (const Piece& piece : part.pieces) standing_.erase(piece.anchor);
    part.pieces.resize(1);
    if (part.size > 0) standing_.insert(part.pieces[0].anchor);
    part.pieces[0].content = {std::move(order), log_.add(std::move(step), part.size).replacement};
    has_stepped_ = true;
  }

  NamedPoset assembled(Part whole) const {
    std::ranges::sort(whole.pieces, {}, &Piece::anchor);
    std::vector<Element> anchors;
    std::vector<Poset> orders;
    std::vector<std::string> names;
    for (Piece& piece : whole.pieces) {
      anchors.push_back(piece.anchor);
      orders.push_back(std::move(piece.content.order));
      std::ranges::move(piece.content.names, std::back_inserter(names));
    }
    return {substitute(poset_.order.induced(anchors), orders), std::move(names)};
  }

  const NamedPoset& poset_;
  Keep keep_;
  StepLog& log_;
  const RunControl& control_;
  ElementSet standing_;  // the anchors of the pieces that are not empty
  Planner planner_{built_in_seeds()};
  bool has_stepped_ = false;
};

}  // namespace

std::optional<NamedPoset> sweep(const NamedPoset& poset, const SolvedFactors& solved, Keep keep,
                                StepLog& log, const RunControl& control) {
  return Sweeper(poset, keep, log, control).run(solved);
}

}  // namespace pg
