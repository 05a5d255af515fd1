"""The deal that goes on for ever, and the search that builds such deals."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from topcard import VowelWar, read_deal
from topcard.sim.plan import stack_sizes

ENDLESS = "-----i--a------o--/------i-a--------/--o---e-u---e-u--"
SEARCH = Path(__file__).parents[2] / "tools/endless_deals.py"


def is_ordinary(text, rules):
    """Whether a shuffle of the pack could be dealt so."""
    stacks = read_deal(text, rules.deck).stacks
    pays = sorted(card.pay for stack in stacks for card in stack)
    return [*map(len, stacks)] == stack_sizes(rules) and pays == sorted(c.pay for c in rules.pack)


def test_an_ordinary_deal_to_three_players_never_ends(topcard):
    result = topcard(f"run vowels --deal {ENDLESS} --json").json
    assert is_ordinary(ENDLESS, VowelWar(players=3))
    assert (result["ended"], result["rounds"], result["cards"]) == ("loop", 35, 371)
    played_on = topcard(f"run vowels --deal {ENDLESS} --rounds 500 --json").json
    assert played_on["ended"] == "limit"


@pytest.mark.more
def test_the_search_builds_another(topcard):
    command = [sys.executable, SEARCH, "--players", "3", "--seed", "3", "--minutes", "10"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    (deal,) = re.findall(r" 0 cards from even: (\S+)", printed)
    assert is_ordinary(deal, VowelWar(players=3))
    assert topcard(f"run vowels --deal {deal} --json").json["ended"] == "loop"
