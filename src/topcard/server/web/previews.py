"""What the set-up screen asks before there is a table."""

from __future__ import annotations

import asyncio
from dataclasses import asdict
from typing import cast

from topcard.core.rules import Rules
from topcard.decks import files
from topcard.games.vowels import VowelWar
from topcard.server.display.beats import face_of
from topcard.server.play import rule_text
from topcard.server.play.choices import rules_for, whole_deck
from topcard.server.play.seating import seats_from
from topcard.server.protocol.replies import Forecast, Preview, UploadedDeck
from topcard.server.protocol.requests import Setup
from topcard.server.web.workers import Worker

FORECASTS_KEPT = 256


def uploaded_deck(data: bytes, name: str) -> UploadedDeck:
    deck = files.read_deck(data, name).deck
    return UploadedDeck(game=deck.game, name=deck.name, csv=files.deck_csv(deck))


def preview(setup: Setup) -> Preview:
    rules, whole = _rules(setup), whole_deck(setup.choice)
    return Preview(
        deck=rules.deck.name,
        cards=[face_of(card) for card in rules.deck.cards],
        copies=rules.decks if isinstance(rules, VowelWar) else 1,
        letters=[*whole.letters],
        suits=[*whole.suits],
        rules=rule_text.labels(setup.choice),
        sheet=rule_text.sheet(rules),
    )


class Forecasts:
    """Each set of rules is simulated once, however many pages ask."""

    def __init__(self, worker: Worker, effort: float) -> None:
        self._worker = worker
        self._effort = effort
        self._known: dict[Rules, asyncio.Task[Forecast]] = {}

    async def of(self, setup: Setup) -> Forecast:
        rules = _rules(setup)
        task = self._known.pop(rules, None) or asyncio.create_task(
            self._worker.run(_forecast, rules, self._effort)
        )
        self._known[rules] = task
        if len(self._known) > FORECASTS_KEPT:
            del self._known[next(iter(self._known))]
        try:
            return await asyncio.shield(task)
        except Exception:
            self._known.pop(rules, None)
            raise


def _rules(setup: Setup) -> Rules:
    return rules_for(setup.choice, seats_from(setup.seats))


def _forecast(rules: Rules, effort: float) -> Forecast:
    from topcard.sim.forecast import BUDGET, forecast

    return cast(Forecast, asdict(forecast(rules, effort * BUDGET)))
