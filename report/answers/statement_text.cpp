#include "report/answers/statement_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/digraph6.hpp"
#include "report/answers/json.hpp"

namespace pg {
namespace {

// A false claim that stands up to the size tried is open there, not true.
std::string_view verdict_word(const verify::StatementVerdict& verdict) {
  if (verdict.evidence.counterexample) return verdict.expected_to_hold ? "fails" : "refuted";
  if (verdict.evidence.cases == 0) return "untested";
  return verdict.expected_to_hold ? "holds" : "unrefuted";
}

std::string exhibit_text(const verify::Exhibit& poset) {
  std::string text =
      fmt::format("    {} = {}  value {}, option set {}", poset.name, to_digraph6(poset.order),
                  poset.option_set.mex(), to_string(poset.option_set));
  std::vector<std::string> factors;
  factors.reserve(poset.factors.size());
  for (const verify::Exhibit& factor : poset.factors) {
    factors.push_back(fmt::format("{} = {} {}", factor.name, to_digraph6(factor.order),
                                  to_string(factor.option_set)));
  }
  if (!factors.empty()) {
    text += fmt::format("; over {} with {}", to_digraph6(poset.quotient), fmt::join(factors, ", "));
  }
  return text + '\n';
}

Json exhibits_json(const std::vector<verify::Exhibit>& posets) {
  Json list = Json::array();
  for (const verify::Exhibit& poset : posets) {
    Json object = {{"name", poset.name},
                   {"digraph6", to_digraph6(poset.order)},
                   {"elements", poset.order.size()},
                   {"grundy", poset.option_set.mex()},
                   {"option_set", poset.option_set.values()}};
    if (!poset.factors.empty()) {
      object["quotient"] = to_digraph6(poset.quotient);
      object["factors"] = exhibits_json(poset.factors);
    }
    list.push_back(std::move(object));
  }
  return list;
}

}  // namespace

std::string verdict_text(std::string_view name, std::size_t name_width,
                         const verify::StatementVerdict& verdict) {
  std::string text =
      fmt::format("{:<{}}  {:<9} {:>15} cases up to {:>2} elements\n", name, name_width,
                  verdict_word(verdict), verdict.evidence.cases, verdict.elements);
  if (const auto& found = verdict.evidence.counterexample) {
    text += fmt::format("    claim: {}\n    smallest counterexample: {}\n", verdict.claim,
                        found->failure);
    for (const verify::Exhibit& poset : found->posets) text += exhibit_text(poset);
  }
  return text;
}

std::string verdict_json(std::string_view name, int up_to,
                         const verify::StatementVerdict& verdict) {
  Json object = {{"statement", name},
                 {"claim", verdict.claim},
                 {"expected", verdict.expected_to_hold},
                 {"result", verdict_word(verdict)},
                 {"up_to", up_to},
                 {"elements", verdict.elements},
                 {"cases", verdict.evidence.cases},
                 {"counterexample", nullptr}};
  if (const auto& found = verdict.evidence.counterexample) {
    object["counterexample"] = {{"failure", found->failure},
                                {"posets", exhibits_json(found->posets)}};
  }
  return json_line(std::move(object));
}

}  // namespace pg
