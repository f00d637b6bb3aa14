// Names, numbers and covers, appended to an answer.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/poset/poset.hpp"

namespace pg {

void append_quoted_name(std::string& text, const std::string& name);
void append_text_name(std::string& text, const std::string& name);
// "a < b, a < c, d": the covers, and the lone elements. The labels are written as they are.
void append_text_covers(std::string& text, const Poset& poset,
                        const std::vector<std::string>& labels);
void append_number(std::string& text, std::uint64_t number);

}  // namespace pg
