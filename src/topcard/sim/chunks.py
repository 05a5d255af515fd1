"""Games shared out in chunks, among a crew, and added up in order."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from topcard.sim import drama
from topcard.sim.crews import Crew
from topcard.sim.engine import follow, play_out
from topcard.sim.plan import Plan
from topcard.sim.tally import NO_RESULT, Tally

# Long enough to hide the cost of sending a chunk, and short enough that Ctrl-C loses little.
CHUNK_SECONDS = 0.5
FASTEST_GROWTH = 16
# A kernel counts a chunk in 32 bits.
LARGEST_CHUNK = 2**30


def running_totals(plan: Plan, done: Tally, games: int, crew: Crew) -> Iterator[Tally]:
    """Play on from `done`. Each total is of games 0 to n with none missing, so can be resumed.

    Chunks are sized by the time they take. A game depends only on its number, so that changes
    no figure.
    """
    waiting: deque[Future[tuple[Tally, float]]] = deque()
    sent, size = done.games, 1
    while done.games < games:
        while sent < games and len(waiting) < 2 * crew.workers:
            # Smaller chunks at the end let the workers finish together.
            share = max((games - sent) // crew.workers, size // FASTEST_GROWTH, 1)
            chunk = range(sent, min(sent + min(size, share), games))
            waiting.append(crew.submit(_timed_chunk, plan, chunk))
            sent = chunk.stop
        tally, seconds = waiting.popleft().result()
        growth = CHUNK_SECONDS / max(seconds, CHUNK_SECONDS / FASTEST_GROWTH**2)
        size = min(max(int(tally.games * growth), 1), LARGEST_CHUNK)
        done = done.then(tally)
        yield done


def _timed_chunk(plan: Plan, games: range) -> tuple[Tally, float]:
    started = time.perf_counter()
    return play_chunk(plan, games), time.perf_counter() - started


def play_chunk(plan: Plan, games: range) -> Tally:
    if not plan.is_for_kernels:
        return play_on_engine(plan, games)
    from topcard.sim.kernels import batches

    return batches.tally(plan, games)


def play_on_engine(plan: Plan, games: range) -> Tally:
    tally = Tally()
    for number in games:
        if number < drama.SAMPLE:
            finish, leads = follow(plan.game(number), plan.bots)
            if finish.ended not in NO_RESULT:
                tally.leads += leads
        else:
            finish = play_out(plan.game(number), plan.bots)
        tally.add(plan, number, finish)
    return tally
