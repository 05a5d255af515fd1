## These four are needed before the catalogue has come. Keep each to one line of plain text.

# The language's own name for itself.
common-language = English
# "model" for a translation that no speaker has reviewed, and otherwise "speaker" or "none".
common-translator = none
common-not-loaded = The page did not load. Try again.
common-no-script = Topcard needs JavaScript. Turn it on, then load this page again.

##

# The locale whose way of joining lists this language uses.
common-lists = en-GB
# The built-in deck that Vowel War starts with on a page in this language.
common-deck = alphabet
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
