"""What an installed package brings, and where it refuses to load."""

import os
import pathlib
import re
import shutil
import subprocess
import sys

import pytest

import posetgame as pg


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


def test_the_plug_in_header_is_in_the_named_folder(root, program):
    header = (root / "library/include/posetgame/plugin.h").read_text()
    for folder in pg.get_include(), program("--include-dir").stdout.removesuffix("\n"):
        assert pathlib.Path(folder, "posetgame/plugin.h").read_text() == header


def test_the_module_runs_the_program_with_its_input_and_status():
    assert python("-m", "posetgame", "enumerate", "4", "--count").stdout == "16\n"
    refused = python("-m", "posetgame", "solve", "-", input="a < b < a")
    assert refused.returncode == 2 and "cycle" in refused.stderr


def test_the_citation_and_the_recipe_have_this_version(root):
    for name in "CITATION.cff", "packaging/conda/recipe.yaml":
        assert re.findall(r"(?m)^ *version: (.*)", (root / name).read_text()) == [pg.__version__]


@pytest.fixture
def import_wheel(tmp_path):
    """Imports a copy of the package that was built for one prefix, in a Python that has another."""
    package = tmp_path / "posetgame"
    package.mkdir()
    for file in pathlib.Path(pg.__file__).parent.glob("*.*"):
        (package / file.name).symlink_to(file)
    for conda in "a", "b":
        (tmp_path / conda / "conda-meta").mkdir(parents=True)
    (tmp_path / "libfmt.so.9.1.0").touch()

    def run(built, here, library="libfmt.so.9.1.0"):
        record = package / "built_against.txt"
        record.unlink(missing_ok=True)
        record.write_text(f"{tmp_path / built}\n{tmp_path / library}\n")
        script = f"import sys; sys.base_prefix = {str(tmp_path / here)!r}; import posetgame"
        return python("-c", script, cwd=tmp_path).stderr

    return run


@pytest.mark.parametrize("built, here", [("a", "a"), ("usr", "usr"), ("usr", "pyenv")])
def test_a_wheel_loads_where_its_libraries_are(import_wheel, built, here):
    assert import_wheel(built, here) == ""


@pytest.mark.parametrize("built, here", [("a", "b"), ("a", "usr"), ("usr", "b")])
def test_a_wheel_from_another_environment_is_refused(import_wheel, built, here):
    refusal = f"ImportError: posetgame was built for the Python in .*/{built}, .*/{here}\\. .*cache"
    assert re.search(refusal, import_wheel(built, here))


def test_a_wheel_for_another_version_of_a_library_is_refused(import_wheel):
    assert "libfmt.so.9.0.0, which is not here" in import_wheel("a", "a", "libfmt.so.9.0.0")


def test_a_program_without_its_header_says_so(tmp_path):
    shutil.copy(os.path.join(os.path.dirname(pg.__file__), "posetgame"), tmp_path)
    alone = subprocess.run([tmp_path / "posetgame", "--include-dir"], capture_output=True)
    assert (alone.returncode, alone.stdout) == (3, b"") and b"plugin.h is not" in alone.stderr
