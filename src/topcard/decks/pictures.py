"""The names of the pictures that come with Topcard. Each is page/pictures/NAME.svg."""

_NAMES = """
    ambulance ant apple axe ball banana bat bath bear bed bee bell bike boat bone book boot box
    broom bus butterfly cake cap car carrot cat chain chair cheese cherries chick clock cloud coat
    coin corn cow crab crown cup dice dinosaur dog dolphin door drum duck ear egg elephant envelope
    eye feather fire fish five flag flute foot fox frog giraffe girl goat grapes guitar hand hat
    hen horse hourglass house ice ice-cream igloo insect jar jeans juice kangaroo key king kite
    kiwi koala leaf leg lemon lifebuoy light lion log map milk monkey moon mouse nest net night
    nine ninja nose nut octopus orange otter owl ox pan panda parachute party pen penguin phone pig
    pin pizza plane pointing-down pointing-up printer queen question rabbit rain rat ring robot
    rock rocket rose sandwich school seal see-no-evil shark sheep shell ship shirt shoe six
    sleeping slide snail snake soap socks sparkles spider spoon star sun swords taxi teddy tent
    three thumbs-down thumbs-up tiger tomato tooth train tree trophy truck turtle umbrella unicorn
    up van violin volcano watch watermelon web whale wheel window wing worm yawn yo-yo zebra zero
"""

PICTURES = frozenset(_NAMES.split())
