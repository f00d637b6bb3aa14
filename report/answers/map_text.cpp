#include "report/answers/map_text.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"
#include "report/answers/json.hpp"
#include "report/answers/text_pieces.hpp"

namespace pg {

std::string map_text(const NamedPoset& poset, const FactorMap& map, const SolvedMap& solved) {
  std::vector<std::string> factor_names(map.size());
  for (std::size_t q = 0; q < map.size(); ++q) append_text_name(factor_names[q], map[q].name);
  std::string text =
      fmt::format("order compressing: value {}, option set {}\nquotient: ", solved.option_set.mex(),
                  to_string(solved.option_set));
  append_text_covers(text, solved.quotient, factor_names);
  for (Element q = 0; q < map.size(); ++q) {
    const NimberSet& options = solved.factor_options[q];
    text += fmt::format("\nfactor {}: value {}, option set {}{}\n  element{}", factor_names[q],
                        options.mex(), to_string(options),
                        solved.quotient.above(q).empty() ? "; maximal" : "",
                        map[q].members.size() == 1 ? "" : "s");
    for (const Element e : map[q].members) append_text_name(text += ' ', poset.names[e]);
  }
  return text += '\n';
}

std::string map_json(const NamedPoset& poset, const FactorMap& map, const SolvedMap& solved,
                     std::span<const std::string> warnings) {
  Json object = {{"elements", poset.names.size()}};
  add_value_keys(object, solved.option_set);
  object["quotient"] = to_digraph6(solved.quotient);
  object["factors"] = Json::array();
  for (Element q = 0; q < map.size(); ++q) {
    Json factor = {{"name", map[q].name}, {"members", json_names(map[q].members, poset.names)}};
    add_value_keys(factor, solved.factor_options[q]);
    factor["maximal"] = solved.quotient.above(q).empty();
    object["factors"].push_back(std::move(factor));
  }
  return json_line(std::move(object), warnings);
}

}  // namespace pg
