"""The tests run on whichever posetgame Python imports: the build folder's, or an installed one."""

import os
import pathlib
import shutil
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def state_folder(tmp_path_factory, monkeypatch):
    """Where a census keeps its own checkpoint: never the user's."""
    home = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(home))
    return home / "posetgame"


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def program():
    """Runs $POSETGAME, or else the posetgame on PATH or in build/."""
    path = os.environ.get("POSETGAME") or shutil.which("posetgame") or ROOT / "build/posetgame"
    if not os.path.exists(path):
        pytest.skip("there is no posetgame program to compare with")

    def run(*arguments, text=None, check=True):
        command = [path, *map(str, arguments)]
        return subprocess.run(command, input=text, capture_output=True, text=True, check=check)

    run.path = os.path.abspath(path)
    return run
