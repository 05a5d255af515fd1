"""Practice, and what it shows of each child."""
