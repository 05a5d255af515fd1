"""Times the report of a class's year, and of ten times as much, from the server's own store."""

import asyncio
import json
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from topcard.core.animals import ANIMALS
from topcard.decks.builtin import built_in
from topcard.server.store import SqliteStore
from topcard.table import uses
from topcard.table.lessons.facts import Answered
from topcard.table.live.hall import Hall
from topcard.table.protocol.terms import AtRoster, Player
from topcard.table.store import encoded

CHILDREN = 35
WEEKS, LESSON_DAYS, ANSWERS_A_LESSON = 36, (0, 2, 4), 15
DAY_MS = 86_400_000
TURNS = 5


async def fill(hall: Hall, at: AtRoster, years: int) -> int:
    chance, letters = Random(1), built_in("phonics-8", "vowels").letters
    players = [Player(f"{n:016x}", animal) for n, animal in enumerate(ANIMALS[:CHILDREN])]
    days = [20_000 + 7 * week + day for week in range(WEEKS * years) for day in LESSON_DAYS]
    await hall.rosters.keep(at, players)
    count = 0
    for player in players:
        answers = []
        for day in days:
            for number, sound in enumerate(chance.choices(letters, k=ANSWERS_A_LESSON)):
                chosen = sound if chance.random() < 0.8 else chance.choice(letters)
                what = ("en", sound, "sound", chosen, chosen == sound)
                answers.append(Answered(day * DAY_MS + number, 0, player.id, *what))
        # As play saves them. Handing in has a limit that ten years would pass.
        await hall.store.write({each.key(at.roster): encoded(each) for each in answers})
        count += len(answers)
    return count


async def seconds_to_open(hall: Hall, at: AtRoster) -> float:
    """Of processor time, from the request to the reply's JSON."""
    request = uses.read_request("report", json.dumps({"roster": at.roster, "key": at.key}))
    start = process_time()
    await uses.answer(hall, "report", request)
    return process_time() - start


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder))) as store:
        hall = Hall(store)
        rosters = {years: AtRoster(roster=f"years-{years}", key="key") for years in (1, 10)}
        counts = [await fill(hall, at, years) for years, at in rosters.items()]
        turns = [[await seconds_to_open(hall, at) for at in rosters.values()] for _ in range(TURNS)]
    times = [median(each) for each in zip(*turns, strict=True)]
    for count, seconds in zip(counts, times, strict=True):
        print(f"{count:>9,} answers: {seconds:.2f} s")
    print(f"Ten times the answers take {times[1] / times[0]:.1f} times as long")


if __name__ == "__main__":
    asyncio.run(main())
