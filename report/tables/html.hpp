// The pieces of which the report's page is made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/base/count.hpp"

namespace pg::html {

// With commas between the thousands.
std::string number(Count count);
// Empty if the whole is 0.
std::string percentage(Count part, Count whole);

// Cells are text, and the first row is headings. A table too wide for the page comes in parts,
// which each repeat the heading columns.
using Row = std::vector<std::string>;
std::string table(const std::vector<Row>& rows, std::size_t heading_columns = 1);
std::string folded(std::string_view summary, std::string_view content);

// An SVG file as an element of a page. Its ids get a prefix, so that they stay unique.
std::string inline_svg(std::string_view file, std::string_view id_prefix);

// `title` is text and `body` is HTML.
std::string document(std::string_view title, std::string_view body);

}  // namespace pg::html
