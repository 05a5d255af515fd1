"""What `simulate` and `compare` share."""

from __future__ import annotations

import atexit
import gc
import os
import platform
import shlex
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from topcard.bots import bot_name
from topcard.cli import rule_flags
from topcard.cli.parser import Arguments, Parser, UsageError, whole_number
from topcard.sim.errors import SlowerWarning, how_to_install, missing_extra
from topcard.sim.figures import Found, Simulation
from topcard.sim.reach import has_kernels
from topcard.sim.running import simulate
from topcard.sim.wording import Labelled
from topcard.terminal.text import warn


def add_flags(parser: Parser) -> None:
    parser.add_argument(
        "--games", metavar="N", type=_games, required=True, help="how many, such as 5000 or 1e9"
    )
    rule_flags.add_game(parser)
    rule_flags.add_pace(parser)
    parser.add_argument(
        "--workers", metavar="N", type=whole_number, help="how many cores to use (default: all)"
    )
    parser.add_argument("--cluster", metavar="ADDRESS", help="play on this Dask scheduler")
    parser.add_argument("--json", action="store_true", help="print only the figures, as JSON")
    parser.add_argument("--report", metavar="FILE.html", help="write a page with plots")


def _games(text: str) -> int:
    digits, _, zeros = text.lower().partition("e")
    if digits.isdecimal() and zeros.isdecimal() and len(text) < 20 and len(zeros) < 3:
        return int(digits + "0" * int(zeros))
    return whole_number(text)


def check_outputs(arguments: Arguments, flags: Sequence[str]) -> None:
    """Refuse now what could not be written after a long run, or would overwrite something."""
    if arguments.report and not find_spec("matplotlib"):
        raise missing_extra("--report", "sim")
    deck = arguments.deck
    taken = {os.path.realpath(deck): "deck"} if deck and Path(deck).is_file() else {}
    for flag in flags:
        if (name := getattr(arguments, flag)) is None:
            continue
        path = Path(os.path.realpath(name))
        if not name or path.is_dir():
            raise UsageError(f"--{flag} needs the name of a file, not of a folder.")
        if not (
            path.parent.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK)
        ):
            raise UsageError(f"--{flag} cannot write {name}. Check the name and its folder.")
        if (other := taken.setdefault(str(path), flag)) != flag:
            raise UsageError(f"--{flag} and --{other} both name {name}. Choose another name.")


def run(arguments: Arguments, checkpoint: str | None = None) -> Simulation:
    from topcard.terminal.figures import progress_bar

    # Numba's many objects all stay in use. Searching them for garbage is a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    rules, pace = rule_flags.rules_from(arguments), rule_flags.pace_from(arguments)
    if arguments.cluster is None and not has_kernels():
        intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
        needs = " On an Intel Mac it needs Python 3.13 or earlier." if intel_mac else ""
        warn(f"The extra `sim` would make this far faster.{needs} {how_to_install('sim')}")
    with (
        warnings.catch_warnings(action="always", category=SlowerWarning),
        progress_bar(arguments.games) as progress,
    ):
        warnings.showwarning = lambda message, *_, **__: warn(str(message))
        return simulate(
            rules,
            arguments.games,
            bots=arguments.bot,
            seed=arguments.seed,
            pace=pace,
            workers=arguments.workers,
            checkpoint=checkpoint,
            cluster=arguments.cluster,
            progress=progress,
        )


def say_stopped(done: int, arguments: Arguments) -> None:
    # A kernel cannot be interrupted, so let a second Ctrl-C end the process outright.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    resume = " The same command resumes it." if arguments.checkpoint else ""
    warn(f"Stopped after {done:,} of {arguments.games:,} games.{resume}")


def labelled(simulation: Simulation) -> Labelled:
    rules, bots = simulation.rules, [bot_name(bot) for bot in simulation.bots]
    flags = rule_flags.flags_for(rules, simulation.pace)
    if set(bots) != {"smart"}:
        flags += ["--bot", ",".join(bots if len(set(bots)) > 1 else bots[:1])]

    def command(found: Found, record: str) -> str:
        # Vowel War has no chance after the deal. In suits the seed gives the deal too.
        start = ["--deal", found.deal] if rules.game == "vowels" else ["--seed", str(found.seed)]
        return shlex.join(["topcard", "run", rules.game, *flags, *start, "--record", record])

    return Labelled(
        simulation,
        shlex.join(flags),
        command(simulation.longest, "longest.jsonl") if simulation.longest else None,
        tuple(command(found, "endless.jsonl") for found in simulation.endless),
    )


def write_report(arguments: Arguments, all_labelled: Sequence[Labelled]) -> None:
    if arguments.report:
        from topcard.sim.report import page

        Path(arguments.report).write_text(page(all_labelled), "utf-8", errors="replace")
