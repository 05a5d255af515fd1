"""`topcard run`: one game, played by computer players."""

from __future__ import annotations

import json
from itertools import chain

from topcard.bots import autoplay, bots_for
from topcard.cli import rule_flags
from topcard.cli.parser import Arguments, Commands
from topcard.cli.record_flag import add_record, record_from
from topcard.core.game import Game
from topcard.core.record import Header, Player
from topcard.decks.notation import load_deal
from topcard.terminal.record_files import recording
from topcard.terminal.text import write_lines
from topcard.terminal.transcript import Transcriber, summary


def register(commands: Commands) -> None:
    parser = commands.add("run", "Play one game automatically, and narrate it.", _run)
    rule_flags.add_game(parser)
    rule_flags.add_pace(parser)
    parser.add_argument(
        "--deal", metavar="TEXT_OR_FILE", help="start from these stacks, such as 'b a* t / c-e-'"
    )
    add_record(parser)
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")


def _run(arguments: Arguments) -> None:
    game = _game(arguments)
    sides = game.rules.sides
    bots = bots_for(arguments.bot, len(sides))
    seated = sorted((seat, bot) for seats, bot in zip(sides, bots, strict=True) for seat in seats)
    header = Header.of(game, [Player(f"Seat {seat}", bot=bot) for seat, bot in seated])
    transcriber = None if arguments.json else Transcriber(header)

    with recording(record_from(arguments), header) as save:
        if transcriber:
            write_lines(transcriber.opening())
        for step in chain([game.opening], autoplay(game, bots)):
            save(step)
            if transcriber:
                write_lines(transcriber.lines(step))
    if arguments.json:
        print(json.dumps(summary(header, game.position)))


def _game(arguments: Arguments) -> Game:
    if arguments.deal is None:
        deal, rules = None, rule_flags.rules_from(arguments)
    else:
        deck = rule_flags.deck_from(arguments)
        deal = load_deal(arguments.deal, deck)
        rules = rule_flags.rules_for_deal(arguments, deck, deal)
    seed, pace = rule_flags.seed_from(arguments), rule_flags.pace_from(arguments)
    return Game(rules, seed=seed, deal=deal, pace=pace)
