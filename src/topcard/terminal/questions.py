"""The game's prompts, put to people."""

from __future__ import annotations

from collections.abc import Sequence

from topcard.core.cards import Card
from topcard.core.game import Game
from topcard.core.prompts import Move, Prompt
from topcard.locales.english import listed
from topcard.narrate import card_title
from topcard.terminal.scene import Option, Question, Scene
from topcard.terminal.text import counted

SPACE = " "
HAND_OVER_KEYS = "hjk"


def flip_question(scene: Scene, prompts: Sequence[Prompt]) -> Question:
    """One key flips for everyone who is asked, since all their cards turn together."""
    sides = tuple(prompt.side for prompt in prompts)
    who = listed(map(scene.player_name, sides)) if len(sides) <= 3 else "Everyone"
    position = scene.position
    if payment := position.payment:
        what = f"pay card {payment.paid + 1} of {payment.pay}"
    elif position.at_war:
        what = "fight the War"
    elif scene.rules.game == "vowels":
        what = "turn a card"
    else:
        what = "show two cards" if scene.header.rules["double"] else "show a card"
    return Question(f"{who}, {what}!", {SPACE: Option("flip")}, sides)


def cover_question(scene: Scene, side: int) -> Question:
    return Question(
        f"Pass the keyboard to {scene.player_name(side)}. No peeking!",
        {SPACE: Option("see your hand")},
        (side,),
        covered=len(scene.position.hands[side]),
    )


def choice_question(scene: Scene, game: Game, prompt: Prompt) -> Question:
    side = prompt.side
    if prompt.ask == "play":
        what, options = _play(scene, game, prompt)
    elif prompt.ask == "swap":
        what = "swap top cards with someone?"
        options = {
            str(move.target or 0): Option(
                str(scene.narrator.name(move.target)) if move.target else "pass", move
            )
            for move in prompt.moves
        }
    else:
        what = "dump your top cards, and take new ones from the stockpile?"
        options = {str(key): Option(move.action, move) for key, move in enumerate(prompt.moves, 1)}
    teammates = [seat for seat in game.rules.sides[side - 1] if seat != game.position.players[side]]
    for key, seat in zip(HAND_OVER_KEYS, teammates, strict=False):
        options[key] = Option(f"hand to {scene.seat_name(seat)}", Move(side, "hand-over", seat))
    return Question(f"{scene.player_name(side)}, {what}", options, (side,))


def _play(scene: Scene, game: Game, prompt: Prompt) -> tuple[str, dict[str, Option]]:
    """The whole hand is shown; a card that cannot be played now has no move."""
    view = game.view(prompt.side)
    moves = {move.target: move for move in prompt.moves}
    options = {
        str(place + 1): Option(_label(card), moves.get(place), card)
        for place, card in enumerate(map(scene.as_shown, view.hand))
    }
    if view.at_war:
        return "choose a card for the War.", options
    if game.waiting_moves(prompt.side):
        return "choose one more.", options
    return f"choose {counted(prompt.picks) if prompt.picks > 1 else 'a card'}.", options


def _label(card: Card) -> str:
    return str(card_title(card)) + (f", with {card.icon.title()}" if card.icon else "")
