// The public poset: a shared, unchanging copy of the engine's, with every argument checked.
#include "posetgame/poset.hpp"

#include <fmt/format.h>

#include "engine/base/version.hpp"
#include "engine/poset/constructions.hpp"
#include "engine/poset/isomorphism.hpp"
#include "engine/solve/play.hpp"
#include "formats/digraph6.hpp"
#include "formats/expression.hpp"
#include "formats/poset_writer.hpp"
#include "formats/read/sketch.hpp"
#include "library/bridge.hpp"

namespace posetgame::v1 {
namespace {

pg::Element checked_element(std::size_t element, std::size_t size) {
  if (element < size) return element;
  throw std::invalid_argument(
      fmt::format("{} is not one of the poset's {} elements, numbered from 0", element, size));
}

pg::NamedPoset closure_of(std::size_t size, const Poset::Relations& pairs) {
  pg::check_poset_size(size);
  std::vector<pg::Relation> relations;
  for (const auto& [lower, upper] : pairs) {
    relations.push_back({checked_element(lower, size), checked_element(upper, size)});
  }
  return {pg::Poset::from_relations(size, relations), {}};
}

// Checks the names as a reader would.
pg::Sketch sketch_of(const std::vector<std::string>& names) {
  pg::Sketch sketch(pg::Format::relations, {});
  for (const std::string& name : names) sketch.new_element(name, 0);
  return sketch;
}

template <class Make>
Poset public_poset(const Make& make) {
  return PosetAccess::make(with_public_errors(make));
}

}  // namespace

std::string version() { return std::string(pg::program_version()); }

Poset::Poset(std::size_t size, const Relations& relations)
    : Poset(public_poset([&] { return closure_of(size, relations); })) {}

Poset Poset::from_expression(std::string_view expression) {
  return with_public_errors([&] {
    std::vector<pg::Message> warnings;
    pg::NamedPoset poset = pg::parse_expression(expression, "expression", &warnings);
    return PosetAccess::make(std::move(poset), std::move(warnings));
  });
}

Poset Poset::from_digraph6(std::string_view word) {
  return public_poset([&] { return pg::NamedPoset{pg::poset_from_digraph6(word, {}), {}}; });
}

Poset Poset::named(const std::vector<std::string>& names, const Relations& relations) {
  return public_poset([&] {
    pg::Sketch sketch = sketch_of(names);
    for (const auto& [lower, upper] : relations) {
      sketch.arc(checked_element(lower, names.size()), checked_element(upper, names.size()), 0);
    }
    return std::move(sketch).to_poset();
  });
}

std::size_t Poset::size() const { return data_->order.size(); }

bool Poset::less(std::size_t a, std::size_t b) const {
  return data_->order.less(checked_element(a, size()), checked_element(b, size()));
}

Poset::Relations Poset::covers() const {
  Relations pairs;
  for (const auto [lower, upper] : data_->order.covers()) pairs.emplace_back(lower, upper);
  return pairs;
}

std::string Poset::name(std::size_t element) const {
  checked_element(element, size());
  return data_->names.empty() ? std::to_string(element) : data_->names[element];
}

std::string Poset::digraph6() const { return to_digraph6(data_->order); }

std::vector<std::string> Poset::warnings() const {
  std::vector<std::string> texts;
  texts.reserve(data_->warnings.size());
  for (const pg::Message& warning : data_->warnings) texts.push_back(warning.text());
  return texts;
}

std::string Poset::write(std::string_view format) const {
  return with_public_errors([&] {
    return write_poset(PosetAccess::with_names(*this), pg::format_named("format", format));
  });
}

Poset Poset::renamed(const std::vector<std::string>& names) const {
  if (names.size() != size()) {
    throw std::invalid_argument(
        fmt::format("{} names were given for {} elements", names.size(), size()));
  }
  return public_poset([&] { return pg::NamedPoset{data_->order, sketch_of(names).names()}; });
}

Poset Poset::dual() const { return PosetAccess::make({data_->order.dual(), data_->names}); }

Poset Poset::after(const std::vector<std::size_t>& moves) const {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const std::size_t move : moves) names.push_back(name(move));
  return public_poset(
      [&] { return play_moves(PosetAccess::with_names(*this), names, pg::excerpt); });
}

Poset Poset::induced(const std::vector<std::size_t>& kept) const {
  pg::ElementSet seen(size());
  std::vector<pg::Element> elements;
  std::vector<std::string> names;
  for (const std::size_t element : kept) {
    names.push_back(name(element));
    if (seen.contains(element)) {
      throw std::invalid_argument(pg::excerpt(names.back()) + " is given twice");
    }
    seen.insert(element);
    elements.push_back(element);
  }
  return PosetAccess::make({data_->order.induced(elements), std::move(names)});
}

Poset Poset::canonical() const {
  return PosetAccess::unnamed(data_->order.induced(canonical_order(data_->order)));
}

std::optional<std::vector<std::size_t>> Poset::isomorphism(const Poset& other) const {
  const auto images = pg::isomorphism(data_->order, other.data_->order);
  if (!images) return std::nullopt;
  return std::vector<std::size_t>(images->begin(), images->end());
}

}  // namespace posetgame::v1
