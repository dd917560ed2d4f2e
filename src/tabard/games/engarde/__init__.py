"""EnGarde: quick d20 drama, with stances, tithed magic, oaths and downtime."""

from tabard.games.engarde.game import EnGarde

GAME = EnGarde()
