"""The workers on this machine: threads for the kernels, and processes for the engine, which
holds Python's lock."""

from __future__ import annotations

import os
import signal
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from topcard.sim.errors import SimulationError, SlowerWarning
from topcard.sim.plan import Plan

# A process with no work leaves after this, so none outlives a simulation that is killed.
IDLE_SECONDS = 10


class Crew(NamedTuple):
    submit: Callable[..., Future[Any]]
    workers: int


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def threads(workers: int) -> Iterator[Crew]:
    executor = ThreadPoolExecutor(workers)
    try:
        yield Crew(executor.submit, workers)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def processes(workers: int, plan: Plan) -> Iterator[Crew]:
    """Unlike the standard library's, loky's can be sent a lambda or a function from a notebook,
    and do not run the calling script again."""
    from loky import ProcessPoolExecutor

    # Ctrl-C reaches every process, and is this one's to answer.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    executor = ProcessPoolExecutor(workers, timeout=IDLE_SECONDS, **deaf)
    try:
        if executor.submit(bool, plan).exception():
            text = "These players or rules cannot be sent to other processes, so get one core."
            warnings.warn(text, SlowerWarning, stacklevel=1)
            with threads(1) as crew:
                yield crew
        else:
            yield Crew(executor.submit, workers)
    except BrokenExecutor:
        raise SimulationError("A worker died, perhaps for lack of memory. Try fewer.") from None
    finally:
        executor.shutdown(kill_workers=True)
