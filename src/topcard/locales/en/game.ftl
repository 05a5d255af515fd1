### Rules that cannot be played, and moves that cannot be made.

# $has and $wants are "vowels" or "suits", the games' names in files.
game-wrong-deck = The deck { $deck } is for the game { $has }, not { $wants }. Choose a deck for { $title }.
game-rescue-needs-limit = With rescue nobody goes out, so the game needs a limit. Set rounds or minutes.
game-no-vowel = The deck { $deck } has no vowel, so nobody would ever pay. Add one.
game-too-few-cards =
    { $cards ->
        [one] There is { $cards } card
       *[other] There are { $cards } cards
    } for { $players } players, and each needs at least one. Add cards, or play with fewer players.
game-too-few-for-sides =
    { $stockpile ->
        [0] The deck's { $cards } cards leave too few for { $sides } sides.
       *[other] The deck's { $cards } cards leave too few for { $sides } sides after the stockpile of { $stockpile }.
    } Add cards, or play with fewer players.
game-quick-with-rounds = Quick War is { $quick } rounds, but the limit is { $rounds }. Choose one or the other.
game-too-few-for-teams = Team War needs 4 to 6 players, not { $players }.
game-bad-lineup = The lineup must put each of { $players } seats in team 1 or 2.
game-lone-team = Each team needs at least two players. Move someone across.

game-over = The game is over.
game-side = side { $side }
# $waiting is a list of game-side.
game-out-of-turn = It is not side { $side }'s turn: the game waits for { $waiting }.
# $move and $offered are moves as a program names them, such as "play 2".
game-not-on-offer = Side { $side } cannot { $move } now. It can: { $offered }.
game-not-a-teammate = Seat { $seat } is not a teammate who can take the move.
