"""Dice that fall the same way on every run. As a script, this is `tabard` with such dice.

A test should pass whatever is rolled. One that does not then fails every time, not once in twenty.
"""

import os
from random import Random

from tabard.cli import main
from tabard.dice import sources
from tabard.lab import simulation

SEED = os.environ.get("TABARD_SEED", "1")


def seed_dice(replace):
    """Seed each table and each run of the lab that names no seed. `replace` is like `setattr`."""
    replace(sources, "SystemRandom", lambda: Random(SEED))
    replace(simulation, "randbelow", lambda limit: Random(SEED).randrange(limit))


if __name__ == "__main__":
    seed_dice(setattr)
    main()
