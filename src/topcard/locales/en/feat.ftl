## Something true and kind about each side, after a game. $name is a player or a team.

# $count is how many cards they gained, from their fewest until they were in the lead.
feat-highlight-comeback = { $name } made the best comeback, up { $count } cards into the lead!
feat-highlight-biggest-pile =
    { $name } won the biggest pile: { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }!
feat-highlight-most-wars = { $name } won the most Wars: { $count }!
feat-highlight-longest-run = { $name } won { $count } piles in a row!
feat-highlight-won-war =
    { $name } won { $count ->
        [one] a War
       *[other] { $count } Wars
    }!
feat-highlight-most-vowels = { $name } turned the most vowels: { $count }!
feat-highlight-rescuer = { $name } came to the rescue!
feat-highlight-led = { $name } had a turn in the lead!
feat-highlight-won-pile =
    { $name } won a pile of { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }!
feat-highlight-played =
    { $name } had a good try, and played { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }!
feat-highlight-came = { $name } came to play!

## Badges for War of the Suits, and how each is earned.

feat-badge-champion = Champion
feat-badge-champion-how = Win a game.
feat-badge-comeback = Comeback
feat-badge-comeback-how = Lose half your cards, then take the lead.
feat-badge-war-winner = War winner
feat-badge-war-winner-how = Win a War.
feat-badge-double-war = Double War
feat-badge-double-war-how = Win a War that was tied again.
feat-badge-giant-pile = Giant pile
feat-badge-giant-pile-how = Take 16 cards or more at once.
feat-badge-wild-win = Wild one
feat-badge-wild-win-how = Win a round with a Wild.
feat-badge-giant-killer = Ace catcher
feat-badge-giant-killer-how = Win an Ace from another player.
