"""How an option is declared. Its check, flag, set-up control and wording all follow from that.

The words of the option NAME are in `option.ftl`, which says which ones it needs.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Literal

from topcard.core.cards import Deck
from topcard.core.checks import is_number, is_whole
from topcard.core.errors import RulesError
from topcard.locales import Message

Kind = Literal["switch", "choice", "count", "amount", "suit"]
Place = Literal["seats", "limit", "usual", "further"]
"""Where set-up asks: by its seats, under how long to play, in plain sight, or folded away."""


@dataclass(frozen=True)
class Option:
    """A `count` is a whole number from `least` to `most`, and an `amount` any number above 0 and
    up to `most`. A `suit` is the deck's, or among `choices`. The default is always allowed."""

    name: str
    kind: Kind
    place: Place
    default: Any
    choices: tuple[int | str | None, ...] = ()
    least: int = 0
    most: int = 0
    paragraph: bool = False
    """Whether the rules sheet gains a paragraph when it is in use."""

    def check(self, value: Any, deck: Deck) -> None:
        if value is self.default or self._allows(value, deck):
            return
        given = repr(value)[:60]
        if self.kind == "switch":
            raise RulesError(Message("option-not-a-switch", name=self.name, given=given))
        choices = ", ".join(map(str, deck.suits if self.kind == "suit" else self.choices))
        facts = {"given": given, "choices": choices, "least": self.least, "most": self.most}
        raise RulesError(Message(f"option-{self.name}-refused", **facts))

    def _allows(self, value: Any, deck: Deck) -> bool:
        match self.kind:
            case "switch":
                return isinstance(value, bool)
            case "choice":
                return (is_whole(value) or isinstance(value, str)) and value in self.choices
            case "count":
                return is_whole(value) and self.least <= value <= self.most
            case "amount":
                return is_number(value) and 0 < value <= self.most
            case "suit":
                return value in (*self.choices, *deck.suits)


def option(
    kind: Kind,
    place: Place,
    default: Any = None,
    *,
    choices: Iterable[int | str | None] = (),
    least: int = 0,
    most: int = 0,
    paragraph: bool = False,
) -> Any:
    """Declare a field of a game's rules as an option. A switch is off by default."""
    default = bool(default) if kind == "switch" else default
    declared = Option("", kind, place, default, tuple(choices), least, most, paragraph)
    return field(default=default, metadata={"option": declared})


@cache
def options_of(kind: Any) -> dict[str, Option]:
    """The options that a class of rules declares, by name."""
    return {
        each.name: replace(each.metadata["option"], name=each.name)
        for each in fields(kind)
        if "option" in each.metadata
    }
