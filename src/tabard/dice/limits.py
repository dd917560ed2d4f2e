"""How much one expression may ask for."""

LONGEST_TEXT = 1_000
DEEPEST_NESTING = 32
MOST_DICE = 1_000
MOST_SIDES = 10_000

MOST_LIKELY_THROWS = 20_000
"""Rerolls and extra dice included, as estimated before anything is rolled."""

MOST_THROWS = 200_000
"""Where a term is stopped if its source keeps it going against all odds."""

LARGEST_TOTAL = 10**15
"""Every reader of JSON, a browser included, holds a whole number of this size exactly."""
