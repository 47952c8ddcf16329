"""Run every benchmark, or those named. It fails if a figure misses its target."""

import platform
import sys

from benchmarks import browser, dealing, network, report, serving, solving

BENCHMARKS = {
    "dealing": dealing.run,
    "solving": solving.run,
    "serving": serving.run,
    "browser": browser.run,
    "network": network.run,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n{name.capitalize()}")
    BENCHMARKS[name]()
sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else None)
