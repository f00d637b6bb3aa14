"""Drawing depends neither on the process that asks for it nor on the time."""

import subprocess
import sys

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
