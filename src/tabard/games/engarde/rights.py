"""Who may do what in EnGarde."""

from tabard.engine.rights import GM_ONLY, HOLDER, Rights
from tabard.engine.verbs import COMMON_VERBS
from tabard.games.engarde.commands import checks, fights

VERBS: Rights = {
    **COMMON_VERBS,
    checks.Check: HOLDER,
    fights.Fight: GM_ONLY,
    fights.Peace: GM_ONLY,
    fights.End: HOLDER,
    fights.Strike: HOLDER,
}
