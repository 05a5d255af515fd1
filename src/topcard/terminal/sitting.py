"""A sitting at the terminal: who sits where, and one game after another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from topcard.bots import bots_for
from topcard.core.chance import MASK
from topcard.core.errors import RulesError
from topcard.core.game import Game
from topcard.core.record import Header, Player
from topcard.core.rules import Rules
from topcard.terminal.displays import display
from topcard.terminal.keys import keyboard
from topcard.terminal.record_files import recording
from topcard.terminal.tabletop import Tabletop
from topcard.terminal.turns import Turns

LONGEST_NAME = 20
COMPUTERS = ("Owl", "Fox", "Panda", "Tiger", "Koala", "Frog")


def seat_players(rules: Rules, people: int, names: Sequence[str], bot: str) -> list[Player]:
    """People take the first seats, and `names` go to the seats in order."""
    for name in names:
        if not 1 <= len(name) <= LONGEST_NAME or names.count(name) > 1:
            raise RulesError(
                f"Each name must be different, with 1 to {LONGEST_NAME} characters: {name[:40]!r} "
                "is not. Write them like --names Ann,Ben."
            )
    bots = bots_for(bot, len(rules.sides))
    spare = (name for name in COMPUTERS if name not in names)
    players = []
    for seat in range(1, rules.players + 1):
        side = next(side for side, seats in enumerate(rules.sides) if seat in seats)
        given = names[seat - 1] if seat <= len(names) else ""
        if seat <= people:
            players.append(Player(given or f"Player {seat}"))
        else:
            players.append(Player(given or next(spare), bot=bots[side]))
    return players


def sit_down(
    rules: Rules, players: Sequence[Player], seed: int, record: Path | None, *, plain: bool
) -> None:
    """Play until the players leave. Everyone draws for the first deal, and winners for the next."""
    everyone = range(1, rules.players + 1)
    drawers: Sequence[int] = everyone
    wins: Counter[int] = Counter()
    with keyboard() as keys, display(len(rules.sides), plain=plain or not keys.is_live) as shown:
        for played in count():
            game = Game(rules, seed=(seed + played) & MASK, drawers=drawers)
            header = Header.of(game, players)
            with recording(_unused_beside(record) if record and played else record, header) as save:
                if not Turns(game, Tabletop(rules, header, wins), keys, shown, save).play():
                    return
            drawers = game.result.winners if game.result else everyone


def _unused_beside(record: Path) -> Path:
    names = (record.with_stem(f"{record.stem}-{number}") for number in count(2))
    return next(name for name in names if not name.exists())
