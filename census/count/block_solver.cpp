#include "census/count/block_solver.hpp"

#include <algorithm>
#include <utility>

#include "census/kernel/connectivity.hpp"

namespace pg {
namespace {

using ListsByForm = std::array<std::span<const std::uint16_t>, forms.size()>;
using PlacesByForm = std::array<std::span<const std::uint32_t>, forms.size()>;

// The places count through both forms. The lists may already lie in the store.
ListsByForm keep_places(const ListsByForm& lists, const PlacesByForm& places,
                        std::vector<std::uint16_t>& store) {
  store.resize(std::max(store.size(), lists[beside].size() + lists[over].size()));
  ListsByForm kept;
  std::uint16_t* end = store.data();
  for (const Form form : forms) {
    const std::size_t before = form == over ? lists[beside].size() : 0;
    kept[form] = {end, places[form].size()};
    for (const std::uint32_t place : places[form]) *end++ = lists[form][place - before];
  }
  return kept;
}

void list_disconnected(const SolvedTree& node, const Grandchildren& block, const OptionSets& sets,
                       std::vector<OptionMask>& disconnected) {
  disconnected.clear();
  Connectivity(node, block).for_each_disconnected(block, [&](Form form, std::size_t place) {
    disconnected.push_back(sets[form][place]);
  });
}

}  // namespace

BlockSolver::BlockSolver(const FormulaScope& scope, std::span<const PosetClass::Bound> bounds,
                         std::span<const Property> by, std::unique_ptr<Kernel> kernel)
    : kernel_(std::move(kernel)), values_of_by_(by.size()) {
  for (const PosetClass::Bound& bound : bounds) {
    const std::size_t column = column_of(bound.property, scope);
    columns_[column].bound = bound;
  }
  for (const Property& property : by) columns_of_by_.push_back(column_of(property, scope));
}

std::size_t BlockSolver::column_of(const Property& property, const FormulaScope& scope) {
  const auto found = std::ranges::find(columns_, property, &Column::property);
  if (found != columns_.end()) return found - columns_.begin();
  columns_.push_back({property, make_formula(property, scope)});
  columns_.back().formula->prepare(*kernel_);
  return columns_.size() - 1;
}

void BlockSolver::load(SolvedTree& node, const Grandchildren& grandchildren) {
  kernel_->load(node, grandchildren);
  for (const Column& column : columns_) column.formula->load(grandchildren);
}

SolvedBlock BlockSolver::solve(const SolvedTree& node, Grandchildren& block) {
  OptionSets sets = kernel_->solve(block);
  for (std::size_t c = 0; c < columns_.size(); ++c) {
    Column& column = columns_[c];
    if (column.values.size() < sets.size()) column.values.resize(sets.size());
    column.formula->list(block, sets, column.values.data());
    if (column.bound) drop_failures(c, node, block, sets);
  }
  for (std::size_t p = 0; p < values_of_by_.size(); ++p) {
    values_of_by_[p] = columns_[columns_of_by_[p]].values.data();
  }
  return {node, block, sets, values_of_by_};
}

// Out of the block, the kernel's lists, and the columns so far.
void BlockSolver::drop_failures(std::size_t tested, const SolvedTree& node, Grandchildren& block,
                                OptionSets& sets) {
  const PosetClass::Bound& bound = *columns_[tested].bound;
  const PropertyValue* const values = columns_[tested].values.data();
  if (kept_.size() < sets.size()) kept_.resize(sets.size());
  PlacesByForm places;
  std::uint32_t* end = kept_.data();
  std::uint32_t place = 0;
  for (const Form form : forms) {
    const std::uint32_t* const begin = end;
    for (int b = block.first(); b < block.row_count(); ++b) {
      Lanes allowed = 0;
      for (const int lane : members(block.masks(b)[form])) {
        const Lanes passes = bound.allows(values[place]) ? 1 : 0;
        allowed |= passes << lane;
        *end = place++;
        end += passes;
      }
      block.keep(form, b, allowed);
    }
    places[form] = {begin, end};
  }
  const std::size_t count = end - kept_.data();
  if (count == sets.size()) return;

  for (Column& column : std::span(columns_).first(tested + 1)) {
    for (std::size_t i = 0; i < count; ++i) column.values[i] = column.values[kept_[i]];
  }
  if (!sets.winning_moves[beside].empty() || !sets.winning_moves[over].empty()) {
    sets.winning_moves = keep_places(sets.winning_moves, places, kept_winning_moves_);
  }
  sets.by_form = keep_places(sets.by_form, places, kept_sets_);
  list_disconnected(node, block, sets, kept_disconnected_);
  sets.disconnected = kept_disconnected_;
}

}  // namespace pg
