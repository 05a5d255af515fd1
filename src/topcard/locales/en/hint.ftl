### Why the computer would make the move that a hint points at. Written for a child of ten.

hint-no-choice = There is only one thing to do here.
hint-war = A War is worth many cards, so play the strongest card you can.
hint-close-finish = The game is close and nearly over. Play your best card now.
hint-only-a-war = It is the last round, and a small pot will hardly count. Keep your best in case of a War.
hint-wild = A Wild beats everything now, but counts for nothing in a War. Use it.
hint-save-power = Keep your best card of the Suit of Power for a War, when far more is at stake.
hint-save-high = Let your weakest card go, and save the high ones for a War.
hint-save-best = Try your second-best card, and save the best for a War.

hint-best-pair = Play your two best cards together.
hint-wild-pair = A pair with a Wild beats any total, so let it carry your weakest card.
hint-power-pair = One card of the Suit of Power is enough. Pair it with your weakest, and keep the other.
hint-weak-pair = Even your best pair will probably lose. Play the two weakest, and save the best.

hint-swap = Swap with whoever has the most cards. They may have been winning with good ones.
hint-pass = Nobody you can swap with has more cards than you, so keep your own.
hint-dump-for-better = The best cards get held in hands, so the stockpile is likely to be better than your deck.
hint-dump-for-luck = You are not ahead, so try your luck with new cards.
hint-keep = You are ahead, so keep the cards that you have.
