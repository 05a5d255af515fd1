"""A roster is a class's children or a family's, with their facts. Only its key opens those."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from time import time
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from topcard.decks.text import tidy
from topcard.locales import Message
from topcard.table.keys import hash_of
from topcard.table.lessons.facts import Answered, Keepsake, album_of, answers_of, seats_of
from topcard.table.lessons.learner import Learner, Member
from topcard.table.protocol.lessons import MOST_ERASED, MOST_ON_ROSTER
from topcard.table.protocol.terms import AtRoster, Player, Ticket
from topcard.table.refusals import DamagedError, ForbiddenError, LimitError
from topcard.table.store import Store, decoded, encoded

FORMAT = 1
ROSTERS = "roster/"
MOST_HANDED_IN = 10_000
"""Answers of one player, beyond which no more are taken in."""
_FACTS = (answers_of, album_of, seats_of)
_DAY = 24 * 60 * 60


class Roster(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str
    key_hash: str
    players: tuple[Player, ...] = ()
    erased: tuple[str, ...] = ()
    """Ids, so that an old link or an open page cannot bring a child back."""
    used_at: float = 0

    def player(self, id: str) -> Player | None:
        return next((player for player in self.players if player.id == id), None)


class Rosters:
    """Changes take turns, and reach any learner who is at a table just then."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._turn = asyncio.Lock()
        self._learners: WeakValueDictionary[Member, Learner] = WeakValueDictionary()

    async def find(self, id: str) -> Roster | None:
        """Whoever calls this must have checked the right to see it."""
        text = await self._store.get(key_of(id))
        return None if text is None else decoded(text, Roster, Message("lessons-damaged"))

    async def open(self, at: AtRoster) -> Roster:
        return _unlocked(await self.find(at.roster), at)

    async def keep(
        self, at: AtRoster, players: Sequence[Player] = (), erase: Collection[str] = ()
    ) -> Roster:
        """Add or change `players`, and erase others with their facts. A new id makes a roster."""
        async with self._turn:
            before = await self.find(at.roster) or Roster(id=at.roster, key_hash=hash_of(at.key))
            roster = _changed(_unlocked(before, at), players, erase)
            gone = [player.id for player in before.players if player.id in erase]
            if roster != before or time() - before.used_at > _DAY:
                erasures = {each(roster.id, id): None for id in gone for each in _FACTS}
                await self._write_without(roster.id, gone, entry_of(roster) | erasures)
            for player in roster.players:
                if learner := self._learners.get(Member(roster.id, player.id)):
                    learner.level = player.level
            return roster

    async def admit(self, ticket: Ticket | None) -> Member | None:
        """Whom the seat with this ticket plays for. A damaged roster stops nobody playing."""
        if ticket:
            with suppress(DamagedError):
                if (await self.keep(ticket, [ticket.player])).player(ticket.player.id):
                    return Member(ticket.roster, ticket.player.id)
        return None

    async def erase(self, id: str, also: dict[str, str | None] | None = None) -> None:
        """The whole roster, in one write with `also`."""
        async with self._turn:
            erasures = dict.fromkeys((key_of(id), *(each(id) for each in _FACTS)))
            seated = [member.player for member in self._learners if member.roster == id]
            await self._write_without(id, seated, erasures | (also or {}))

    async def learner(self, member: Member) -> Learner:
        """The same one for every table where this player sits."""
        async with self._turn:
            if learner := self._learners.get(member):
                return learner
            try:
                roster = await self.find(member.roster)
                if not (roster and (player := roster.player(member.player))):
                    return Learner()
                answers = await self.answers(roster.id, [player])
            except DamagedError:
                # The game can go on without it.
                return Learner()
            album = await self._store.under(album_of(roster.id, player.id))
            learner = self._learners[member] = Learner(member, player.level, answers, album)
            return learner

    def doubt(self, learners: Iterable[Learner]) -> None:
        """These may know of facts that were never saved, so are read anew when next wanted."""
        for learner in learners:
            if learner.member:
                self._learners.pop(learner.member, None)

    async def answers(self, roster: str, players: Iterable[Player]) -> list[Answered]:
        """Each player's in order of time. Tables get a turn between one player and the next."""
        answers = []
        for player in players:
            found = await self._store.under(answers_of(roster, player.id))
            answers += _each_decoded(found.values(), Answered)
        return answers

    async def album(self, roster: str, player: str) -> list[Keepsake]:
        return _each_decoded((await self._store.under(album_of(roster, player))).values(), Keepsake)

    async def games(self, roster: str, player: str) -> dict[tuple[str, int], str]:
        """The name that they had wherever they sat, by the table's code and the game's number."""
        prefix, names = seats_of(roster, player), {}
        for key, text in (await self._store.under(prefix)).items():
            with suppress(DamagedError, ValueError):
                code, number = key.removeprefix(prefix).split("/")
                names[code, int(number)] = decoded(text, str)
        return names

    async def take_in(self, at: AtRoster, answers: Sequence[Answered]) -> tuple[int, int]:
        """How many of `answers` were new, and how many were of nobody on the roster."""
        async with self._turn:
            roster = await self.open(at)
            listed = {player.id for player in roster.players}
            ours = {each.key(roster.id): each for each in answers if each.player in listed}
            for player, count in Counter(each.player for each in ours.values()).items():
                kept = await self._store.under(answers_of(roster.id, player))
                new = count - sum(ours.pop(key, None) is not None for key in kept)
                if new and len(kept) + new > MOST_HANDED_IN:
                    raise LimitError(Message("lessons-too-many-kept", most=MOST_HANDED_IN))
            entries = {key: encoded(each) for key, each in ours.items()}
            await self._store.write(entries | entry_of(roster))
            return len(ours), sum(each.player not in listed for each in answers)

    async def _write_without(
        self, roster: str, players: Iterable[str], changes: dict[str, str | None]
    ) -> None:
        """Those of `players` who are at a table play on, and nothing more is kept of them."""
        members = (Member(roster, id) for id in players)
        seated = {member: found for member in members if (found := self._learners.get(member))}
        for learner in seated.values():
            learner.member = None
        try:
            await self._store.write(changes)
        except BaseException:
            for member, learner in seated.items():
                learner.member = member
            raise
        for member in seated:
            self._learners.pop(member, None)


def key_of(id: str) -> str:
    # The slash keeps one id from being the start of another.
    return f"{ROSTERS}{id}/"


def entry_of(roster: Roster) -> dict[str, str | None]:
    return {key_of(roster.id): encoded(replace(roster, used_at=time()))}


def _unlocked(roster: Roster | None, at: AtRoster) -> Roster:
    if not roster or roster.key_hash != hash_of(at.key):
        raise ForbiddenError(Message("lessons-wrong-key"))
    return roster


def _changed(roster: Roster, players: Sequence[Player], erase: Collection[str]) -> Roster:
    erased = tuple(dict.fromkeys((*roster.erased, *erase)))[-MOST_ERASED:]
    given = (replace(player, name=tidy(player.name)) for player in players)
    by_id = {player.id: player for player in (*roster.players, *given)}
    kept = tuple(player for player in by_id.values() if player.id not in erased)
    if len(kept) > MOST_ON_ROSTER:
        raise LimitError(Message("lessons-too-many", most=MOST_ON_ROSTER))
    return replace(roster, players=kept, erased=erased)


def _each_decoded(texts: Iterable[str], kind: Any) -> list[Any]:
    """One damaged fact does not take a year's others with it."""
    decode, facts = msgspec.json.Decoder(kind).decode, []
    for text in texts:
        try:
            facts.append(decode(text))
        except ValueError:
            continue
    return facts
