"""The book's closed lists of words."""

from typing import Literal, get_args

Attribute = Literal["brawn", "edge", "endure", "wit", "aether", "resolve"]
Difficulty = Literal["trivial", "easy", "standard", "hard", "heroic", "legendary"]
Outcome = Literal["great-success", "success", "failure", "complication"]
Armour = Literal["none", "light", "heavy"]
Tier = Literal["cantrip", "lesser", "greater", "mythic"]
Discipline = Literal["resonance", "verdancy", "tideturn", "pyrotelos", "hollowing"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
