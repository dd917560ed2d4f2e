"""Who may do what in Fantasy OS."""

from tabard.engine.rights import GM_ONLY, HOLDER, Rights
from tabard.engine.verbs import COMMON_VERBS
from tabard.games.fantasy_os.commands import checks, fights, moves

VERBS: Rights = {
    **COMMON_VERBS,
    checks.Check: HOLDER.but_not("ap"),
    fights.Fight: GM_ONLY,
    fights.Peace: GM_ONLY,
    fights.End: HOLDER,
    fights.Attack: HOLDER,
    fights.Switch: HOLDER,
    moves.Move: HOLDER,
    moves.GetUp: HOLDER,
    moves.Use: HOLDER,
}
