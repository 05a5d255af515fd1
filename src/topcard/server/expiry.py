"""Deleting what nobody uses, without trusting the clock on any one day."""

from __future__ import annotations

import time
from contextlib import suppress

from topcard.server.settings import Settings
from topcard.table.lessons.roster import ROSTERS
from topcard.table.live.hall import Hall
from topcard.table.refusals import DamagedError, NotFoundError
from topcard.table.saving import archive, classes, layout
from topcard.table.saving.journal import erasure
from topcard.table.store import Store, decoded, encoded

DAY = 24 * 60 * 60
DAYS_TO_AGREE = 7
_DAYS_SEEN = "days-seen"


async def expire(hall: Hall, settings: Settings) -> None:
    if (now := await _certainly_past(hall.store)) is None:
        return
    played, unused = {}, []
    for key, text in (await hall.store.under(layout.PLAYED)).items():
        code = key.removeprefix(layout.PLAYED)
        with suppress(DamagedError, NotFoundError):
            played[code] = now if code in hall.live else decoded(text, float)
            is_old = now - played[code] > settings.expiry_days * DAY
            if is_old and not (await archive.state_of(hall.store, code)).class_id:
                unused.append(code)
    # One write, as erasing can rebuild the file.
    if tables := {key: None for code in unused if code not in hall.live for key in erasure(code)}:
        await hall.store.write(tables)
    keys = [*await hall.store.under(layout.CLASSES), *await hall.store.under(ROSTERS)]
    for id in {key.split("/")[1] for key in keys}:
        with suppress(DamagedError):
            await _expire_roster(hall, id, played, now - settings.roster_expiry_days * DAY)


async def _expire_roster(hall: Hall, id: str, played: dict[str, float], oldest: float) -> None:
    """A family's, or a class with all its tables."""
    saved, roster = await classes.class_of(hall.store, id), await hall.rosters.find(id)
    codes = saved.codes if saved else ()
    if max([roster.used_at if roster else 0, *(played.get(code, 0) for code in codes)]) < oldest:
        tables = {key: None for code in codes for key in erasure(code)}
        await hall.rosters.erase(id, classes.erasure(id) | tables)


async def _certainly_past(store: Store) -> float | None:
    """The earliest of the last few days on which the server ran, once there have been enough."""
    seen: list[int] = []
    with suppress(DamagedError):
        seen = decoded(await store.get(_DAYS_SEEN), list[int])
    if (today := int(time.time() // DAY)) not in seen:
        seen = [*seen, today][-DAYS_TO_AGREE:]
        await store.write({_DAYS_SEEN: encoded(seen)})
    return min(today, *seen) * DAY if len(seen) == DAYS_TO_AGREE else None
