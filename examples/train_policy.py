"""Train a linear policy for Five Hundred by REINFORCE, and enter it in the arena.

It needs the `pettingzoo` extra. Seconds are enough to learn not to bid like `random`.
"""

import numpy as np

import kortbord
from kortbord.pettingzoo import env

EPISODES = 150
STEP = 0.0005


class LinearPolicy:
    def __init__(self, codec, inputs):
        self.codec = codec
        self.weights = np.zeros((len(codec.actions), inputs))

    def chances(self, seen):
        ratings = np.where(seen["action_mask"], self.weights @ flags(seen), -np.inf)
        odds = np.exp(ratings - ratings.max())
        return odds / odds.sum()

    def choose(self, view):
        return self.codec.choose(view, lambda seen: self.chances(seen).argmax())


def flags(seen):
    return seen["observation"] > 0


def train(table, rng):
    policy = LinearPolicy(table.codec, table.observation_space("player_0")["observation"].shape[0])
    rewards = [0.0]
    for episode in range(EPISODES):
        table.reset(seed=episode)
        gradient = np.zeros_like(policy.weights)
        seen, reward, is_over, _, _ = table.last()
        while not is_over:
            chances = policy.chances(seen)
            action = rng.choice(len(chances), p=chances)
            gradient -= np.outer(chances, flags(seen))
            gradient[action] += flags(seen)
            table.step(action)
            seen, reward, is_over, _, _ = table.last()
        policy.weights += STEP * (reward - np.mean(rewards)) * gradient
        rewards.append(reward)
    return policy


if __name__ == "__main__":
    table = env("five-hundred", players=3, opponents="random", relative=True)
    policy = train(table, np.random.default_rng(1))
    report = kortbord.arena("five-hundred", [policy, "random", "random"], 20, seed=1)
    lead = report["bots"][0]["lead"]
    print("{mean:+.1f} points a deal ({low:+.1f} to {high:+.1f})".format(**lead))
