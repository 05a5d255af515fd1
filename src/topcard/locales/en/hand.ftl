hand-yours = Your hand
hand-pass-to = Pass the screen to { $name }
hand-pass-to-player = Pass the screen to { $name } ({ $team })
hand-look-away = Others look away. Tap to see the hand.
hand-hint = Hint
hand-hinted = The computer would choose this.
hand-cover = Cover the hand
hand-tap-to-point = Tap a card to point at it.
# Under a teammate's picture: let them make this move.
hand-over = Hand over
hand-over-to = Hand the move to { $name }

## What a screen reader calls a card in the hand. $card is such as "the 4 of stars".

hand-card-held = In hand: { $card }
hand-card-play = Play { $card }
hand-card-unpick = Take back { $card }
hand-card-point = Point at { $card }
hand-card-unpoint = Stop pointing at { $card }
# Here $card is one of the five above, and $names are the teammates who point at it.
hand-pointed-at =
    { $count ->
        [0] { $card }
        [one] { $card }, { $names } points here
       *[other] { $card }, { $names } point here
    }
