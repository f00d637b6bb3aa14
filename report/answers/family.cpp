#include "report/answers/family.hpp"

#include <new>
#include <utility>

#include "engine/base/budget.hpp"
#include "engine/poset/constructions.hpp"

namespace pg {
namespace {

// A member has hit the limit only once it has run `alone`, with all the memory.
Answer member_answer(const std::vector<Integer>& values, const FamilyWork& work, bool alone,
                     const SolveOptions& share, const RunControl& control) {
  Answer answer{.result = Solution{}, .parameters = values};
  try {
    control.throw_if_stopped();
    work.answer(answer, share, control);
  } catch (const Stopped&) {
    answer.result = Unsolved{stopped_mark, "a signal stopped it"};
  } catch (const TooManyElements& error) {
    answer.result = Unsolved{limit_mark, work.spell(error.message())};
  } catch (const InputError& error) {
    answer.result = Unsolved{invalid_mark, work.spell(error.message())};
  } catch (const ResourceError& error) {
    if (!alone) throw;
    answer.result = Unsolved{limit_mark, error.what()};
  } catch (const std::bad_alloc&) {
    if (!alone) throw;
    answer.result = Unsolved{limit_mark, "out of memory"};
  }
  return answer;
}

}  // namespace

void answer_family(Ranges& members, const AnswerLayout& layout, const FamilyWork& work,
                   SolveOptions options, const RunControl& control) {
  if (options.memory == 0) options.memory = default_memory_limit();
  bool was_stopped = false;
  std::vector<MemberRow> waiting;
  const auto deliver = [&](const MemberRow& row) {
    waiting.push_back(row);
    if (row.unsolved && row.unsolved->mark == stopped_mark) {
      was_stopped = true;
      return;
    }
    for (const MemberRow& ready : std::exchange(waiting, {})) work.take(ready);
  };
  const auto next_member = [&]() -> std::optional<PosetRecord> {
    std::optional<std::vector<Integer>> next = members.next();
    if (!next) return std::nullopt;
    return PosetRecord{{}, 0, std::move(*next)};
  };
  const auto solve_member = [&](const PosetRecord& member, const SolveOptions& share,
                                const RunControl& each) -> Delivery {
    const Answer answer =
        member_answer(member.parameters, work, share.memory == options.memory, share, each);
    MemberRow row{member.parameters, answer_text(answer, layout)};
    if (const auto* unsolved = std::get_if<Unsolved>(&answer.result)) row.unsolved = *unsolved;
    return [&, row = std::move(row)] { deliver(row); };
  };
  solve_stream({.next_record = next_member, .work = solve_member, .one_by_one = true}, options,
               control);
  if (was_stopped) throw Stopped();
}

}  // namespace pg
