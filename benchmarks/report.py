"""Timing, and printing a figure beside its target."""

from collections.abc import Callable, Sequence
from math import ceil, inf
from time import perf_counter
from typing import ParamSpec

Arguments = ParamSpec("Arguments")

missed: list[str] = []


def timed_ms(
    task: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> float:
    began = perf_counter()
    task(*args, **kwargs)
    return 1000 * (perf_counter() - began)


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[ceil(len(values) * rank / 100) - 1]


def figure(name: str, value: float, unit: str, least: float = -inf, most: float = inf) -> None:
    target = f"at most {most:g}" if most < inf else f"at least {least:g}" if least > -inf else ""
    if not least <= value <= most:
        missed.append(name)
        target += "  MISSED"
    print(f"  {name:<58}{value:>10.4g} {unit:<3} {target}", flush=True)
