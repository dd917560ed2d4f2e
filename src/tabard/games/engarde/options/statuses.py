"""The statuses that the GM can give a character, or end."""

from tabard.engine.commands.command import as_json
from tabard.engine.views.options import Action, Choice, obstacle
from tabard.games.engarde.commands.conditions import Status
from tabard.games.engarde.rules.characters.statuses import require_open_to
from tabard.games.engarde.state import Character, Play


def action(play: Play, character: Character) -> Action:
    """Offer the library's statuses, and any other that the character has. Each one toggles."""
    borne = [effect.name for effect in character.effects if effect.is_status]
    texts = dict.fromkeys(borne, "") | {each.name: each.text for each in play.content.statuses}
    choices = [
        Choice(
            label=name,
            command=as_json(Status(character.id, name, off=name in borne)),
            obstacle=None if name in borne else obstacle(require_open_to, play, character, name),
            notes=[text] if text else [],
            current=name in borne,
        )
        for name, text in texts.items()
    ]
    return Action(
        id="status",
        label="Status",
        group="status",
        rule="status",
        detail=", ".join(borne),
        choices=choices,
        riders=["rounds"],
    )
