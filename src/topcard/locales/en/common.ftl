# The locale whose way of joining lists this language uses.
common-lists = en-GB
common-fault = { $detail }

common-game-vowels = Vowel War
common-game-suits = War of the Suits
common-team-1 = Team Sun
common-team-2 = Team Moon

common-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
common-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
common-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
