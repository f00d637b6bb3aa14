"""Times the Python package on posets of 9 elements. Usage: scripts/python bench/python_bench.py"""

import itertools
import statistics
import time

import posetgame as pg

POSETS = 100_000
REPEATS = 5


def report(name, work):
    walls, cpus = [], []
    for _ in range(REPEATS):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    wall, cpu = statistics.median(walls), statistics.median(cpus)
    print(f"{name},{POSETS},{wall:.3f},{cpu:.3f},{wall / POSETS * 1e6:.1f}")


def solve_each(posets):
    return [pg.solve(poset) for poset in posets]


def solve_in_tens(solve_list, posets):
    for first in range(0, len(posets), 10):
        solve_list(posets[first:first + 10])


def read_each(posets):
    for poset in posets:
        solution = pg.solve(poset)
        solution.grundy, solution.option_set, solution.winning_moves


def main():
    everything = list(pg.posets(9))
    posets = [everything[i * len(everything) // POSETS] for i in range(POSETS)]
    del everything
    print("work,posets,seconds,cpu_seconds,microseconds_each")
    report("solve", lambda: solve_each(posets))
    report("solve and read the answer", lambda: read_each(posets))
    report("solve_many", lambda: pg.solve_many(posets))
    report("solve on lists of ten", lambda: solve_in_tens(solve_each, posets))
    report("solve_many on lists of ten", lambda: solve_in_tens(pg.solve_many, posets))
    report("posets", lambda: sum(1 for _ in itertools.islice(pg.posets(9), POSETS)))
    graphs = [poset.to_networkx() for poset in posets]
    report("solve_many from networkx", lambda: pg.solve_many(graphs))
    report("solve from networkx", lambda: solve_each(graphs))


if __name__ == "__main__":
    main()
