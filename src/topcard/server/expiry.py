"""Deleting tables that nobody plays at, without trusting the clock on any one day."""

from __future__ import annotations

import time
from contextlib import suppress

from msgspec.json import encode

from topcard.table.lessons.roster import ROSTERS
from topcard.table.live.hall import Hall
from topcard.table.refusals import DamagedError, NotFoundError
from topcard.table.saving import archive, layout
from topcard.table.saving.journal import erasure

DAY = 24 * 60 * 60
DAYS_TO_AGREE = 7
FAMILY_DAYS = 400
_DAYS_SEEN = "days-seen"


async def expire(hall: Hall, days: float) -> None:
    """A table must be too old by the earliest of the last few days on which the server ran."""
    seen: list[int] = []
    with suppress(DamagedError):
        seen = archive.decoded(await hall.store.get(_DAYS_SEEN), list[int])
    if (today := int(time.time() // DAY)) not in seen:
        seen = [*seen, today][-DAYS_TO_AGREE:]
        await hall.store.write({_DAYS_SEEN: encode(seen).decode()})
    if len(seen) < DAYS_TO_AGREE:
        return
    for key, played_at in (await hall.store.under(layout.PLAYED)).items():
        code = key.removeprefix(layout.PLAYED)
        with suppress(DamagedError, NotFoundError):
            if min(seen) - archive.decoded(played_at, float) / DAY > days:
                state = await archive.state_of(hall.store, code)
                if code not in hall.live and not state.class_id:
                    await hall.store.write(erasure(code))
    await _expire_families(hall, min(seen), max(days, FAMILY_DAYS))


async def _expire_families(hall: Hall, today: int, days: float) -> None:
    """A class's roster lasts as long as the class."""
    for key in await hall.store.under(ROSTERS):
        with suppress(DamagedError):
            roster = await hall.rosters.find(key.split("/")[1])
            is_old = roster and today - roster.used_at / DAY > days
            if roster and is_old and not await hall.store.get(layout.CLASSES + roster.id):
                await hall.rosters.erase(roster.id)
