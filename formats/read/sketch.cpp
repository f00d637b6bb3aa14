#include "formats/read/sketch.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {

void check_element_count(std::size_t count, Location place) {
  if (count > max_elements) place.fail("{} elements; the limit is {}", count, max_elements);
}

void check_nesting(std::size_t depth, Location place) {
  if (depth > max_nesting) place.fail("nested more than {} deep, which is the limit", max_nesting);
}

void Reading::warn(std::string_view source, const Message& doubt) {
  const Message warning = std::string(source) + ": warning: " + doubt;
  const auto is_same = [&](const Message& said) { return said.text() == warning.text(); };
  if (std::ranges::none_of(warnings, is_same)) warnings.push_back(warning);
}

Sketch::Sketch(Format format, Location start, std::vector<ElementSet> successors,
               std::vector<std::string> names)
    : reading{format}, start_(start), names_(std::move(names)), matrix_(std::move(successors)) {
  names_.reserve(matrix_.size());
  while (names_.size() < matrix_.size()) names_.push_back(std::to_string(names_.size()));
}

Element Sketch::element(const std::string& name, std::size_t line) {
  if (const auto known = elements_.find(name); known != elements_.end()) return known->second;
  const Location place = start_.at(line);
  if (closed_)
    place.fail("{} is not among the {} elements{}", excerpt(name), names_.size(), *closed_);
  if (name.empty()) place.fail("an element has an empty name");
  if (name.size() > max_name_bytes)
    place.fail("the name {} has {} bytes; the limit is {}", excerpt(name), name.size(),
               max_name_bytes);
  const auto is_control = [](char c) { return (c & 0xE0) == 0 && c != '\t' && c != '\n'; };
  if (!is_utf8(name)) place.fail("a name is not valid Unicode");
  if (std::ranges::any_of(name, is_control))
    place.fail("the name {} holds a control character", excerpt(name.substr(0, name.find('\0'))));
  if (names_.size() == max_elements)
    place.fail("more than {} elements, which is the limit", max_elements);
  names_.push_back(name);
  return elements_[name] = names_.size() - 1;
}

Element Sketch::new_element(const std::string& name, std::size_t line) {
  if (has(name)) start_.at(line).fail("two elements are named {}", excerpt(name));
  return element(name, line);
}

void Sketch::add_numbered(std::size_t count, std::size_t first) {
  check_element_count(count, start_);
  for (std::size_t i = 0; i < count; ++i) element(std::to_string(first + i), start_.line);
  close(worded(", which are counted from {}; see {}",
               {first, suggest(Setting::first_index, 1 - first)}));
}

void Sketch::arc(Element from, Element to, std::size_t line, bool strict) {
  if (arcs_.size() == max_arcs)
    start_.at(line).fail("more than {} relations, which is the limit", max_arcs);
  arcs_.push_back({from, to, static_cast<std::uint32_t>(line - start_.line), strict});
}

bool Sketch::sort_if_numeric() {
  std::vector<std::pair<std::size_t, std::string>> sorted;
  for (const std::string& name : names_) {
    const auto number = whole_number(name);
    if (!number) return false;
    sorted.emplace_back(*number, name);
  }
  std::ranges::sort(sorted);
  std::vector<Element> moved_to(names_.size());
  for (Element e = 0; e < names_.size(); ++e) {
    names_[e] = sorted[e].second;
    moved_to[std::exchange(elements_[names_[e]], e)] = e;
  }
  for (Arc& arc : arcs_) arc = {moved_to[arc.from], moved_to[arc.to], arc.line, arc.strict};
  return true;
}

void Sketch::rename(const std::vector<std::string>& names) {
  closed_.reset();
  names_.clear();
  elements_.clear();
  for (const std::string& name : names) new_element(name, start_.line);
}

bool Sketch::take_labels(const std::vector<std::string>& labels,
                         std::optional<std::string_view> prefix) {
  const auto is_serial = [&](std::string_view id) {
    return take_prefix(id, *prefix) && whole_number(id);
  };
  const std::set<std::string_view> distinct(labels.begin(), labels.end());
  const bool serve = distinct.size() == labels.size() && !distinct.contains("") &&
                     (!prefix || std::ranges::all_of(names_, is_serial));
  if (serve) rename(labels);
  for (Element e = 0; e < labels.size(); ++e) {
    if (labels[e] != names_[e] && has(labels[e]))
      warn("elements are named by their ids, which other nodes have as labels");
  }
  return serve;
}

std::vector<ElementSet> Sketch::take_successors() {
  if (matrix_.empty()) matrix_.assign(names_.size(), ElementSet(names_.size()));
  for (const Arc& arc : arcs_) matrix_[arc.from].insert(arc.to);
  return std::move(matrix_);
}

// Blames the arc of the cycle that the file gives last.
void Sketch::refuse_cycle(std::vector<Element> cycle) const {
  std::vector<Element> next(names_.size(), ElementSet::none);
  for (std::size_t i = 0; i < cycle.size(); ++i) next[cycle[i]] = cycle[(i + 1) % cycle.size()];
  Arc closing{cycle.back(), cycle.front(), 0, true};
  for (const Arc& arc : arcs_) {
    if (next[arc.from] != arc.to || (arc.from == arc.to && !arc.strict)) continue;
    next[arc.from] = ElementSet::none;
    closing = arc;
  }
  std::rotate(cycle.begin(), std::ranges::find(cycle, closing.to), cycle.end());
  std::string shown;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const bool is_left_out = i >= cycle_end_elements && i + cycle_end_elements < cycle.size();
    shown += !is_left_out ? names_[cycle[i]] + " < " : i == cycle_end_elements ? "... < " : "";
  }
  start_.at(start_.line + closing.line)
      .fail("{} < {} closes the cycle {}", names_[closing.from], names_[closing.to],
            shown + names_[closing.to]);
}

NamedPoset Sketch::to_poset() && {
  for (const Arc& arc : arcs_) {
    if (arc.strict && arc.from == arc.to) refuse_cycle({arc.from});
  }
  try {
    return {Poset::from_arcs(take_successors()), std::move(names_)};
  } catch (const CycleError& error) {
    refuse_cycle(error.cycle);
  }
}

}  // namespace pg
