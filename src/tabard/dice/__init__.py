"""Dice notation: read it once, then roll it with faces from any source."""

from tabard.dice.expression import Expression, parse
from tabard.dice.results import Die, Roll
from tabard.dice.sources import RandomSource, Source, TypedFaces, die_name

__all__ = ["Die", "Expression", "RandomSource", "Roll", "Source", "TypedFaces", "die_name", "parse"]
