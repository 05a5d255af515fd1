"""Copy the pictures named in `topcard.decks.pictures` out of Fluent Emoji Flat.

npm pack @iconify-json/fluent-emoji-flat@1.2.6
python tools/pictures.py iconify-json-fluent-emoji-flat-1.2.6.tgz
"""

import argparse
import json
import tarfile
from pathlib import Path

from topcard.decks.pictures import PICTURES

FOLDER = Path(__file__).parents[1] / "src/topcard/page/pictures"
DRAWN_HERE = {"igloo"}

# Only where the set's name is not ours.
FLUENT_NAMES = {
    "apple": "red-apple",
    "ball": "soccer-ball",
    "bee": "honeybee",
    "boat": "sailboat",
    "book": "open-book",
    "box": "package",
    "cake": "shortcake",
    "cap": "billed-cap",
    "car": "automobile",
    "cheese": "cheese-wedge",
    "chick": "baby-chick",
    "clock": "alarm-clock",
    "corn": "ear-of-corn",
    "cup": "hot-beverage",
    "dog": "dog-face",
    "flag": "chequered-flag",
    "hat": "top-hat",
    "hen": "chicken",
    "hourglass": "hourglass-not-done",
    "leaf": "leaf-fluttering-in-wind",
    "lifebuoy": "ring-buoy",
    "log": "wood",
    "map": "world-map",
    "milk": "glass-of-milk",
    "monkey": "monkey-face",
    "moon": "crescent-moon",
    "net": "goal-net",
    "nose": "nose-medium",
    "nut": "peanuts",
    "party": "party-popper",
    "phone": "mobile-phone",
    "pin": "pushpin",
    "pointing-down": "backhand-index-pointing-down",
    "pointing-up": "backhand-index-pointing-up",
    "queen": "princess-medium",
    "rabbit": "rabbit-face",
    "rain": "cloud-with-rain",
    "see-no-evil": "see-no-evil-monkey",
    "sheep": "ewe",
    "shell": "spiral-shell",
    "shirt": "t-shirt",
    "shoe": "running-shoe",
    "sleeping": "sleeping-face",
    "sun": "sun-with-face",
    "swords": "crossed-swords",
    "tiger": "tiger-face",
    "train": "locomotive",
    "tree": "deciduous-tree",
    "truck": "delivery-truck",
    "web": "spider-web",
    "whale": "spouting-whale",
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Copy Topcard's pictures out of Fluent Emoji.")
    parser.add_argument("package", type=Path, help="the .tgz file that npm pack wrote")
    with tarfile.open(parser.parse_args().package) as package:
        index = package.extractfile("package/icons.json")
        assert index is not None
        icons = json.load(index)["icons"]
    for name in sorted(PICTURES - DRAWN_HERE):
        body = icons[FLUENT_NAMES.get(name, name)]["body"]
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>\n'
        (FOLDER / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
