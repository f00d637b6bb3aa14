// Answers as JSON, with the keys in the order in which they are set.
#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"

namespace pg {

using Json = nlohmann::ordered_json;

// On one line. A file's name need not be UTF-8, and its stray bytes become U+FFFD.
inline std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// An object on a line of its own, which ends in `warnings` if there are any.
inline std::string json_line(Json object, std::span<const std::string> warnings = {}) {
  if (!warnings.empty()) object["warnings"] = warnings;
  return json_text(object) + '\n';
}

// An object that grows would copy all its values.
inline Json json_object_with_room(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

inline Json json_names(std::span<const Element> elements, const std::vector<std::string>& names) {
  Json list = Json::array();
  for (const Element e : elements) list.push_back(names[e]);
  return list;
}

inline void add_value_keys(Json& object, const NimberSet& options) {
  object["grundy"] = options.mex();
  object["option_set"] = options.values();
}

}  // namespace pg
