// Text as LaTeX spells it, for pdflatex without packages.
#pragma once

#include <string>
#include <string_view>

namespace pg {

// A character that LaTeX's own fonts lack becomes \posetletter{中}{4E2D}. This definition prints it
// as [U+4E2D], unless the document has one of its own.
inline constexpr std::string_view poset_letter_definition =
    R"(\providecommand*{\posetletter}[2]{[U+#2]})";

// One line of UTF-8.
std::string latex_text(std::string_view text);
// The same text, as plain text with each such character replaced by what is printed for it.
std::string as_latex_prints(std::string_view text);

}  // namespace pg
