"""How well a child grasps one sound, by a rule that a teacher can check on her fingers.

The report and the choice of questions both go by it. tests/lessons/test_term.py holds it to what
it must find, and must not.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from topcard.table.lessons.facts import Answered
from topcard.table.protocol.lessons import Grasp
from topcard.table.protocol.terms import Level

RECENT = 12
"""Older answers stop counting, so a child who has learned a sound is not held to September."""
SHAKY_MISSES = 2
SHAKY_ONE_IN = 4
KNOWN_RUN = 3
# A guess at yes or no is right half the time, so it takes more of them to show anything.
KNOWN_RUN_YES_OR_NO = 5
# A weak sound is missed half the time, and a known one once in twenty.
_DOUBT_FOR = {False: 0.5 / 0.05, True: 0.5 / 0.95}
# Within these, a dozen answers can always overturn the past.
_LEAST_DOUBT, _MOST_DOUBT = 0.003, 100


class Recent:
    """A child's latest answers on one sound."""

    __slots__ = ("answers", "doubt", "ever", "misses")

    def __init__(self) -> None:
        self.answers: deque[Answered] = deque(maxlen=RECENT)
        self.misses = 0
        self.ever = 0
        self.doubt = 1.0
        """How many times likelier all the answers are if the sound is weak than if it is known."""

    def add(self, answer: Answered) -> None:
        if len(self.answers) == RECENT:
            self.misses -= not self.answers[0].right
        self.answers.append(answer)
        self.misses += not answer.right
        self.ever += 1
        self.doubt = min(_MOST_DOUBT, max(_LEAST_DOUBT, self.doubt * _DOUBT_FOR[answer.right]))

    @property
    def rights(self) -> int:
        return len(self.answers) - self.misses

    @property
    def grasp(self) -> Grasp:
        if self.misses >= SHAKY_MISSES and self.misses * SHAKY_ONE_IN >= len(self.answers):
            return "shaky"
        run = KNOWN_RUN_YES_OR_NO if self.answers[-1].level == "vowel" else KNOWN_RUN
        return "known" if self.rights >= run + KNOWN_RUN * self.misses else "unsure"

    def mistakes(self) -> list[str]:
        """The other letters that it was taken for, the latest last."""
        return [
            answer.chosen
            for answer in self.answers
            if answer.level != "vowel" and answer.chosen != answer.sound
        ]


class History(dict[str, Recent]):
    """One child's answers in one language, by sound."""

    def __init__(self, answers: Iterable[Answered] = ()) -> None:
        self.turn = 0
        self.last_asked: dict[str, int] = {}
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answered) -> None:
        if answer.sound not in self:
            self[answer.sound] = Recent()
        self[answer.sound].add(answer)
        self.turn += 1
        self.last_asked[answer.sound] = self.turn


def tells_vowels(level: Level) -> bool:
    """Knowing that b is no vowel says nothing of knowing its sound, so the two are never pooled."""
    return level == "vowel"
