"""The files that come with the package, and the check that its libraries are the right ones."""

import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))


def get_include() -> str:
    """The folder that holds ``posetgame/plugin.h``, for the ``-I`` of a plug-in's compiler."""
    return os.path.join(FOLDER, "include")


def _is_conda(prefix: str) -> bool:
    return os.path.isdir(os.path.join(prefix, "conda-meta"))


def _mismatch(prefix: str, libraries: list[str]) -> str:
    # A conda Python brings its own copies of the libraries, which would mix with the wheel's.
    here = os.path.realpath(sys.base_prefix)
    if os.path.realpath(prefix) != here and (_is_conda(prefix) or _is_conda(here)):
        return f"for the Python in {prefix}, and this one is in {here}"
    # A file's name has the library's full version.
    missing = [library for library in libraries if not os.path.exists(library)]
    return f"against {missing[0]}, which is not here" if missing else ""


def _check_libraries() -> None:
    """pip reuses a cached wheel in any environment that has the same version of Python."""
    try:
        with open(os.path.join(FOLDER, "built_against.txt"), "rb") as record:
            prefix, *libraries = map(os.fsdecode, record.read().splitlines())
    except FileNotFoundError:  # a build folder, or a package manager that tracks the libraries
        return
    if mismatch := _mismatch(prefix, libraries):
        raise ImportError(
            f"posetgame was built {mismatch}. To build it for this environment, run "
            "'pip cache remove posetgame' and 'pip uninstall posetgame', "
            "and install it again from its source."
        )


_check_libraries()
