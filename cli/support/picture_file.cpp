#include "cli/support/picture_file.hpp"

#include <filesystem>

#include "formats/text/strings.hpp"
#include "report/tikz.hpp"

namespace pg::cli {

std::optional<std::string> picture_type_named(const std::string& name) {
  std::string type = lower_case(name);
  if (type == "gv") return "dot";
  if (type == "tex" || type == "tikz") return "tikz";
  if (type == "svg" || type == "png" || type == "pdf" || type == "dot") return type;
  return std::nullopt;
}

std::optional<std::string> picture_type_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension();
  return picture_type_named(extension.substr(extension.empty() ? 0 : 1));
}

std::string drawing_file(const Poset& poset, const Decoration& decoration,
                         const std::string& type) {
  if (type == "dot") return hasse_dot(poset, decoration);
  if (type == "tikz") return hasse_tikz(poset, decoration);
  return hasse_picture(poset, decoration, type);
}

}  // namespace pg::cli
