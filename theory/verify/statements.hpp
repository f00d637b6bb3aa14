// The statements that `verify` knows, true and false, and how one is run. docs/theory.md has them
// in full.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "theory/verify/scope.hpp"

namespace pg::verify {

struct Claim {
  std::string_view text;
  std::function<Evidence(const Scope&)> check;
};

struct Statement {
  std::string_view name;
  Claim claim;
  // A true statement has a false neighbour, which shows that its check can fail.
  std::optional<Claim> weakened = std::nullopt;
  // A case has at most this many times N elements.
  int reach = 1;

  bool is_true() const { return weakened.has_value(); }
};

std::span<const Statement> statements();

// Throws InputError, with the names allowed.
const Statement& statement_named(std::string_view name);

struct StatementVerdict {
  std::string_view claim;
  bool expected_to_hold = false;
  int elements = 0;  // every case up to this size was tried
  Evidence evidence;
};

enum class Form { as_stated, weakened };

// A true statement is tried up to the catalogue's size. A false or weakened one is tried size by
// size, up to its first counterexample, which is therefore a smallest.
StatementVerdict check_statement(const Statement& statement, Form form, const Catalogue& catalogue,
                                 const RunControl& control = {});

}  // namespace pg::verify
