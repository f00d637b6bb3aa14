#include "report/drawing/picture_file.hpp"

#include <filesystem>

#include "engine/base/location.hpp"
#include "formats/text/strings.hpp"
#include "report/drawing/tikz.hpp"

namespace pg {
namespace {

std::optional<std::string> picture_type_named(std::string_view name) {
  std::string type = lower_case(name);
  if (type == "gv") return "dot";
  if (type == "tex" || type == "tikz") return "tikz";
  if (type == "svg" || type == "png" || type == "pdf" || type == "dot") return type;
  return std::nullopt;
}

}  // namespace

std::optional<std::string> picture_type_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension();
  return picture_type_named(extension.substr(extension.empty() ? 0 : 1));
}

std::string required_picture_type(std::string_view where, std::string_view name) {
  if (const auto type = picture_type_named(name)) return *type;
  Location{where}.fail("{} is not svg, png, pdf, tikz or dot", excerpt(name));
}

bool is_plain_style(std::string_view where, std::string_view style) {
  const std::string name = lower_case(style);
  if (name == "plain" || name == "game") return name == "plain";
  Location{where}.fail("{} is not game or plain", excerpt(style));
}

std::string drawing_file(const Poset& poset, const Decoration& decoration,
                         const std::string& type) {
  if (type == "tikz") return hasse_tikz(poset, decoration);
  if (type != "dot") check_drawable(poset);
  return picture_of_dot(hasse_dot(poset, decoration), type);
}

}  // namespace pg
