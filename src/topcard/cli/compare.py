"""`topcard compare`: rule sets, side by side."""

from __future__ import annotations

import json

from topcard.bots import bots_for
from topcard.cli import rule_flags, simulating
from topcard.cli.parser import Arguments, Commands
from topcard.sim.spreadsheet import write_comparison


def register(commands: Commands) -> None:
    parser = commands.add("compare", "Simulate two or more rule sets, side by side.", _compare)
    parser.add_argument(
        "--against",
        metavar="FLAGS",
        action="append",
        required=True,
        help='the flags that another rule set adds or changes, in quotes: "--copies 1". '
        "Give it once for each",
    )
    simulating.add_flags(parser)
    parser.add_argument("--csv", metavar="FILE", help="write a row of figures for each rule set")


def _compare(arguments: Arguments) -> None:
    arguments.seed = rule_flags.seed_from(arguments)
    rule_sets = [arguments, *(rule_flags.with_flags(arguments, text) for text in arguments.against)]
    for each in rule_sets:  # A mistake in the last should not wait for the first to be played.
        bots_for(each.bot, len(rule_flags.rules_from(each).sides))
        rule_flags.pace_from(each)
        simulating.check_outputs(each, ("csv", "report"))

    played = [simulating.labelled(simulating.run(each)) for each in rule_sets]
    if arguments.json:
        first, *others = (each.simulation.summary() for each in played)
        rest = {"second": others[0]} if len(others) == 1 else {"others": others}
        print(json.dumps({"first": first, **rest}))
    else:
        from topcard.terminal.figures import show_comparison, show_rule_sets

        (show_comparison if len(played) == 2 else show_rule_sets)(played)
    if arguments.csv:
        write_comparison(arguments.csv, played)
    simulating.write_report(arguments, played)
