"""The game's prompts, put to people."""

from __future__ import annotations

from collections.abc import Sequence

from topcard.core.cards import Card
from topcard.core.game import Game
from topcard.core.prompts import Move, Prompt
from topcard.locales.english import listed
from topcard.narrate import card_title
from topcard.terminal.tabletop import Item, Menu, Tabletop
from topcard.terminal.text import counted

SPACE = " "
HAND_OVER_KEYS = "hjk"


def flip_menu(tabletop: Tabletop, prompts: Sequence[Prompt]) -> Menu:
    """One key flips for everyone who is asked, since all their cards turn together."""
    sides = tuple(prompt.side for prompt in prompts)
    who = listed(map(tabletop.player_name, sides)) if len(sides) <= 3 else "Everyone"
    position = tabletop.position
    if payment := position.payment:
        what = f"pay card {payment.paid + 1} of {payment.pay}"
    elif position.at_war:
        what = "fight the War"
    elif tabletop.rules.game == "vowels":
        what = "turn a card"
    else:
        what = "show two cards" if tabletop.header.rules["double"] else "show a card"
    return Menu(f"{who}, {what}!", {SPACE: Item("flip")}, sides)


def cover_menu(tabletop: Tabletop, side: int) -> Menu:
    return Menu(
        f"Pass the keyboard to {tabletop.player_name(side)}. No peeking!",
        {SPACE: Item("see your hand")},
        (side,),
        covered=len(tabletop.position.hands[side]),
    )


def choice_menu(tabletop: Tabletop, game: Game, prompt: Prompt) -> Menu:
    side = prompt.side
    if prompt.ask == "play":
        what, items = _play(tabletop, game, prompt)
    elif prompt.ask == "swap":
        what = "swap top cards with someone?"
        items = {
            str(move.target or 0): Item(
                str(tabletop.narrator.name(move.target)) if move.target else "pass", move
            )
            for move in prompt.moves
        }
    else:
        what = "dump your top cards, and take new ones from the stockpile?"
        items = {str(key): Item(move.action, move) for key, move in enumerate(prompt.moves, 1)}
    teammates = [seat for seat in game.rules.sides[side - 1] if seat != game.position.players[side]]
    for key, seat in zip(HAND_OVER_KEYS, teammates, strict=False):
        items[key] = Item(f"hand to {tabletop.seat_name(seat)}", Move(side, "hand-over", seat))
    return Menu(f"{tabletop.player_name(side)}, {what}", items, (side,))


def _play(tabletop: Tabletop, game: Game, prompt: Prompt) -> tuple[str, dict[str, Item]]:
    """The whole hand is shown; a card that cannot be played now has no move."""
    view = game.view(prompt.side)
    moves = {move.target: move for move in prompt.moves}
    items = {
        str(place + 1): Item(_label(card), moves.get(place), card)
        for place, card in enumerate(map(tabletop.as_shown, view.hand))
    }
    if view.at_war:
        return "choose a card for the War.", items
    if game.waiting_moves(prompt.side):
        return "choose one more.", items
    return f"choose {counted(prompt.picks) if prompt.picks > 1 else 'a card'}.", items


def _label(card: Card) -> str:
    return str(card_title(card)) + (f", with {card.icon.title()}" if card.icon else "")
