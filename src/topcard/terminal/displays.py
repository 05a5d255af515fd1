"""Two ways to show a game: drawn on the whole screen, or as scrolling lines."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from rich.align import Align
from rich.live import Live
from rich.text import Text

from topcard.core.prompts import Step
from topcard.decks.text import printable
from topcard.terminal.board import board, fits, key_name
from topcard.terminal.console import Terminal
from topcard.terminal.scene import Question, Scene
from topcard.terminal.text import write_lines
from topcard.terminal.transcript import Story, standings


class Display(Protocol):
    def tell(self, scene: Scene, step: Step) -> None:
        """Something has happened."""

    def show(self, scene: Scene, question: Question, clock: str) -> None:
        """The game is waiting. This is called again and again until it goes on."""


@contextmanager
def display(sides: int, *, plain: bool) -> Iterator[Display]:
    terminal = Terminal()
    if plain or not (terminal.can_draw and fits(sides, *terminal.size)):
        yield _Scrolling()
        return
    live = Live(console=terminal, screen=True, auto_refresh=False)
    drawn = _Drawn(live)
    try:
        with live:
            yield drawn
    finally:
        drawn.leave_the_result()


class _Drawn:
    def __init__(self, live: Live) -> None:
        self._live = live
        self._scene: Scene | None = None
        self._showing: object = None

    def tell(self, scene: Scene, step: Step) -> None:
        self._scene, self._showing = scene, None

    def show(self, scene: Scene, question: Question, clock: str) -> None:
        size = self._live.console.size
        if self._showing != (question, clock, size):
            self._showing = (question, clock, size)
            lines = Text("\n", no_wrap=True).join(board(scene, question, clock, *size))
            self._live.update(Align.center(lines), refresh=True)

    def leave_the_result(self) -> None:
        """The drawn table vanishes on leaving, so its last words are written again."""
        if (scene := self._scene) and (result := scene.position.result):
            headline = printable(scene.narrator.headline(result))
            write_lines([headline, *standings(scene.header, scene.position)])


class _Scrolling:
    """For screen readers, pipes and consoles that cannot draw."""

    def __init__(self) -> None:
        self._story: Story | None = None
        self._scene: Scene | None = None
        self._asked: Question | None = None

    def tell(self, scene: Scene, step: Step) -> None:
        if self._story is None or scene is not self._scene:
            self._scene, self._story = scene, Story(scene.header)
            write_lines(self._story.opening())
        showed_hand = self._asked and any(each.card for each in self._asked.options.values())
        if showed_hand and scene.has_secrets and sys.stdout.isatty():
            # Scroll it out of sight.
            write_lines([""] * Terminal().height)
        write_lines(self._story.lines(step))
        self._asked = None

    def show(self, scene: Scene, question: Question, clock: str) -> None:
        if question != self._asked and question.waits:
            keys = (f"{key_name(key)}: {each.label}" for key, each in question.offered.items())
            left = f" {clock}." if clock else ""
            write_lines([printable(f"> {question.text} ({'; '.join(keys)}){left}")])
        self._asked = question
        sys.stdout.flush()
