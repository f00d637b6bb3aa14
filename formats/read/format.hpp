// The file formats of posets, and their names.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/message.hpp"

namespace pg {

enum class Format {
  digraph6,
  relations,
  csv,
  tsv,
  matrix,
  dict,
  pairs,
  findstat,
  node_link,
  upper_covers,
  lower_covers,
  dot,
  graphml,
  mckay,
  graph6,  // read, but not written
};

std::string_view name_of(Format format);
// Throws InputError, naming `option` and listing the formats.
Format format_named(std::string_view option, std::string_view name);
std::string format_names(Format last = Format::mckay);  // "digraph6, relations, ..."

// The remedy of reading the input in this format.
Message suggest(Format format);

constexpr bool is_literal(Format format) {
  return format >= Format::dict && format <= Format::lower_covers;
}
constexpr bool holds_many_posets(Format format) {
  return format == Format::digraph6 || format == Format::dot || format == Format::mckay ||
         is_literal(format);
}

}  // namespace pg
