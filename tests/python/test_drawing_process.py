"""Drawing depends neither on the process that asks for it nor on the time."""

import contextlib
import os
import pathlib
import random
import signal
import subprocess
import sys
import time

import pytest

import posetgame as pg


def test_a_forked_child_draws_after_its_parent():
    # The child needs other fonts than the parent has looked up. Only Pango 1.52 or later would
    # hang, so the last line is for the systems with an older one.
    script = """
import multiprocessing, pathlib
import posetgame as pg
def pictures(name):
    return [pg.Poset([(name, "b")]).draw(to) for to in ("svg", "png", "pdf", "tikz")]
pg.Poset([("a", "b")]).draw()
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(pictures, ["\\u4e2d"]).get(60) == pictures("\\u4e2d")
maps = pathlib.Path("/proc/self/maps")
assert not maps.exists() or "libpango" not in maps.read_text()
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_pdf_holds_no_date(monkeypatch):
    def pdf():
        return pg.Poset([("a", "b")]).draw("pdf")

    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    plain = pdf()
    assert b"/Producer" in plain and b"Date" not in plain
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    for zone in "UTC0", "EAST-9":
        monkeypatch.setenv("TZ", zone)
        assert pdf() == plain


def test_dot_need_not_be_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert b"</svg>" in pg.Poset([("a", "b")]).draw()


def graphviz_in(process):
    """Its id, state and ticks of CPU time, if it runs in the process's group."""
    for status in pathlib.Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            name, _, rest = status.read_text().rpartition(") ")
            fields = rest.split()
            if name.endswith("(dot") and int(fields[2]) == process.pid:
                return int(status.parent.name), fields[0], int(fields[11])
    return None


@pytest.fixture
def held_drawing(tmp_path):
    """Runs Python beside a large poset, and returns once Graphviz is held within its layout."""
    choose = random.Random(1).sample
    covers = [(e // 160 * 160 + d, 160 + e) for e in range(320) for d in choose(range(160), 5)]
    (tmp_path / "large.txt").write_text(pg.Poset(covers).to_text())

    def start(*command):
        for _ in range(20):
            process = subprocess.Popen(
                [sys.executable, *command],
                cwd=tmp_path,
                start_new_session=True,
                stdout=subprocess.DEVNULL,
            )
            while process.poll() is None:
                dot, state, ticks = graphviz_in(process) or (0, "", 0)
                if state == "T":
                    return process, dot
                if ticks >= 5:
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(dot, signal.SIGSTOP)
                time.sleep(0.005)
        pytest.fail("Graphviz was never caught at work")

    return start


DRAW = """
import signal, posetgame as pg
signal.signal(signal.SIGINT, {})
assert pg.Poset.from_file("large.txt").draw().count(b'class="edge"') == 1600
"""


def test_a_ctrl_c_that_the_caller_survives_leaves_the_picture_whole(held_drawing):
    process, dot = held_drawing("-c", DRAW.format("lambda *_: None"))
    os.killpg(process.pid, signal.SIGINT)
    os.kill(dot, signal.SIGCONT)
    assert process.wait() == 0


@pytest.mark.parametrize(
    "command",
    [
        ["-m", "posetgame", "draw", "--unsolved", "large.txt"],
        ["-c", DRAW.format("signal.default_int_handler")],
    ],
)
def test_ctrl_c_ends_graphviz_too(held_drawing, command):
    process, _ = held_drawing(*command)
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) in (130, -signal.SIGINT)
    assert graphviz_in(process) is None
