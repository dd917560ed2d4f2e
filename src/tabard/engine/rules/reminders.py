"""Tells the GM when story time has reached a reminder, however it came to pass."""

from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.story_time import moment_in_words


class ReminderDue(Fact):
    kind = "reminder"
    number: int
    text: str
    at: int

    def sentence(self) -> str:
        return f"Reminder for {moment_in_words(self.at)}: {self.text}"


def report_due(play: Play) -> None:
    for reminder in play.state.reminders.pending:
        if not reminder.due and reminder.at <= play.game.now(play):
            reminder.due = True
            due = ReminderDue(reminder.number, reminder.text, reminder.at)
            play.report(due, rule="reminders", gm_only=True)
