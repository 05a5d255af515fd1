"""War of the Suits with hands, as a PettingZoo environment. It needs pettingzoo.

An action is a place in the hand. Sides that choose together take turns here, and none sees
another's choice before all are made. The winners share 1 at the end, and everyone else gets 0.

    python examples/pettingzoo_env.py
"""

import random
from typing import ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.test import api_test

import topcard

HAND, WILD = 3, 15


class SuitsEnv(AECEnv):
    metadata: ClassVar = {"name": "war_of_the_suits_v0", "render_modes": []}

    def __init__(self, players: int = 2, rounds: int = 20) -> None:
        super().__init__()
        self.rules = topcard.WarOfTheSuits(players=players, rounds=rounds, hands=True)
        self.possible_agents = [f"side_{side}" for side in range(1, players + 1)]
        self._seeds = random.Random()
        # The hand's values, the cards of each side from one's own, the round, and War or not.
        highest = [*[WILD] * HAND, *[len(self.rules.deck.cards)] * players, rounds, 1]
        self._observations = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.array(highest), dtype=np.int32),
                action_mask=spaces.Box(0, 1, (HAND,), dtype=np.int8),
            )
            for agent in self.possible_agents
        }
        self._actions = {agent: spaces.Discrete(HAND) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space:
        return self._observations[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self._actions[agent]

    def reset(self, seed: int | None = None, options: dict | None = None) -> None:
        if seed is not None:
            self._seeds.seed(seed)
        self.game = topcard.Game(self.rules, seed=self._seeds.getrandbits(53))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        side = self.possible_agents.index(agent) + 1
        view = self.game.view(side)
        hand = [WILD if card.is_wild else card.value for card in view.hand]
        hand += [0] * (HAND - len(hand))
        counts = view.counts[side - 1 :] + view.counts[: side - 1]
        offered = [
            move.target for each in self.game.prompts if each.side == side for move in each.moves
        ]
        return {
            "observation": np.array([*hand, *counts, view.round, bool(view.at_war)], np.int32),
            "action_mask": np.array([place in offered for place in range(HAND)], np.int8),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self.game.play(topcard.Move(self.game.prompts[0].side, "play", int(action)))
            self._play_on()

    def _play_on(self) -> None:
        """Make any blind flips, until an agent must choose or the game is over."""
        game = self.game
        while game.prompts and game.prompts[0].ask == "flip":
            game.play(game.prompts[0].moves[0])
        if game.result is None:
            self.agent_selection = self.possible_agents[game.prompts[0].side - 1]
            return
        for side in game.result.winners:
            self.rewards[self.possible_agents[side - 1]] = 1 / len(game.result.winners)
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


if __name__ == "__main__":
    api_test(SuitsEnv(), num_cycles=200)
