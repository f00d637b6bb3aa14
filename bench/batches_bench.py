"""Times pg.batches beside nauty's genposetg, which only counts, in CPU seconds on one thread.

Usage: scripts/python bench/batches_bench.py [SIZE]
"""

import os
import shutil
import statistics
import subprocess
import sys
import time

import posetgame as pg

REPEATS = 3


def seconds_to_count(size):
    program = shutil.which("nauty-genposetg") or "genposetg"
    before = os.times()
    subprocess.run([program, str(size), "q"], check=True, capture_output=True)
    after = os.times()
    return after.children_user + after.children_system - before[2] - before[3]


def seconds_for_batches(size):
    before = time.process_time()
    for batch in pg.batches(size, threads=1):
        (batch.grundy == 0).sum()
    return time.process_time() - before


def main(size="11"):
    pairs = [(seconds_to_count(size), seconds_for_batches(int(size))) for _ in range(REPEATS)]
    peer, ours = (statistics.median(column) for column in zip(*pairs))
    print("genposetg,batches,ratio")
    print(f"{peer:.2f},{ours:.2f},{statistics.median(a / b for a, b in pairs):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
