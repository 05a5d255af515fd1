"""One simulation, or several side by side, as a page that needs no other file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import cycle

from topcard.sim import wording
from topcard.sim.plots import COLOURS, plots
from topcard.sim.wording import Cells, Labelled


def page(all_labelled: Sequence[Labelled]) -> str:
    first = all_labelled[0].simulation
    count = len(all_labelled)
    subject = {1: "how long, how fair", 2: "two rule sets"}.get(count, f"{count} rule sets")
    title = f"{first.rules.title}: {subject}"
    setting = wording.shared_setting(first) if count > 1 else wording.setting(first)
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{escape(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>\n{files('topcard.sim').joinpath('report.css').read_text('utf-8')}</style>\n"
        f"<header><h1>{escape(title)}</h1><p>{escape(setting)}</p></header>\n"
        f"<main>\n{''.join(_sections(all_labelled))}</main>\n</html>\n"
    )


def _sections(all_labelled: Sequence[Labelled]) -> Iterator[str]:
    simulations = [each.simulation for each in all_labelled]
    first, compares = simulations[0], len(simulations) > 1
    letters = [
        f"{wording.letter(place)}: " if compares else "" for place in range(len(simulations))
    ]
    for letter, colour, each in zip(letters, cycle(COLOURS), all_labelled):
        yield (
            f'<section class="verdict{"" if compares else " wide"}" style="--colour: {colour}">'
            f"<h2>{letter}{escape(each.flags or wording.USUAL_RULES)}</h2>"
            f"<p>{escape(wording.headline(each.simulation))}</p>"
            f"{_note(wording.drama_note(each.simulation))}"
            f"{_note(wording.pace_note(each.simulation))}</section>\n"
        )
    if compares:
        table = _table(wording.rule_set_rows(simulations))
        yield _section(table + _note(wording.sample_note(simulations)), wide=True)
    if all(each.cards for each in simulations):
        for title, svg in plots(simulations):
            yield _section(f'<h2>{title}</h2><div role="img" aria-label="{title}">{svg}</div>')
    if len(simulations) == 2:
        table = _table(wording.comparison_rows(simulations))
        yield _section(table + _note(wording.INTERVAL_NOTE), wide=True)
    elif not compares:
        if first.cards:
            yield _section(_table(wording.length_rows(first)), wide=True)
            yield _section(_table(wording.win_rows(first)))
        yield _section(_table(wording.ending_rows(first)))
    for letter, each in zip(letters, all_labelled, strict=True):
        yield from _replays(letter, each)


def _replays(letter: str, labelled: Labelled) -> Iterator[str]:
    if (cards := labelled.simulation.cards) and labelled.longest_command:
        yield _section(
            f"<h2>{letter}The longest game laid {cards.max:,} cards</h2>"
            f"<pre>{escape(labelled.longest_command)}</pre>{_note(wording.OPENING_A_RECORD)}",
            wide=True,
        )
    if labelled.endless_commands:
        commands = "".join(f"<pre>{escape(each)}</pre>" for each in labelled.endless_commands)
        yield _section(f"<h2>{letter}Endless games</h2>{commands}", wide=True)


def _section(content: str, *, wide: bool = False) -> str:
    return f'<section class="{"wide" if wide else ""}" tabindex="0">{content}</section>\n'


def _note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>'


def _table(rows: Sequence[Cells]) -> str:
    header, *body = ([escape(cell) for cell in row] for row in rows)
    head = "".join(f"<th>{cell}</th>" for cell in header)
    lines = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
        for name, *cells in body
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{lines}</tbody></table>"
