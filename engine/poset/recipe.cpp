#include "engine/poset/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>
#include <utility>

#include "engine/poset/constructions.hpp"

namespace pg {
namespace {

[[noreturn]] void refuse_operands(std::uint64_t elements) {
  throw TooManyElements(fmt::format("the operands so far have {} elements; a poset may have {}",
                                    elements, max_elements));
}

// Each operand is refused as soon as it is too large together with those before it.
class RecipeBuilder {
 public:
  RecipeBuilder(std::string_view place, std::span<const Integer> parameters,
                const RunControl& control)
      : place_(place), parameters_(parameters), control_(control) {}

  NamedPoset build(const Recipe& recipe) {
    control_.throw_if_stopped();
    switch (recipe.kind) {
      case Recipe::Kind::given:
        return *recipe.given;
      case Recipe::Kind::game:
        return game(recipe);
      case Recipe::Kind::dual:
        return dual(recipe);
      case Recipe::Kind::disjoint_sum:
        return sum(recipe, antichain);
      case Recipe::Kind::ordinal_sum:
        return sum(recipe, chain);
      case Recipe::Kind::lexicographic_product:
        return lexicographic(recipe);
      case Recipe::Kind::cartesian_product:
        return cartesian(recipe);
      case Recipe::Kind::substitution:
        return substitution(recipe);
    }
    __builtin_unreachable();
  }

 private:
  // Blames an error on the text at this column.
  template <class Work>
  std::invoke_result_t<Work> located(std::size_t column, Work work) const {
    const auto start = [&] { return Message(fmt::format("{}: column {}: ", place_, column)); };
    control_.throw_if_stopped();
    try {
      return work();
    } catch (const TooManyElements& error) {
      throw TooManyElements(start() + error.message());
    } catch (const InputError& error) {
      throw InputError(start() + error.message());
    }
  }

  NamedPoset game(const Recipe& recipe) const {
    std::vector<std::uint64_t> numbers;
    for (const Formula& formula : recipe.numbers) {
      located(formula.column, [&] {
        const Integer number = formula.value(parameters_);
        if (number < 0) {
          throw InputError(fmt::format("found {}; expected a whole number from 0 up", number));
        }
        numbers.push_back(number);
      });
    }
    return located(recipe.column, [&] { return recipe.game->build(numbers, control_); });
  }

  NamedPoset dual(const Recipe& recipe) {
    NamedPoset result = build(recipe.operands[0]);
    control_.throw_if_stopped();
    result.order = result.order.dual();
    return result;
  }

  NamedPoset sum(const Recipe& recipe, Poset (*outer)(std::size_t)) {
    std::vector<NamedPoset> operands = summands(recipe.operands, 0);
    const Poset order = located(recipe.column, [&] { return outer(operands.size()); });
    return named_substitution(order, std::move(operands));
  }

  NamedPoset substitution(const Recipe& recipe) {
    const Poset outer = build(recipe.operands[0]).order;
    std::vector<NamedPoset> factors = summands(std::span(recipe.operands).subspan(1), outer.size());
    return located(recipe.column, [&] { return named_substitution(outer, std::move(factors)); });
  }

  std::vector<NamedPoset> summands(std::span<const Recipe> recipes, std::size_t waiting) {
    std::vector<NamedPoset> operands;
    std::size_t size = 0;
    for (const Recipe& recipe : recipes) {
      size += operands.emplace_back(with_waiting(waiting + size, recipe)).order.size();
      located(recipe.column, [&] { check_poset_size(size); });
    }
    return operands;
  }

  NamedPoset lexicographic(const Recipe& recipe) {
    NamedPoset result = build(recipe.operands[0]);
    for (const Recipe& operand : std::span(recipe.operands).subspan(1)) {
      const NamedPoset inner = with_waiting(result.order.size(), operand);
      result = located(operand.column, [&] { return named_product(result, inner); });
    }
    return result;
  }

  NamedPoset cartesian(const Recipe& recipe) {
    std::vector<NamedPoset> factors;
    std::size_t waiting = 0;
    for (const Recipe& operand : recipe.operands) {
      waiting += factors.emplace_back(with_waiting(waiting, operand)).order.size();
    }
    return located(recipe.column, [&] { return named_cartesian_product(factors); });
  }

  // Builds on while finished operands of this size wait. The limit keeps a deep nest of large
  // operands from filling the memory before any of them is combined.
  NamedPoset with_waiting(std::size_t size, const Recipe& recipe) {
    waiting_ += size;
    if (waiting_ > 2 * max_elements) located(recipe.column, [&] { refuse_operands(waiting_); });
    NamedPoset result = build(recipe);
    waiting_ -= size;
    return result;
  }

  std::string_view place_;
  std::span<const Integer> parameters_;
  const RunControl& control_;
  std::size_t waiting_ = 0;
};

}  // namespace

std::shared_ptr<const NamedPoset> GivenPosets::add(NamedPoset poset) {
  elements_ += poset.order.size();
  pairs_ += poset.order.size() * poset.order.size();
  if (pairs_ > 2 * max_elements * max_elements) refuse_operands(elements_);
  return std::make_shared<const NamedPoset>(std::move(poset));
}

NamedPoset Recipe::build(std::string_view place, std::span<const Integer> parameters,
                         const RunControl& control) const {
  return RecipeBuilder(place, parameters, control).build(*this);
}

bool Recipe::uses(std::size_t parameter) const {
  const auto has_it = [&](const auto& part) { return part.uses(parameter); };
  return std::ranges::any_of(numbers, has_it) || std::ranges::any_of(operands, has_it);
}

}  // namespace pg
