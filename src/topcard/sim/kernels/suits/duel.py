"""A short cut through the commonest rounds: two sides turn a card each.

It keeps the game in registers and does not branch on who wins. It stops before any round that
needs more thought, or might be the last, and leaves that one to game.py.
"""

from __future__ import annotations

from topcard.games.suits.rules import MOST_DOWN
from topcard.sim.kernels.chance import COINS, toss_coins
from topcard.sim.kernels.compiler import Struct, called, inlined, unsigned
from topcard.sim.kernels.finishes import NEVER, Cutoffs, milliseconds
from topcard.sim.kernels.instructions import fit_vectors, select
from topcard.sim.kernels.suits.icons import use_icons
from topcard.sim.kernels.suits.pickup import pick_up
from topcard.sim.kernels.suits.table import (
    SHUFFLED,
    WILD,
    WINNER_FIRST,
    icon_of,
    in_deck,
    make_room,
    peek,
    strength_of,
)


@inlined
def sign_of(held: int, card: int, other: int) -> int:
    """The sign of a position: the size of one War Deck, its top card and another's."""
    return held << 32 | card << 16 | other


@called
def play_duel(table: Struct, cutoffs: Cutoffs, one: int, two: int) -> int:
    """Return the side that sits out the next round, as a set."""
    fit_vectors()
    one, two = one & 7, two & 7
    both, sitting_out = 1 << one | 1 << two, 0
    while not sitting_out:
        last = _last_safe_round(table, cutoffs)
        if table.rounds >= last:
            break
        if table.rounds >= table.tossed_until:
            _toss_coins(table)
            make_room(table, one)
            make_room(table, two)
        last = min(last, table.tossed_until)
        if table.pickup == SHUFFLED and not table.actions:
            _play_quiet_rounds(table, one, two, last, True)
        elif _play_quiet_rounds(table, one, two, last, False):
            table.chosen[:] = 0
            table.held[one], table.held[two] = in_deck(table, one), in_deck(table, two)
            sitting_out = use_icons(table, both, both)
            continue
        if table.rounds < last and not _play_war(table, cutoffs, one, two):
            break
    return sitting_out


@inlined
def _toss_coins(table: Struct) -> None:
    """A bit for each of the next rounds: whether a shuffle turns a pot of two cards over."""
    fit_vectors()
    first = table.rounds & -COINS
    coins = ~toss_coins(table.pickup_stream, first + 1) if table.pickup == SHUFFLED else 0
    table.coins, table.tossed_until = coins, first + COINS


@inlined
def _play_quiet_rounds(table: Struct, one: int, two: int, last: int, usual: bool) -> bool:
    """Play rounds with no tie, and say whether the last of them showed an icon.

    Under the `usual` rules there is no icon or loop to look out for.
    """
    rows, top, ahead = table.rows, table.top[one], table.top[two] - table.top[one]
    bottom, other_bottom = table.bottom[one], table.bottom[two]
    coins, end = table.coins >> (table.rounds & (COINS - 1)), top + last - table.rounds
    spare = unsigned(max(in_deck(table, one) + in_deck(table, two) - 3, 0))
    card, other, has_icon = rows[unsigned(top)], rows[unsigned(top + ahead)], False
    # One unsigned comparison says that each side has two cards or more.
    while top < end and unsigned(bottom - top - 2) < spare and not has_icon:
        wins, turned = card > other, coins & 1
        if usual:
            if card == other:
                break
        else:
            is_noted = sign_of(bottom - top, card, other) == table.noted_sign
            if is_noted | (strength_of(card) == strength_of(other)):
                break
            turned |= (table.pickup == WINNER_FIRST) & (not wins)
            table.opening[one, 0], table.opening[two, 0] = card, other
            has_icon = icon_of(card | other) != 0
        # Read before the writes, which a processor may otherwise wait for.
        following = rows[unsigned(top + 1)], rows[unsigned(top + ahead + 1)]
        place = select(wins, bottom, other_bottom)
        rows[unsigned(place + turned)], rows[unsigned(place + 1 - turned)] = card, other
        bottom, other_bottom = bottom + 2 * wins, other_bottom + 2 - 2 * wins
        top, coins, (card, other) = top + 1, coins >> 1, following
    played = top - table.top[one]
    table.top[one], table.top[two] = top, top + ahead
    table.bottom[one], table.bottom[two] = bottom, other_bottom
    table.rounds, table.laid = table.rounds + played, table.laid + 2 * played
    return has_icon


@inlined
def _play_war(table: Struct, cutoffs: Cutoffs, one: int, two: int) -> bool:
    """Play the next round, if it is a War of one step that leaves both sides with cards."""
    card, step = peek(table, one, 0), table.down + 1
    strength, other = strength_of(peek(table, one, step)), strength_of(peek(table, two, step))
    laid = table.laid + 2 + 2 * step
    if (
        (card != peek(table, two, 0))
        | (icon_of(card) != 0)
        | (min(in_deck(table, one), in_deck(table, two)) <= step + 1)
        | (strength == other)
        | (max(strength, other) == WILD)
        | (table.bonus_left > 0)
        | (sign_of(in_deck(table, one), card, card) == table.noted_sign)
        | (milliseconds(cutoffs, laid, table.rounds + 1) >= cutoffs.milliseconds)
    ):
        return False
    for side, opening, start in ((one, 0, 2), (two, 1, 2 + step)):
        table.pot[opening], table.laid_by[opening] = card, side
        for depth in range(MOST_DOWN + 1):
            table.pot[unsigned(start + depth)] = peek(table, side, depth + 1)
            table.laid_by[unsigned(start + depth)] = side
        table.top[side] += step + 1
    table.pot_size, table.laid = laid - table.laid, laid
    table.rounds, table.wars = table.rounds + 1, table.wars + 1
    pick_up(table, select(strength > other, one, two) & 7)
    return True


@inlined
def _last_safe_round(table: Struct, cutoffs: Cutoffs) -> int:
    """The last quiet round before a limit, or before the position is next noted."""
    last = min(cutoffs.rounds - 1, table.next_note)
    if cutoffs.milliseconds != NEVER:
        spare = cutoffs.milliseconds - 1 - milliseconds(cutoffs, table.laid, table.rounds)
        last = min(last, table.rounds + spare // milliseconds(cutoffs, 2, 1))
    return int(last)
