#include "formats/poset_writer.hpp"

#include "formats/digraph6.hpp"
#include "formats/read/readers.hpp"
#include "formats/write/writers.hpp"

namespace pg {

std::string write_poset(const NamedPoset& poset, Format format) {
  if (format == Format::digraph6) return to_digraph6(poset.order) + '\n';
  if (is_literal(format)) return write_literal(poset, format) + '\n';
  if (format == Format::dot) return write_dot(poset);
  if (format == Format::graphml) return write_graphml(poset);
  if (poset.names.empty()) return std::string(empty_poset_line) + '\n';
  if (format == Format::matrix) return write_matrix(poset.order);
  if (format == Format::relations) return write_typed_relations(poset);
  return write_pair_table(poset, format == Format::tsv ? '\t' : ',');
}

}  // namespace pg
