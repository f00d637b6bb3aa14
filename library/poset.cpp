// The public poset: a shared, unchanging copy of the engine's, with every argument checked.
#include "posetgame/poset.hpp"

#include <fmt/format.h>

#include "engine/base/version.hpp"
#include "engine/poset/constructions.hpp"
#include "formats/digraph6.hpp"
#include "formats/expression.hpp"
#include "formats/poset_reader.hpp"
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

Poset Poset::from_file(const std::string& path) {
  pg::ReadPoset read = with_public_errors([&] { return pg::read_poset_file(path); });
  return PosetAccess::make(std::move(read.poset), std::move(read.reading.warnings));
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

}  // namespace posetgame::v1
