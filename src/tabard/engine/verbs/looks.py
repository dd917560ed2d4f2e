"""How a token and a scene look."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model import state
from tabard.engine.model.state import Creature
from tabard.media import pictures
from tabard.reading.fields import DrawingName, Name, Who


class PortraitChanged(Fact):
    kind = "portrait"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} has a new look"


class ThemeChosen(Fact):
    kind = "theme"
    theme: str

    def sentence(self) -> str:
        return f"The scene’s theme is now {self.theme}"


class Portrait(PlayCommand[Play]):
    """Give a token an uploaded picture, or with none named, its drawing again."""

    positional = "who picture"
    who: Who
    picture: Name | None = None

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        if self.picture is not None:
            play.blobs.uploaded(pictures.whole_id(self.picture))
        creature.portrait = self.picture
        play.report(PortraitChanged(creature))


class Drawing(PlayCommand[Play]):
    """Give a token a drawing in place of any portrait, or with none named, one that suits it."""

    positional = "who name"
    who: Who
    name: DrawingName | None = None

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        creature.drawing = self.name
        creature.portrait = None
        play.report(PortraitChanged(creature))


class Theme(PlayCommand[Play]):
    """Draw the map, or the backdrop, as `stone`, `cave`, `forest`, `town`, `ship` or `marsh`."""

    positional = "theme"
    theme: state.Theme

    def run(self, play: Play) -> None:
        play.state.theme = self.theme
        play.report(ThemeChosen(self.theme), gm_only=True)
