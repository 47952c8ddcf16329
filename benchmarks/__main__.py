"""Run the usual benchmarks, or those named. It fails if a figure misses its target."""

import platform
import sys

from benchmarks import (
    analysing,
    browser,
    dealing,
    guessing,
    learning,
    network,
    real_boards,
    records,
    report,
    reviewing,
    serving,
    solving,
    videos,
)

BENCHMARKS = {
    "dealing": dealing.run,
    "solving": solving.run,
    "reviewing": reviewing.run,
    "analysing": analysing.run,
    "videos": videos.run,
    "boards": real_boards.run,
    "learning": learning.run,
    "serving": serving.run,
    "browser": browser.run,
    "records": records.run,
    "network": network.run,
    "guessing": guessing.run,
}
ONLY_BY_NAME = {"guessing"}  # it takes about ten minutes


def main(names: list[str]) -> None:
    if unknown := ", ".join(set(names) - set(BENCHMARKS)):
        sys.exit(f"There is no benchmark {unknown}. Choose from: {', '.join(BENCHMARKS)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in names or [name for name in BENCHMARKS if name not in ONLY_BY_NAME]:
        print(f"\n{name.capitalize()}")
        BENCHMARKS[name]()
    sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else None)


# On some systems, a benchmark's worker processes import this module too.
if __name__ == "__main__":
    main(sys.argv[1:])
