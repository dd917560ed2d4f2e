"""The exact odds of dice notation."""

from tabard.dice.odds.chances import Budget, Chances
from tabard.dice.odds.means import mean_of
from tabard.dice.odds.reckoning import odds_of, odds_report

__all__ = ["Budget", "Chances", "mean_of", "odds_of", "odds_report"]
