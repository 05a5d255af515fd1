"""A game as a page is shown it: the beats that it animates, and the scene that they leave."""
