// The tuning numbers of the search for witnesses. They decide which poset is found, and how soon;
// every one is confirmed by solving. Each group is headed by the measure that decides it.
#pragma once

#include <cstddef>

namespace pg::tuning {

// The planner: the sizes and the time of `posetgame find --table 9`.

// Up to this many values every split is tried.
inline constexpr int most_values_split = 5;
// Up to this many, the splits with at most so many values on top.
inline constexpr int most_values_peeled = 12;
inline constexpr int most_values_on_top = 3;

// The symmetric search: the CPU time of `posetgame find --option-set S --construct --search 600`
// over several seeds. A change of any but the last changes what a seed finds.

// Each upper element doubles the time, but large values need room: a round draws their number from
// the least up to the largest value and the surplus, kept between the usual and the most.
inline constexpr int least_uppers = 7;
inline constexpr int surplus_uppers = 6;
inline constexpr int usual_uppers = 12;
inline constexpr int most_uppers = 18;
// A larger group leaves a position too few unlike moves for a large value.
inline constexpr std::size_t most_group_elements = 120;
// The orbits of the group on the upper elements.
inline constexpr int most_point_orbits = 3;
// The orbits of lower elements that a poset keeps, and the new ones that a step tries.
inline constexpr std::size_t most_orbits_kept = 6;
inline constexpr std::size_t new_orbits_a_step = 4;
// One step in so many may go to a slightly worse poset.
inline constexpr int steps_a_descent = 20;
// Then a new group is drawn.
inline constexpr int steps_a_round = 150;
// Posets met on the way become seeds up to this many values. Larger sets are built from those.
inline constexpr int most_values_recorded = 3;
// Rounds differ a hundredfold in their time, so the others may run far ahead of one.
inline constexpr int rounds_a_thread = 32;

}  // namespace pg::tuning
