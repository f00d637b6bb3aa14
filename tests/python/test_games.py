"""Solving, and the paper's tools, against the definition of the game."""

import copy
import itertools
import pickle
from functools import lru_cache

import posetgame as pg
import pytest

VEE = pg.Poset([("a", "b"), ("a", "c")])
GAMES = [*pg.posets(4), *map(pg.Poset.from_expression, ["chomp(4,5)", "fence(4) * chain(5)"])]


def values_by_definition(poset, misere):
    removed = {a: {a} | {b for b in poset if poset.less(a, b)} for a in poset}

    @lru_cache(maxsize=None)
    def value(left):
        options = {value(left - removed[move]) for move in left}
        return next(v for v in itertools.count() if v not in options) if left else int(misere)

    whole = frozenset(poset)
    return value(whole), {move: value(whole - removed[move]) for move in poset}


def test_the_vee():
    solution = pg.solve(VEE)
    assert (solution.grundy, solution.option_set, solution.winning_moves) == (1, {0, 2}, ["a"])
    assert solution.poset is VEE and solution == pg.solve(VEE.to_networkx())
    assert len({solution, pg.solve(VEE), pg.solve(VEE, misere=True)}) == 2


@pytest.mark.parametrize("count", [0, 1000, 1001])
def test_short_and_long_lists_of_small_posets_give_what_a_loop_gives(count):
    posets = list(pg.posets(7))[:count]
    values = [pg.solve(poset, misere=True).move_values for poset in posets]
    assert [found.move_values for found in pg.solve_many(posets, misere=True)] == values
    assert pg.outcome_many(posets) == [pg.outcome(poset) for poset in posets]


@pytest.mark.parametrize("misere", [False, True])
def test_every_way_of_solving_follows_the_definition(misere):
    posets = [pg.Poset(), *GAMES]
    solutions = pg.solve_many((poset.to_networkx() for poset in posets), misere=misere)
    outcomes = pg.outcome_many(posets, misere=misere, threads=1)
    assert len(solutions) == len(outcomes) == len(posets)
    for poset, solution, outcome in zip(posets, solutions, outcomes):
        grundy, values = values_by_definition(poset, misere)
        for found in (solution, pg.solve(poset, misere=misere)):
            assert (found.grundy, found.move_values) == (grundy, values)
        assert outcome == pg.outcome(poset, misere=misere)
        assert outcome.first_player_wins == solution.first_player_wins == (grundy != 0)
        assert outcome.winning_moves == solution.winning_moves
        assert solution.winning_moves == [move for move in poset if values[move] == 0]


def test_a_memory_limit_is_a_memory_error():
    board = pg.Poset.from_expression("chomp(12,13)")
    with pytest.raises(MemoryError, match="memory limit"):
        pg.solve(board, memory=100_000)
    with pytest.raises(MemoryError, match=r"posets\[1\]: "):
        pg.solve_many([VEE, board], memory=100_000)


def test_bad_arguments_are_refused():
    with pytest.raises(ValueError, match=r"posets\[1\]: .*cycle"):
        pg.solve_many([VEE, [(1, 2), (2, 1)]])
    with pytest.raises(TypeError, match="not one poset"):
        pg.solve_many(VEE)
    with pytest.raises(ValueError, match="threads: 0 is not 1 or more"):
        pg.solve(VEE, threads=0)
    with pytest.raises(TypeError, match="memory: '4G' is not a whole number"):
        pg.solve(VEE, memory="4G")


def test_each_factor_has_its_own_games_values():
    poset = pg.Poset.from_expression("(fence(4) + chain(2)) : antichain(2)")
    pending, kinds = [pg.factor(poset)], set()
    assert pending[0].elements == poset.elements
    for node in pending:
        alone = pg.solve(poset.induced(node.elements))
        assert (node.grundy, node.option_set) == (alone.grundy, alone.option_set)
        kinds.add((node.kind, len(node.children)))
        pending += node.children
    assert kinds == {("series", 2), ("parallel", 2), ("prime", 4), ("element", 0)}
    assert pg.factor([]) is None


def test_witnesses_have_their_set():
    (smallest,) = pg.find({1, 3})
    assert [smallest.canonical()] == list(pg.posets(4, where="option-set={1 3}"))
    for found in (pg.find([2, 0], limit=4), pg.family({0, 2}, 4)):
        assert [solution.option_set for solution in pg.solve_many(found)] == [{0, 2}] * 4
    built = pg.construct({4, 5})
    assert pg.solve(built.poset).option_set == {4, 5}
    assert built.poset.is_isomorphic(pg.Poset.from_expression(built.expression))
    assert pg.find({0, 2}, up_to=2) == []
    for impossible in ({2}, {-1}, {2**70}):
        with pytest.raises(ValueError):
            pg.construct(impossible)


def test_a_reduction_keeps_the_users_objects():
    poset = pg.Poset({(0, 0): [1, 2, 3], 9: [1, 2, 3, 4], 8: [4]})
    reduction = pg.reduce(poset)
    (step,) = reduction.steps
    assert set(step.factor) == {1, 2, 3} and step.option_set == {0}
    assert set(reduction.poset) == {(0, 0), 9, 8, 4, *step.replacement}
    for game in (poset, reduction.poset):
        assert pg.solve(game).option_set == reduction.option_set
    assert "Corollary 4" in reduction.proof
    assert len(pg.reduce(VEE, keep="value").poset) == 1


def test_a_quotient_needs_an_order_compressing_map():
    found = pg.quotient(VEE, {"a": 0, "b": 1, "c": 1})
    assert found == pg.Quotient(pg.Poset([(0, 1)]), {0: {0}, 1: {1}}, {0, 2})
    for bad, words in [
        ({"a": 0, "b": 0, "c": 1}, "order compressing"),
        ({"a": 0}, "no factor for 'b'"),
        ({"z": 0}, "'z' is not an element"),
    ]:
        with pytest.raises(ValueError, match=words):
            pg.quotient(VEE, bad)


def test_weak_canonicity_is_the_censuss():
    for misere in (False, True):
        rows = [row for row in pg.census(5, misere=misere) if row["n"] == 5]
        solutions = pg.solve_many(pg.posets(5), misere=misere)
        count = sum(solution.weakly_canonical for solution in solutions)
        assert 0 < count == sum(row["posets"] for row in rows if row["weakly_canonical"]) < 63


def test_a_reduction_gives_no_two_elements_one_name():
    lone = [1, "1", "r1.0"]  # so that the labels are reprs
    covers = [("r1.0", 1), ("r1.0", "1"), ("a", 1), ("b", 1), ("c", 1)]
    reduction = pg.reduce(pg.Poset(covers, lone), keep="value")
    new = [element for step in reduction.steps for element in step.replacement]
    assert new and "r1.0" not in new
    assert len(set(reduction.poset)) == len(reduction.poset)


def test_a_deep_factor_is_compared_hashed_and_pickled():
    # Each element is by turns above all before it, and beside them.
    poset = pg.Poset([(e - d, e) for e in range(2, 1500, 2) for d in (1, 2)])
    tree = pg.factor(poset)
    again = pickle.loads(pickle.dumps(tree))
    assert again == tree == copy.deepcopy(tree) and hash(again) == hash(tree)
    assert tree != pg.factor(poset.after(1))
    depth = 0
    while again.children:
        again, depth = max(again.children, key=lambda child: len(child.elements)), depth + 1
    assert depth == 1498


def test_a_stored_factor_keeps_opening(root):
    stored = pickle.loads((root / "tests/data/python-factor-1.pickle").read_bytes())
    assert stored == pg.factor([("a", "b"), ("a", "c")])
