"""Figures as CSV: one simulation's whole distribution, or a row for each of several."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from topcard.sim.figures import Simulation
from topcard.sim.wording import Labelled, letter


def write_distribution(path: str, simulation: Simulation) -> None:
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("measure", "value", "games"))
        for name, spread in simulation.spreads().items():
            for value, games in spread.distribution.items() if spread else ():
                writer.writerow((name, round(value, 6), games))
        writer.writerows(("ended", *each) for each in simulation.ended.items())


def write_comparison(path: str, all_labelled: Sequence[Labelled]) -> None:
    # A cell that began with a flag's dash would be taken for a formula.
    rows = [
        {"rules": f"{letter(place)} {each.flags}".strip(), **dict(_cells(each.simulation))}
        for place, each in enumerate(all_labelled)
    ]
    with Path(path).open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list({name: None for row in rows for name in row}))
        writer.writeheader()
        writer.writerows(rows)


def _cells(simulation: Simulation) -> Iterator[tuple[str, object]]:
    summary = simulation.summary()
    yield from ((name, summary[name]) for name in ("games", "seed", "shared_wins"))
    for group in (*simulation.spreads(), "drama", "ended"):
        yield from ((f"{group}_{name}", value) for name, value in (summary[group] or {}).items())
    yield from ((f"win_share_{side}", share) for side, share in enumerate(summary["win_share"], 1))
