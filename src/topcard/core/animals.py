"""The pictures that players go by."""

from typing import Literal, get_args

# Enough for each child of a class to have their own.
Animal = Literal[
    "fox", "owl", "frog", "panda", "lion", "rabbit", "turtle", "penguin", "monkey", "unicorn",
    "koala", "whale", "bat", "bear", "bee", "butterfly", "cat", "chick", "cow", "crab",
    "dog", "dolphin", "duck", "elephant", "fish", "giraffe", "goat", "hen", "horse", "mouse",
    "octopus", "otter", "pig", "shark", "sheep", "snail", "snake", "tiger", "zebra", "ant",
]  # fmt: skip
ANIMALS: tuple[Animal, ...] = get_args(Animal)
