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
};

std::string_view name_of(Format format);
// Throws InputError, naming `option` and listing the formats.
Format format_named(std::string_view option, std::string_view name);
// "digraph6, relations, ..."
std::string format_names();
// The remedy of reading the input in this format.
Message suggest(Format format);

constexpr bool is_literal(Format format) {
  return format >= Format::dict && format <= Format::lower_covers;
}
constexpr bool holds_many_posets(Format format) {
  return format == Format::digraph6 || format == Format::dot || is_literal(format);
}

}  // namespace pg
