"""A computer player of one's own, against each built-in level.

It plays on the rules engine, on every core.

    python examples/own_bot.py [GAMES]
"""

import sys

import topcard

HIGH = 11


def thrifty(view: topcard.View, prompt: topcard.Prompt, chance) -> topcard.Move:
    """Keep the best court card or Ace for a War, and otherwise play to win."""
    if prompt.ask != "play":
        return chance.pick(prompt.moves)

    def worth(move: topcard.Move) -> int:
        card = view.hand[move.target]
        return 15 if card.is_wild else card.value

    *_, second, best = sorted(prompt.moves, key=worth)
    worth_keeping = HIGH <= worth(best) < 15 and view.round != view.round_limit
    return second if worth_keeping and not view.at_war else best


def main(games: int = 2000) -> None:
    rules = topcard.WarOfTheSuits(hands=True, rounds=20)
    for rival in ("random", "casual", "smart"):
        figures = topcard.simulate(rules, games, bots=[thrifty, rival], seed=1)
        share, (low, high) = figures.win_share[0], figures.win_interval[0]
        print(f"Against {rival}, thrifty wins {share:.1%} ({low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
