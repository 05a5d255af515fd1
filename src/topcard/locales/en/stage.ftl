## For screen readers

stage-play-by-play = Play by play
stage-cards-played = Cards played
stage-time-left = Time left
# $cards is "12 cards". $status is one of the stage-status messages.
stage-side =
    { $name }, { $cards }{ $leads ->
        [yes] , in the lead
       *[no] {""}
    }
stage-side-with-status = { $side }, { $status }
stage-team = { $team } ({ $members })
# $verb is what a press would do, such as "Turn a card".
stage-side-offered = { $verb }: { $side }
stage-pile-count = { $pile }: { $cards }

## On the table

stage-status-out = out
stage-status-skipped = skipped
stage-status-away = away
# Their cards flip automatically.
stage-status-auto = auto
stage-war-down = Down they go…
stage-war-up = Who takes them all?
stage-pile-bonus = Bonus
stage-pile-stock = Stock
# On a narrow bar.
stage-round = Round { $round }
stage-round-of = Round { $round }/{ $limit }
stage-last-round = Last round
stage-power = Power: { $suit }
stage-power-in-full = Suit of Power: { $suit }

## Large news, in two or three words

stage-news-war =
    { $step ->
        [1] War!
        [2] Double War!
        [3] Triple War!
       *[other] War again!
    }
stage-news-power = Suit of Power
stage-news-icon = { $icon }!
stage-news-last-round = Last round!
stage-news-rescue = Rescue!
stage-news-comeback = Comeback!
stage-news-big-pile = { $count } cards!

## One line, the first time that something comes up

stage-tip-wild = A Wild beats every other card, but counts for nothing in a War.
stage-tip-war = This tie starts a War: play again, and the winner takes them all.
stage-tip-power = A card of the Suit of Power beats every other suit. Only a Wild is stronger.
stage-tip-swap = Swap: after this round, you may trade top cards with another player.
stage-tip-skip = Skip: the player on your left misses the next round.
stage-tip-dump = Dump: after this round, you may trade your top 3 cards for new ones.
# $language is a language's name, such as "Spanish".
stage-tip-no-voice = This device has no voice for { $language }, so that is not read aloud.

## The log

stage-log-title = What happened
stage-log-order = The latest round comes first.
stage-log-rules = Rules
stage-log-empty = Nothing yet.
stage-log-deal = The deal
stage-log-earlier = Earlier rounds
