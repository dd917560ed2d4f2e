"""Fantasy OS: tactical fights on a grid, with three Action Points a turn and no roll to hit."""

from tabard.games.fantasy_os.game import FantasyOS

GAME = FantasyOS()
