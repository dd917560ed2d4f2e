"""The exact odds of a command, found by running its rule down every way that dice can fall."""

from tabard.engine.odds.weighing import Glance, glance, weigh

__all__ = ["Glance", "glance", "weigh"]
