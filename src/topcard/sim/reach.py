"""What the kernels can play. Anything else is played on the rules engine, so a new option, a
subclass or a new computer player needs nothing from the simulator."""

from __future__ import annotations

from dataclasses import fields
from functools import cache
from importlib import import_module

from topcard.bots import Bot, bot_name
from topcard.core.rules import Rules
from topcard.games.suits import WarOfTheSuits
from topcard.games.vowels import VowelWar

_SHARED = {"deck", "players", "rounds", "minutes"}
_VARIANTS = {"power", "quick", "double", "actions", "hands", "teams", "lineup", "down", "pickup"}
KERNEL_OPTIONS: dict[type[Rules], set[str]] = {
    VowelWar: _SHARED | {"copies", "rescue"},
    WarOfTheSuits: _SHARED | _VARIANTS,
}
KERNEL_BOTS = ("first", "random", "smart")
KERNEL_PICKUPS = ("shuffled", "table", "winner-first")
# Every deck file fits. Only a deck made in code can be larger.
LONGEST_PACK, LARGEST_SUITS_DECK = 2000, 1024


@cache
def has_kernels() -> bool:
    try:
        import_module("numba")
    except ImportError:
        return False
    return True


def beyond_kernels(rules: Rules, bots: tuple[str | Bot, ...]) -> list[str]:
    """Name everything in a simulation that the kernels do not know."""
    if type(rules) not in KERNEL_OPTIONS:
        return [f"the rules {type(rules).__name__}"]
    unknown = [f"the option {name}" for name in other_options(rules)]
    unknown += [f"the player {bot_name(bot)}" for bot in bots if bot not in KERNEL_BOTS]
    if isinstance(rules, WarOfTheSuits) and rules.pickup not in KERNEL_PICKUPS:
        unknown.append(f"the pickup {rules.pickup}")
    if (
        len(rules.pack) > LONGEST_PACK
        if isinstance(rules, VowelWar)
        else len(rules.deck.cards) > LARGEST_SUITS_DECK
    ):
        unknown.append("so large a deck")
    return list(dict.fromkeys(unknown))


def other_options(rules: Rules) -> list[str]:
    """The options in use that are not on the kernels' list."""
    known = next((names for kind, names in KERNEL_OPTIONS.items() if isinstance(rules, kind)), ())
    return [
        each.name
        for each in fields(rules)
        if each.name not in known and getattr(rules, each.name) != each.default
    ]
