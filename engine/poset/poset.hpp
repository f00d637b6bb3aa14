// A finite partial order on the elements 0..n-1, held as its full relation in both directions.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/base/errors.hpp"
#include "engine/poset/element_set.hpp"

namespace pg {

// The two bit matrices of a poset this large take 100 MB.
inline constexpr std::size_t max_elements = 20'000;

struct Relation {
  Element lower;
  Element upper;
  bool operator==(const Relation&) const = default;
};

// The arcs do not describe an order: cycle[0] < cycle[1] < ... < cycle[0].
struct CycleError : InputError {
  explicit CycleError(std::vector<Element> elements);
  std::vector<Element> cycle;
};

class Poset {
 public:
  Poset() = default;

  // Both take the transitive closure, ignore loops and throw CycleError.
  static Poset from_relations(std::size_t size, std::span<const Relation> relations);
  static Poset from_arcs(std::vector<ElementSet> successors);
  // For a relation that is already a strict order.
  static Poset from_order(std::vector<ElementSet> above);

  std::size_t size() const { return above_.size(); }
  ElementSet elements() const { return ElementSet::full(size()); }
  bool less(Element a, Element b) const { return above_[a].contains(b); }
  const ElementSet& above(Element e) const { return above_[e]; }  // strictly
  const ElementSet& below(Element e) const { return below_[e]; }  // strictly
  const std::vector<ElementSet>& above() const { return above_; }
  const std::vector<ElementSet>& below() const { return below_; }

  // What the move e leaves of a position.
  ElementSet after(ElementSet position, Element e) const;

  // The Hasse diagram: for each element, those that cover it.
  std::vector<ElementSet> upper_covers() const;
  // The same as pairs, ordered by the lower element and then the upper.
  std::vector<Relation> covers() const;

  Poset dual() const;
  // The order on `kept`, renumbered from 0 in ascending order.
  Poset induced(const ElementSet& kept) const;
  // The same with kept[i] as element i.
  Poset induced(std::span<const Element> kept) const;
  // The elements, each after all those below it.
  std::vector<Element> linear_extension() const;

  bool operator==(const Poset&) const = default;

 private:
  std::vector<ElementSet> above_;
  std::vector<ElementSet> below_;
};

// A poset with a unique name for each element.
struct NamedPoset {
  Poset order;
  std::vector<std::string> names;
};

// Names the elements "0", "1", ...
NamedPoset numbered(Poset order);

}  // namespace pg
