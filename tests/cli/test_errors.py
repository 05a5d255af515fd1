"""Bad input exits 2 with one short line that names the cause and the mend, and changes nothing."""

from pathlib import Path

import pytest

SUITS_ONLY = "quick double actions hands teams power=stars down=0 pickup=table"

MISTAKES = [
    ("pley", "no command 'pley'", "play"),
    ("--lan", "command comes before its flags", "topcard serve --lan"),
    ("deck", "required: COMMAND", "topcard deck --help"),
    ("run", "required: GAME", "topcard run --help"),
    ("run chess", "no game 'chess'", "vowels, suits"),
    ("run suits --round 4", "'--round' is not understood", "did you mean --rounds"),
    ("run suits --rounds --json", "--rounds: expected one argument", "--help"),
    *(
        (f"run vowels --{flag}", f"--{flag.split('=')[0]} is a rule of suits", "Leave it out")
        for flag in SUITS_ONLY.split()
    ),
    ("run suits --copies 1", "--copies is a rule of vowels", "Leave it out"),
    ("play suits --rescue --rounds 5", "--rescue is a rule of vowels", "Leave it out"),
    ("run vowels --rescue", "needs a limit", "rounds or minutes"),
    ("run suits --quick --rounds 20", "Quick War is 15 rounds", "one or the other"),
    ("run suits --teams --players 3", "not 3", "4 to 6 players"),
    ("run vowels --players 1", "not 1", "from 2 to 6"),
    ("run vowels --players 7 --json", "not 7", "from 2 to 6"),
    ("run vowels --players two", "--players: 'two'", "whole number"),
    ("run vowels --copies 3", "not 3", "from 1 to 2"),
    ("run vowels --rounds 0", "round limit", "from 1 to"),
    ("run vowels --minutes nan", "time limit", "above 0"),
    ("run vowels --minutes 2,5", "--minutes: '2,5'", "such as 2.5"),
    ("run vowels --seed -1", "not -1", "from 0 to"),
    ("run vowels --pace 0", "pace", "0.001 to 600"),
    ("run suits --down 4", "face-down", "from 0 to 3"),
    ("run suits --pickup top", "no pickup order 'top'", "winner-first"),
    ("run suits --deck classic --power stars", "no suit 'stars'", "clubs or random"),
    ("run suits --bot clever", "no computer player 'clever'", "smart"),
    ("run suits --bot first,first,first", "named for 2 sides", "one for each side"),
    ("run suits --deck alphabet", "for the other game", "eight-suits, classic"),
    ("run suits --deck two.csv", "two.csv is a deck for vowels", "Choose another"),
    ("run vowels --deck ''", "no deck or file ''", "alphabet, classic"),
    ("run vowels --deck two.csv --players 3", "2 cards for 3 players", "Add cards"),
    ("deck show missing.csv --json", "no deck or file 'missing.csv'", "path of a deck file"),
    ("deck show bad.csv --json", "bad.csv: Row 3: the rank '1'", "Use 2 to 10"),
    ("deck export letters", "no deck or file 'letters'", "alphabet"),
    ("run vowels --deal a/b --players 3", "the deal has 2 stacks", "Leave --players out"),
    ("run vowels --deal a/b7", "Stack 2 has '7'", "Write cards like"),
    ("run vowels --deal missing.txt", "neither a file nor a deal", "Check the name"),
    ("run suits --teams --deal 2-stars/3-stars/4-stars", "not 3", "two stacks"),
    ("run vowels --deck two.csv --record two.csv", "overwrite the deck", "another name"),
    ("run vowels --record ''", "--record needs the name", "such as"),
    ("run vowels --record nowhere/game.jsonl", "game.jsonl", "Check the name"),
    ("run vowels --players 9 --record old.jsonl", "not 9", "from 2 to 6"),
    ("replay missing.jsonl", "missing.jsonl", "Check the name"),
    ("play vowels --people 7", "people", "from 0 to 6"),
    ("play vowels --names Ann,Ann", "must be different", "--names Ann,Ben"),
    ("play vowels --names A,B,C --players 2", "need 3 seats", "Leave --players out"),
]
FILES = {"two.csv": "letter\na\nb", "bad.csv": "suit,rank\nx,2\nx,1", "old.jsonl": "a saved game"}


@pytest.mark.parametrize(("line", "cause", "mend"), MISTAKES, ids=[each[0] for each in MISTAKES])
def test_a_mistake_is_explained(topcard, line, cause, mend):
    for name, text in FILES.items():
        Path(name).write_text(text)
    status, out, err = topcard(line)
    assert (status, out) == (2, "")
    (message,) = err.splitlines()
    assert message.startswith("topcard: ") and len(message) < 160
    assert cause in message and mend in message
    assert {path.name: path.read_text() for path in Path().iterdir()} == FILES


def test_a_message_cannot_steer_the_terminal(topcard):
    status, _, err = topcard("replay '\x1b[2Jgone\n.jsonl'")
    assert status == 2
    assert err.removesuffix("\n").isprintable()
