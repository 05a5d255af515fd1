"""Vowel War with any players, pack and options, a vowel at a time."""

from __future__ import annotations

from topcard.core.chance import Purpose
from topcard.games.vowels import RESCUE_CARDS
from topcard.sim.kernels import leads, loops
from topcard.sim.kernels.chance import below, stream_for
from topcard.sim.kernels.compiler import Array, Struct, called, inlined, kernel, signed, unsigned
from topcard.sim.kernels.finishes import (
    LAST_STANDING,
    LOOP,
    PLAYING,
    UNFINISHED,
    Cutoffs,
    ending_due,
    richest,
)
from topcard.sim.kernels.instructions import select
from topcard.sim.kernels.vowels import pairs
from topcard.sim.kernels.vowels.chains import (
    END,
    FIRST_VOWEL,
    PLAIN,
    close_ranks,
    next_with_cards,
    spread_out,
    stack_up,
    turn_plain,
    turn_vowel,
)
from topcard.sim.kernels.vowels.marks import WORD


@kernel
def play(
    table: Struct,
    cutoffs: Cutoffs,
    seed: int,
    finishes: Array,
    games: Array,
    queue: Struct,
    queue_pairs: bool,
) -> None:
    """Play the listed games, each with its own seed counted up from `seed`.

    With `queue_pairs`, a game is left for the lanes as soon as only two players are in.
    """
    for game in games:
        _deal(table, seed + game)
        finish = finishes[game]
        leader = play_dealt(table, cutoffs, finish, queue_pairs)
        queue.size[pairs.FOLLOWER, game] = pairs.NOT_QUEUED
        if finish.ended == PLAYING:
            queue_stack(table, leader, queue, pairs.LEADER, game)
            queue_stack(table, signed(table.left[leader]), queue, pairs.FOLLOWER, game)
            queue.cards[game], queue.rounds[game] = finish.cards, finish.rounds


@inlined
def _deal(table: Struct, seed: int) -> None:
    """Deal as a Plan does, by slipping each vowel in at random."""
    stream, plain = stream_for(seed, Purpose.DEAL.value), table.cards - table.vowels
    for vowel in range(table.vowels):
        place = below(plain + vowel + 1, stream, 0, vowel)
        for earlier in range(vowel):
            table.places[earlier] += table.places[earlier] >= place
        table.places[vowel] = place
    for place in range(table.cards):
        table.spread[place] = PLAIN
    for vowel in range(table.vowels):
        table.spread[table.places[vowel]] = FIRST_VOWEL + vowel
    start = 0
    for seat in range(table.players):
        stack_up(table, seat, start, start + table.dealt[seat])
        start += table.dealt[seat]


@called
def play_dealt(table: Struct, cutoffs: Cutoffs, finish: Struct, until_two: bool) -> int:
    """Return who would lead next."""
    cards = rounds = leader = finish.out_rounds = 0
    still_in = close_ranks(table)
    loops.begin(table, cutoffs.ending == UNFINISHED)
    ended = PLAYING
    while ended == PLAYING and not (until_two and still_in == 2):
        leader, pile, ran_out = _play_round(table, leader, still_in)
        cards, rounds = cards + pile, rounds + 1
        ended = ending_due(cutoffs, cards, rounds)
        if ran_out:
            if table.rescue:
                _rescue(table, leader)
            still_in = close_ranks(table)
            if still_in == 1:
                ended = LAST_STANDING
            elif still_in < table.players and ended == PLAYING and not finish.out_rounds:
                finish.out_cards, finish.out_rounds = cards, rounds
        if table.followed:
            leads.note(table, table.players, rounds, finish)
        sign = table.held[leader] << 32 | table.under[leader] << 16 | pile
        if loops.worth_a_look(table, rounds, sign) and loops.is_repeated(
            table, rounds, sign, _write_position(table, leader)
        ):
            ended = LOOP
    finish.cards, finish.rounds, finish.ended = cards, rounds, ended
    finish.winners = richest(table.held, table.players)
    return leader


@inlined
def _play_round(table: Struct, leader: int, still_in: int) -> tuple[int, int, bool]:
    """Return the taker, the size of the pile, and whether any stack was emptied on the way."""
    seat, pile, ran_out, has_vowel = _open(table, leader, still_in)
    opening, first, last = pile, END, END
    if has_vowel:
        first = last = turn_vowel(table, seat)
        pile += 1
        while True:
            ran_out |= table.held[seat] == 0
            payer = next_with_cards(table, seat) if ran_out else signed(table.left[seat])
            owed, plain = table.pay[last], table.under[payer]
            if payer == seat:
                table.under[last] = 0
                break
            if (plain >= owed) | (table.following[payer] == END):
                paid = table.under[last] = min(plain, owed)
                turn_plain(table, payer, paid)
                pile += paid
                ran_out |= table.held[payer] == 0
                break
            turn_plain(table, payer, plain)
            vowel = turn_vowel(table, payer)
            table.under[last], table.following[last] = plain, vowel
            seat, last, pile = payer, vowel, pile + plain + 1
    table.under[table.last[seat]] += opening
    table.held[seat] += pile
    if first != END:
        table.following[table.last[seat]], table.following[last] = first, END
        table.last[seat] = last
    return seat, pile, ran_out


@inlined
def _open(table: Struct, leader: int, still_in: int) -> tuple[int, int, bool, bool]:
    """Turn plain cards until a seat is about to turn a vowel, or is alone. Return that seat, the
    cards turned, whether any stack was emptied, and whether there is a vowel."""
    finder, laps, ahead, seat = leader, signed(table.under[leader]), 0, leader
    for turn in range(1, still_in):
        seat = table.left[unsigned(seat)]
        sooner = table.under[seat] < laps
        finder, ahead = select(sooner, seat, finder), select(sooner, turn, ahead)
        laps = min(laps, table.under[seat])
    if table.following[unsigned(finder)] == END:
        return _open_card_by_card(table, leader)
    ran_out, seat = False, leader
    for turn in range(still_in):
        turn_plain(table, unsigned(seat), laps + (turn < ahead))
        ran_out |= table.held[unsigned(seat)] == 0
        seat = table.left[unsigned(seat)]
    return finder, laps * still_in + ahead, ran_out, True


@called
def _open_card_by_card(table: Struct, seat: int) -> tuple[int, int, bool, bool]:
    turned = 0
    while table.under[seat]:
        turn_plain(table, seat, 1)
        turned += 1
        following = next_with_cards(table, seat)
        if following == seat:
            return seat, turned, True, False
        seat = following
    return seat, turned, True, True


@called
def _rescue(table: Struct, taker: int) -> None:
    for step in range(1, table.players):
        seat = (taker + step) % table.players
        if not table.held[seat]:
            giver = 0
            for other in range(table.players):
                giver = other if table.held[other] > table.held[giver] else giver
            held = spread_out(table, giver)
            kept = held - min(RESCUE_CARDS, held // 2)
            stack_up(table, giver, 0, kept)
            stack_up(table, seat, kept, held)


@called
def queue_stack(table: Struct, seat: int, queue: Struct, player: int, game: int) -> None:
    high = low = pays = vowels = 0
    place, vowel = signed(table.under[seat]), table.following[seat]
    while vowel != END:
        mark = 1 << (~place & (WORD - 1))
        high, low = high | select(place < WORD, mark, 0), low | select(place < WORD, 0, mark)
        vowels += 1
        pays |= table.pay[vowel] << (WORD - vowels * pairs.PAY_BITS)
        place, vowel = place + 1 + table.under[vowel], table.following[vowel]
    queue.marks[player, 0, game], queue.marks[player, 1, game] = high, low
    queue.pays[player, game] = pays
    queue.size[player, game] = place + vowels * pairs.ONE_VOWEL + (seat << pairs.SEAT_SHIFT)


@called
def _write_position(table: Struct, leader: int) -> int:
    table.position[0], size = leader, 1
    for seat in range(table.players):
        for place in range(spread_out(table, seat)):
            table.position[size + place] = table.pay[table.spread[place]]
        table.position[size + table.held[seat]] = -1
        size += table.held[seat] + 1
    return size
