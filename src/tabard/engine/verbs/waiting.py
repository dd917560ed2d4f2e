"""Letting story time pass."""

from tabard.engine.command import PlayCommand
from tabard.engine.fields import Text
from tabard.engine.play import AnyPlay
from tabard.engine.story_time import read_span, span_in_words
from tabard.refusal import Illegal


class Wait(PlayCommand):
    """Let story time pass outside a fight, such as 30s, 10m, 24h or 2d."""

    positional = "span"
    span: Text

    def run(self, play: AnyPlay) -> None:
        seconds = read_span(self.span)
        if play.state.round:
            raise Illegal("In a fight, time passes by rounds. End the fight first.")
        play.tell("time", "Time passes: {}", span_in_words(seconds))
        play.game.pass_time(play, seconds)
