"""Ctrl-C, progress and other threads. Each call here would run for hours if nothing ended it."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import posetgame as pg
import pytest

HARD = pg.Poset.from_expression("subsets(8,4)")
ROOM = 1 << 30


def interrupt(call):
    """The timer's thread needs the GIL, so this also shows that the call has released it."""
    timer = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "call",
    [
        lambda: pg.census(16),
        lambda: pg.count(16, where="grundy=0"),
        lambda: next(pg.posets(16, where="option-set={4 5}")),
        lambda: pg.find({4, 5}, up_to=16),
        lambda: pg.solve(HARD, memory=ROOM),
        lambda: pg.solve_many([HARD] * 3, memory=ROOM),
        lambda: pg.outcome(HARD, memory=ROOM),
    ],
)
def test_ctrl_c_ends_a_call_and_the_next_one_works(call):
    interrupt(call)
    assert pg.count(5) == 63


def test_ctrl_c_ends_a_call_that_the_library_cannot_stop(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    interrupt(lambda: pg.Poset.from_file(pipe))
    pipe.write_text("a < b\n")  # lets the abandoned read finish
    assert len(pg.Poset.from_text("a < b")) == 2


def test_progress_comes_on_the_callers_thread_and_can_end_the_call():
    def listen(things, done, total):
        assert threading.current_thread() is threading.main_thread()
        raise LookupError(things, done, total)

    with pytest.raises(LookupError) as stop:
        pg.census(16, progress=listen)
    things, done, total = stop.value.args
    assert things == "posets" and 0 <= done <= total


def test_calls_run_side_by_side():
    boards = [pg.Poset.from_expression(f"chomp(4,{n})") for n in range(3, 11)]
    with ThreadPoolExecutor(4) as pool:
        solved = list(pool.map(pg.solve, boards))
    assert [s.move_values for s in solved] == [s.move_values for s in pg.solve_many(boards)]


# The handler registered first runs last, so the process outlives the library's static objects.
SLOW_EXIT = """
import ctypes
c = ctypes.CDLL(None)
c.__cxa_atexit(c.usleep, ctypes.c_void_p(300_000), None)
import os, threading, posetgame as pg
running = threading.Event()
progress = lambda *report: running.set()
"""


def exit_during(call, then=""):
    script = f"""{SLOW_EXIT}
threading.Thread(target=lambda: {call}, daemon=True).start()
running.wait()
{then}
"""
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", script]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.parametrize(
    "call",
    [
        "pg.count(16, where='grundy=0', progress=progress)",
        "pg.sample(40, count=10**6, progress=progress)",
        "pg.solve(pg.Poset.from_expression('subsets(8,4)'), progress=progress)",
    ],
)
def test_python_exits_while_a_daemon_thread_is_in_a_call(call):
    exit_during(call)


def test_the_census_of_a_daemon_thread_is_saved_at_exit(state_folder):
    exit_during("pg.census(16, progress=lambda things, done, total: done > 9 and running.set())")
    assert len(list(state_folder.glob("*.ckpt"))) == 1


def test_a_forked_child_does_not_wait_for_its_parents_calls():
    exit_during("pg.census(16, progress=progress)", "assert os.fork() == 0 or os.wait()[1] == 0")
