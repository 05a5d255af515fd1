"""The programs in examples/ run, and use only the public library."""

import ast
import re
import runpy
from pathlib import Path

import pytest
from pettingzoo.test import api_test, seed_test

import topcard

EXAMPLES = Path(__file__).parent.parent / "examples"


def example(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_only_public_names_are_used(path):
    source = ast.unparse(ast.parse(path.read_text("utf-8")))
    assert "from topcard" not in source
    assert set() < set(re.findall(r"topcard\.(\w+)", source)) <= set(topcard.__all__)


def test_the_sweep_finds_a_limit_and_plots_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    example("sweep")["main"](4)
    assert "For 2 players, 180 rounds come nearest" in capsys.readouterr().out
    assert Path("sweep.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.filterwarnings("ignore:The kernels do not know")
def test_the_own_bot_does_better_against_random_than_smart(capsys):
    example("own_bot")["main"](200)
    shares = dict(re.findall(r"Against (\w+), thrifty wins ([\d.]+)%", capsys.readouterr().out))
    assert float(shares["random"]) > max(60, float(shares["smart"]))


# PettingZoo exempts only its own card games from this advice about masked observations.
@pytest.mark.filterwarnings("ignore:Observation (is not|space for)", "ignore:Environment has not")
@pytest.mark.parametrize("players", [2, 6])
def test_the_environment_passes_pettingzoos_tests(players, capsys):
    environment = example("pettingzoo_env")["SuitsEnv"]
    api_test(environment(players, rounds=60), num_cycles=100)
    seed_test(lambda: environment(players), num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out
