"""A position as a page may see it. It names only cards that are face up, or the page's own."""

from __future__ import annotations

from collections.abc import Collection

from msgspec.structs import replace

from topcard.core.events import Result
from topcard.core.position import Position
from topcard.core.record import Header
from topcard.core.view import view_of
from topcard.narrate import Narrator
from topcard.table.display.faces import faces_by_id
from topcard.table.protocol.scenes import CentreCard, Outcome, Scene, SideScene, SideState, Standing
from topcard.table.protocol.updates import GameUpdate, NameTag, SideInfo, StepUpdate


def game_update(
    header: Header, step: StepUpdate, *, number: int, round_limit: int | None, capitals: bool
) -> GameUpdate:
    deck, told = header.deck, Narrator(header)
    animals = [player.animal for player in header.players]
    return GameUpdate(
        number=number,
        game=deck.game,
        capitals=capitals,
        faces=faces_by_id(deck, icons=bool(header.rules.get("actions"))),
        players=[*map(NameTag, told.seat_names, animals)],
        sides=[*map(SideInfo, told.side_names, header.sides)],
        round_limit=round_limit,
        beats=step.beats,
        scene=step.scene,
    )


def scene_of(position: Position, narrator: Narrator) -> Scene:
    """The cards on the table as an onlooker sees them. Nobody is asked for a move."""
    result = position.result
    return Scene(
        position.round,
        [_side(position, side) for side in position.sides],
        [
            CentreCard(
                each.card.id if each.face_up else None, each.side, each.why, each.round, each.step
            )
            for each in position.centre
        ],
        prompts=[],
        bonus=len(position.bonus),
        stock=len(position.stock),
        power=position.power,
        payment=position.payment,
        at_war=position.at_war or None,
        last_round=position.time_called and not result,
        outcome=_outcome(position, result, narrator) if result else None,
    )


def with_hands(scene: Scene, position: Position, sides: Collection[int]) -> Scene:
    """A copy of an onlooker's scene, in which `sides` see their hands and can be told more."""
    own = replace(scene, sides=[*scene.sides], prompts=[])
    for side in sides:
        if scene.sides[side - 1].held:
            hand = [card.id for card in view_of(position, side, None).hand]
            own.sides[side - 1] = replace(scene.sides[side - 1], hand=hand)
    return own


def _side(position: Position, side: int) -> SideScene:
    state: SideState = "idle"
    if side in position.out:
        state = "out"
    elif side in position.sitting_out and not position.result:
        state = "sitting-out"
    stack, held = len(position.stacks[side]), len(position.hands[side])
    return SideScene(stack, held, position.players[side], state)


def _outcome(position: Position, result: Result, narrator: Narrator) -> Outcome:
    return Outcome(
        ended=result.ended,
        winners=result.winners,
        headline=narrator.headline(result),
        reason=narrator.ending(result),
        standings=_standings(position, result),
        rounds=result.rounds,
        cards=result.cards,
        wars=result.wars,
    )


def _standings(position: Position, result: Result) -> list[Standing]:
    """Winners, then by cards, then by how long a side lasted. Equals share a place."""
    merit = {
        side: (side in result.winners, cards, position.out.get(side, position.rounds + 1))
        for side, cards in enumerate(result.counts, start=1)
    }
    return [
        Standing(
            side=side,
            place=1 + sum(other > merit[side] for other in merit.values()),
            cards=result.counts[side - 1],
        )
        for side in sorted(merit, key=merit.__getitem__, reverse=True)
    ]
