"""Does the jump number of a poset say anything about who wins its game?

Tallies the second-player wins among all posets of a size by an invariant that posetgame does not
know, prints the tally as CSV, and plots it.
Usage: python wins_by_jump_number.py [SIZE] [PICTURE]
"""

import sys
from collections import Counter
from functools import lru_cache

import posetgame as pg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter


def jump_number(poset):
    """The fewest neighbours in a linear extension that are not a cover of the poset."""
    lower_covers = {element: set() for element in poset}
    for lower, upper in poset.covers():
        lower_covers[upper].add(lower)

    @lru_cache(maxsize=None)
    def fewest_jumps(left, last):
        return min(
            (
                (last is not None and last not in lower_covers[e]) + fewest_jumps(left - {e}, e)
                for e in left
                if lower_covers[e].isdisjoint(left)
            ),
            default=0,
        )

    return fewest_jumps(frozenset(poset), None)


def main(size="7", picture="wins_by_jump_number.svg"):
    posets, wins = Counter(), Counter()
    for solution in pg.solve_many(pg.posets(int(size))):
        jumps = jump_number(solution.poset)
        posets[jumps] += 1
        wins[jumps] += solution.grundy == 0

    numbers = sorted(posets)
    print("jump_number,posets,second_player_wins")
    for jumps in numbers:
        print(jumps, posets[jumps], wins[jumps], sep=",")

    figure = Figure(layout="constrained")
    axes = figure.subplots()
    bars = axes.bar(numbers, [wins[jumps] / posets[jumps] for jumps in numbers])
    axes.bar_label(bars, [f"{wins[jumps]} of {posets[jumps]}" for jumps in numbers])
    axes.set(title=f"Posets on {size} elements", xlabel="jump number", ylabel="second-player wins")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.savefig(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
