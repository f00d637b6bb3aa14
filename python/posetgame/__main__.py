"""``python -m posetgame``, and the wheel's command ``posetgame``: both become the program."""

import os
import sys
from typing import NoReturn

from ._installation import FOLDER


def main() -> NoReturn:
    program = os.path.join(FOLDER, "posetgame")
    os.execv(program, [program, *sys.argv[1:]])


if __name__ == "__main__":
    main()
