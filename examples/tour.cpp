// A tour of the library: build a poset, solve it, factor it, visit all of a size, run a census.
#include <atomic>
#include <iostream>
#include <posetgame/census.hpp>
#include <posetgame/solve.hpp>

int main() try {
  // One element below two others.
  const posetgame::Poset vee(3, {{0, 1}, {0, 2}});
  std::cout << "the V has Grundy value " << posetgame::solve(vee).grundy << '\n';

  const auto chomp = posetgame::Poset::from_expression("chomp(3,4)");
  for (const std::size_t move : posetgame::solve(chomp).winning_moves) {
    std::cout << "3 x 4 Chomp is won by taking " << chomp.name(move) << '\n';
  }

  const auto factors = posetgame::factor(posetgame::Poset::from_expression("fence(4) + chain(2)"));
  for (const std::size_t child : factors.front().children) {
    std::cout << "a factor of " << factors[child].elements.size() << " elements has value "
              << factors[child].grundy << '\n';
  }

  // The visitor runs on several threads at once.
  std::atomic<int> visited_wins = 0;
  posetgame::for_each_poset(6, [&](const posetgame::Poset& poset) {
    if (posetgame::solve(poset).grundy == 0) ++visited_wins;
  });
  std::uint64_t counted_wins = 0;
  for (const posetgame::CensusRow& row : posetgame::census(6)) {
    if (row.size == 6 && row.grundy == 0) counted_wins += row.posets;
  }
  std::cout << "second-player wins on 6 elements: " << visited_wins << " visited, " << counted_wins
            << " in the census\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
