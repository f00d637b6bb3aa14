// The writer of each syntax. All but the matrix give the covers only.
#pragma once

#include <string>

#include "engine/poset/poset.hpp"
#include "formats/format.hpp"

namespace pg {

std::string write_typed_relations(const NamedPoset& poset);
std::string write_pair_table(const NamedPoset& poset, char separator);
std::string write_matrix(const Poset& poset);
std::string write_literal(const NamedPoset& poset, Format format);
std::string write_dot(const NamedPoset& poset);
std::string write_graphml(const NamedPoset& poset);

// Comparable to no other element.
inline bool is_lone(const Poset& poset, Element e) {
  return poset.above(e).empty() && poset.below(e).empty();
}

}  // namespace pg
