card-suit-hearts = hearts
card-suit-spades = spades
card-suit-diamonds = diamonds
card-suit-clubs = clubs
card-suit-rainbows = rainbows
card-suit-shields = shields
card-suit-stars = stars
card-suit-crowns = crowns

card-rank-J = Jack
card-rank-Q = Queen
card-rank-K = King
card-rank-A = Ace
card-rank-W = Wild

card-icon-swap = Swap
card-icon-skip = Skip
card-icon-dump = Dump

# For a screen reader. $card is the card's title, and $pay how many cards it asks for.
card-paying = { $card }, pay { $pay }
card-question = a picture card
card-back = a face-down card
