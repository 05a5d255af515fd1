"""Who needs which sound: a function of the players and their answers, and of nothing else."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from topcard.table.lessons.facts import Answered
from topcard.table.lessons.grasp import History, tells_vowels
from topcard.table.lessons.group import group_of
from topcard.table.lessons.syllabus import taught_in
from topcard.table.protocol.lessons import Cell, MixUp, Report, Row, Week
from topcard.table.protocol.terms import Player

LEAST_MIX_UPS = 3
"""Fewer could be slips of the finger."""

_DAY_MS = 86_400_000
_WEEK_MS = 7 * _DAY_MS
_FIRST_MONDAY_MS = 4 * _DAY_MS


def report_of(
    players: Sequence[Player], answers: Sequence[Answered], language: str = "", ahead_ms: int = 0
) -> Report:
    """Of one language, by default the last one played: j is not the same sound in them all.

    The reader's clock is `ahead_ms` of UTC, which decides where a week ends.
    """
    languages = sorted({answer.language for answer in answers})
    if language not in languages:
        language = max(answers).language if answers else "en"
    by_player = defaultdict(list)
    for answer in answers:
        if answer.language == language:
            by_player[answer.player].append(answer)
    rows = [_row(player, sorted(by_player[player.id]), ahead_ms) for player in players]
    met = {sound for row in rows for sound in row.cells}
    taught = taught_in(language)
    sounds = [sound for sound in taught if sound in met] + sorted(met.difference(taught))
    not_met = [sound for sound in taught if sound not in met]
    return Report(language, languages, sounds, not_met, rows, group_of(rows, sounds, language))


def _row(player: Player, answers: list[Answered], ahead_ms: int) -> Row:
    # A child who has just changed level keeps their row until they answer at the new one.
    vowels_only = tells_vowels(answers[-1].level if answers else player.level)
    counted = (answer for answer in answers if tells_vowels(answer.level) == vowels_only)
    history, weeks = History(), []
    for number, of_week in groupby(
        counted, key=lambda answer: (answer.time + ahead_ms - _FIRST_MONDAY_MS) // _WEEK_MS
    ):
        asked = right = 0
        for answer in of_week:
            history.add(answer)
            asked += 1
            right += answer.right
        grasps = Counter(recent.grasp for recent in history.values())
        monday = number * _WEEK_MS + _FIRST_MONDAY_MS
        weeks.append(Week(monday, asked, right, grasps["known"], grasps["shaky"]))
    cells = {
        sound: Cell(recent.grasp, recent.rights, len(recent.answers), recent.ever)
        for sound, recent in history.items()
    }
    return Row(player, vowels_only, cells, weeks, _mix_ups(history))


def _mix_ups(history: History) -> list[MixUp]:
    taken = Counter(
        (sound, chosen) for sound, recent in history.items() for chosen in recent.mistakes()
    )
    found = []
    for (sound, chosen), times in sorted(taken.items()):
        back = taken[chosen, sound]
        if (times, chosen) > (back, sound) and times + back >= LEAST_MIX_UPS:
            found.append(MixUp(sound, chosen, times, back))
    return sorted(found, key=lambda each: -each.times - each.times_back)
