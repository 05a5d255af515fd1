"""The cards in the middle of the table, drawn for each game."""

from __future__ import annotations

from rich.text import Text

from topcard.core.view import Seen
from topcard.decks.text import printable
from topcard.terminal import faces
from topcard.terminal.faces import Block, beside, covered, fitted
from topcard.terminal.tabletop import Tabletop
from topcard.terminal.text import counted

NARROWEST = 6


def centre(tabletop: Tabletop, width: int) -> Block:
    """Cards, then one line about them."""
    if tabletop.rules.game == "vowels" and not tabletop.drawn:
        return [fitted(line, width) for line in (*_pile(tabletop, width), _pile_caption(tabletop))]
    sides = tabletop.position.sides
    room = width // len(sides)
    columns = [[fitted(line, room) for line in _place(tabletop, side, room - 1)] for side in sides]
    return [fitted(line, width) for line in beside(columns)]


def _pile(tabletop: Tabletop, width: int) -> Block:
    cards = [seen.card for seen in tabletop.centre if seen.card]
    if payment := tabletop.payment:
        size = max(min(faces.WIDEST, (width - 2) // (payment.pay + 1)), NARROWEST)
        vowel, *paid = cards[-payment.paid - 1 :]
        places = [faces.face(card, size) for card in paid]
        places += [faces.slot(str(done + 1), size) for done in range(payment.paid, payment.pay)]
        return beside([faces.face(vowel, size, winning=bool(tabletop.decided)), beside(places)], 2)
    if not cards:
        return faces.slot("pile", faces.WIDEST)
    return beside(faces.face(card, faces.WIDEST) for card in cards[-(width // faces.WIDEST) :])


def _pile_caption(tabletop: Tabletop) -> Text:
    if not tabletop.centre:
        return Text()
    top = tabletop.centre[-1].card
    caption = Text(f"“{printable(top.saying)}”   " if top and top.saying else "", "italic")
    return Text.assemble(caption, (f"pile: {counted(len(tabletop.centre))}", "dim"))


def _place(tabletop: Tabletop, side: int, room: int) -> Block:
    """What one side laid last, over a line with the cards that it showed before."""
    if card := tabletop.drawn.get(side):
        return [*faces.face(card, min(room, faces.WIDEST)), Text("for the deal", "dim")]
    if not tabletop.centre:
        return [*faces.back(min(room, faces.WIDEST)), Text()]
    round_shown = tabletop.centre[-1].round
    laid = [seen for seen in tabletop.centre if (seen.side, seen.round) == (side, round_shown)]
    latest = [seen for seen in laid if seen.step == laid[-1].step]
    earlier = [faces.index(seen.card) for seen in laid if seen.card and seen not in latest]
    winning = bool(tabletop.decided and tabletop.decided.winner == side)
    cards = _laid_together(latest, room, winning) if latest else [Text()] * faces.HEIGHT
    return [*cards, Text(" ").join(earlier[-(room // 4) :])]


def _laid_together(laid: list[Seen], room: int, winning: bool) -> Block:
    """Cards that count are drawn whole; face-down cards and dead Wilds peep out beneath them."""
    counting = [seen.card for seen in laid if seen.card and seen.why != "dead"]
    under = [seen.card for seen in laid if not seen.card or seen.why == "dead"]
    edge = 2 if room >= faces.WIDEST + 2 * len(under) else 1
    under = under[-max((room - NARROWEST) // edge, 1) :]
    size = max(min(faces.WIDEST, (room - edge * len(under)) // max(len(counting), 1)), NARROWEST)
    edges = [covered(faces.face(card, size) if card else faces.back(size), edge) for card in under]
    return beside([*edges, *(faces.face(card, size, winning=winning) for card in counting)])
