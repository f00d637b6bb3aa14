// One answer for each member of a family, whatever becomes of the others.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/solve/stream.hpp"
#include "report/answers/ranges.hpp"
#include "report/answers/solution_text.hpp"

namespace pg {

// The marks of members without an answer.
inline constexpr std::string_view limit_mark = "limit";
inline constexpr std::string_view invalid_mark = "invalid";
inline constexpr std::string_view stopped_mark = "stopped";

struct MemberRow {
  std::vector<Integer> values;
  std::string text;
  std::optional<Unsolved> unsolved{};
};

struct FamilyWork {
  // Fills in the answer for its parameters, on any thread.
  std::function<void(Answer&, const SolveOptions&, const RunControl&)> answer;
  // Words the reason why a member is invalid.
  std::function<std::string(const Message&)> spell;
  // Gets the rows in order. A stopped member comes only if a finished one follows it.
  std::function<void(const MemberRow&)> take;
};

// Throws Stopped once the finished rows are taken, if a stop has left any member out.
void answer_family(Ranges& members, const AnswerLayout& layout, const FamilyWork& work,
                   SolveOptions options, const RunControl& control);

}  // namespace pg
