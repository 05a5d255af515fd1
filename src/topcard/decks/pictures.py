"""The names of the pictures that come with Topcard. Each is page/pictures/NAME.svg."""

_NAMES = """
    ant apple bear butterfly dolphin giraffe axe ball banana bat bed bee bell boat bone book box broom bus cake cap car cat chair
    cheese chick clock cloud coat coin corn cow crab crown cup dog door drum duck ear egg elephant
    eye fire fish flag foot fox frog goat hat hen horse hourglass house ice igloo jar jeans key
    kite koala leaf leg lemon lifebuoy lion log map milk monkey moon mouse net nose nut octopus
    otter owl ox panda party pen penguin phone pig pin pizza pointing-down pointing-up printer
    queen rabbit rain rat ring robot rocket school see-no-evil shark sheep shell ship shirt shoe
    sleeping snail snake socks sparkles spoon star sun swords tent thumbs-down thumbs-up tiger
    tooth train tree trophy truck turtle umbrella unicorn violin volcano watch watermelon web
    whale wheel worm yo-yo zebra
"""

PICTURES = frozenset(_NAMES.split())
