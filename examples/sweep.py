"""Which round limit makes War of the Suits last a quarter of an hour?

Simulates a grid of rules into a pandas table, and plots it. It needs pandas and topcard[sim].

    python examples/sweep.py [GAMES]
"""

import sys

import pandas as pd

import topcard

TARGET_MINUTES = 15


def sweep(games: int) -> pd.DataFrame:
    rows = []
    for players in (2, 4, 6):
        for rounds in range(60, 241, 30):
            rules = topcard.WarOfTheSuits(players=players, rounds=rounds)
            figures = topcard.simulate(rules, games, seed=1)
            assert figures.minutes, "Every game with a limit has a length."
            rows.append({"players": players, "rounds": rounds, "minutes": figures.minutes.mean})
    return pd.DataFrame(rows)


def main(games: int = 10_000) -> None:
    minutes = sweep(games).pivot(index="rounds", columns="players", values="minutes")
    print(minutes.round(1))
    for players, rounds in (minutes - TARGET_MINUTES).abs().idxmin().items():
        print(f"For {players} players, {rounds} rounds come nearest to {TARGET_MINUTES} minutes.")

    plot = minutes.plot(marker="o", xlabel="round limit", ylabel="mean minutes")
    plot.axhline(TARGET_MINUTES, color="grey", linestyle="dashed")
    plot.figure.savefig("sweep.png")
    print("The plot is in sweep.png.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
