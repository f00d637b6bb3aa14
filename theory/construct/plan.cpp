#include "theory/construct/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/poset/decomposition.hpp"
#include "formats/digraph6.hpp"

namespace pg {
namespace {

// The loosest operator outside brackets, from loose to tight.
enum class Binding { sum, series, product, term };

struct Phrase {
  std::string text;
  Binding binding = Binding::term;
};

Phrase joined(std::vector<Phrase> operands, Binding binding) {
  if (operands.size() == 1) return operands[0];
  std::vector<std::string> texts;
  texts.reserve(operands.size());
  for (Phrase& operand : operands) {
    texts.push_back(operand.binding < binding ? "(" + operand.text + ")" : std::move(operand.text));
  }
  const char* const sign = binding == Binding::sum      ? " + "
                           : binding == Binding::series ? " : "
                                                        : " * ";
  return {fmt::format("{}", fmt::join(texts, sign)), binding};
}

Phrase points_phrase(std::size_t count, FactorKind kind) {
  const bool unrelated = kind == FactorKind::parallel && count > 1;
  return {fmt::format("{}({})", unrelated ? "antichain" : "chain", count)};
}

// Single elements that follow each other make one chain or antichain.
Phrase factor_phrase(const Poset& poset, const Decomposition& tree, const Factor& factor) {
  if (factor.kind == FactorKind::prime) {
    std::vector<Element> elements(tree.elements_of(factor).begin(), tree.elements_of(factor).end());
    std::ranges::sort(elements);
    return {fmt::format(R"(poset("{}"))", to_digraph6(poset.induced(elements)))};
  }
  std::vector<Phrase> operands;
  std::size_t points = factor.kind == FactorKind::element ? 1 : 0;
  for (const std::uint32_t child : factor.children) {
    if (tree.factors[child].size == 1) {
      ++points;
      continue;
    }
    if (points > 0) operands.push_back(points_phrase(std::exchange(points, 0), factor.kind));
    operands.push_back(factor_phrase(poset, tree, tree.factors[child]));
  }
  if (points > 0) operands.push_back(points_phrase(points, factor.kind));
  return joined(std::move(operands),
                factor.kind == FactorKind::series ? Binding::series : Binding::sum);
}

Phrase plan_phrase(const Plan& plan) {
  if (plan.kind == Plan::Kind::chain || plan.elements == 0) {
    return points_phrase(plan.elements, FactorKind::series);
  }
  if (plan.kind == Plan::Kind::seed) {
    const Poset poset = poset_from_digraph6(plan.seed->digraph6);
    const Decomposition tree = decompose(poset);
    return factor_phrase(poset, tree, tree.factors[0]);
  }
  std::vector<Phrase> operands;
  operands.reserve(plan.parts.size());
  for (const SharedPlan& part : plan.parts) operands.push_back(plan_phrase(*part));
  return joined(std::move(operands), plan.kind == Plan::Kind::sum      ? Binding::sum
                                     : plan.kind == Plan::Kind::series ? Binding::series
                                                                       : Binding::product);
}

SharedPlan compound_plan(Plan::Kind kind, std::vector<SharedPlan> parts) {
  if (std::ranges::count(parts, nullptr) > 0) return nullptr;
  std::erase_if(parts, [](const SharedPlan& part) { return part->elements == 0; });
  if (parts.size() <= 1) return parts.empty() ? chain_plan(0) : parts[0];
  std::size_t elements = 0;
  for (const SharedPlan& part : parts) elements += part->elements;
  return std::make_shared<Plan>(Plan{kind, elements, std::move(parts)});
}

}  // namespace

SharedPlan plan_of(const Seed& seed) {
  return std::make_shared<Plan>(Plan{Plan::Kind::seed, seed.elements, {}, &seed});
}

SharedPlan chain_plan(std::size_t elements) {
  return std::make_shared<Plan>(Plan{Plan::Kind::chain, elements});
}

SharedPlan sum_plan(const SharedPlan& first, const SharedPlan& second) {
  return compound_plan(Plan::Kind::sum, {first, second});
}

SharedPlan series_plan(std::vector<SharedPlan> from_the_bottom) {
  return compound_plan(Plan::Kind::series, std::move(from_the_bottom));
}

SharedPlan product_plan(const SharedPlan& outer, std::size_t length) {
  if (!outer || length == 1) return outer;
  if (outer->kind == Plan::Kind::chain) return chain_plan(outer->elements * length);
  return std::make_shared<Plan>(
      Plan{Plan::Kind::product, outer->elements * length, {outer, chain_plan(length)}});
}

std::string expression_of(const Plan& plan) { return plan_phrase(plan).text; }

}  // namespace pg
