"""A player at a table: what they have answered so far, and what is in their album."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from topcard.table.lessons.facts import Answered, Keepsake, album_of, seats_of
from topcard.table.lessons.grasp import History, tells_vowels
from topcard.table.protocol.terms import USUAL_LEVEL, Level
from topcard.table.store import encoded


class Member(Struct, frozen=True, array_like=True):
    """Whom a seat plays for."""

    roster: str
    player: str

    def seat_key(self, code: str, game: int) -> str:
        """Between games, `game` is 0."""
        return f"{seats_of(self.roster, self.player)}{code}/{game}"


class Learner:
    """With no `member` nothing is kept: that is a guest, or a player who has been erased.

    Each method that learns something gives the entries that the store must get with the move.
    """

    def __init__(
        self,
        member: Member | None = None,
        level: Level = USUAL_LEVEL,
        answers: Iterable[Answered] = (),
        album_keys: Iterable[str] = (),
    ) -> None:
        self.member = member
        self.level = level
        self._album_keys = set(album_keys)
        self._histories: dict[tuple[str, bool], History] = defaultdict(History)
        for answer in answers:
            self.history(answer.language, answer.level).add(answer)

    def history(self, language: str, level: Level) -> History:
        return self._histories[language, tells_vowels(level)]

    def answered(self, answer: Answered) -> dict[str, str]:
        self.history(answer.language, answer.level).add(answer)
        return {answer.key(self.member.roster): encoded(answer)} if self.member else {}

    def won(self, keepsakes: Iterable[Keepsake]) -> dict[str, str]:
        if not self.member:
            return {}
        album = album_of(self.member.roster, self.member.player)
        keyed = {album + each.name: each for each in keepsakes}
        new = {key: encoded(keyed[key]) for key in keyed.keys() - self._album_keys}
        self._album_keys.update(new)
        return new
