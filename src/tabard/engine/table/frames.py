"""The part of a seat's view that is the same in every game."""

import msgspec
from msgspec.structs import replace

from tabard.engine.content import drawings
from tabard.engine.game.protocol import Play
from tabard.engine.journal.editing import changes_seen
from tabard.engine.model.blobs import digest
from tabard.engine.model.state import State
from tabard.engine.rules.money.showing import money_view
from tabard.engine.rules.money.things import money_in
from tabard.engine.table.history import Head
from tabard.engine.table.ink import ink_version
from tabard.engine.table.questions import question_view
from tabard.engine.table.undo_rights import StackEnds, may_redo, may_undo
from tabard.engine.views.board import stamp_of
from tabard.engine.views.dungeon import group_views, stairs_prompts
from tabard.engine.views.frame import Absentee, Frame, NoGmView
from tabard.reading.heaps import Heap


def frame_of(play: Play, head: Head, ends: StackEnds) -> Frame:
    state, no_gm = play.state, head.no_gm
    seen = {creature.id for creature in play.seen()}
    seats = {
        each.id: replace(each, heroes=[hero for hero in each.heroes if hero in seen])
        for each in head.seats.values()
    }
    questions = (
        question_view(parked, asked, play.seat, head.seats)
        for parked in head.parked.values()
        for asked in parked.questions
    )
    visited = map(head.scenes.get, state.left)
    return Frame(
        game=play.game.id,
        name=_scene_name(state, head),
        campaign=head.name,
        round=state.round,
        turn=state.turn,
        seconds=state.seconds,
        board=play.cached("board", lambda: stamp_of(play)),
        theme=state.theme,
        ink=ink_version(head, play),
        journal=changes_seen(head.journal, play.seat),
        groups=group_views(play),
        on_stairs=stairs_prompts(play, head.scenes),
        content=state.content
        if play.seat.is_gm
        else play.cached("content", lambda: digest(play.game.shown_content(play))),
        scenes=digest([head.scenes, state.content, state.scene, state.left])
        if play.seat.is_gm
        else "",
        visited=[card.name for card in visited if card and not card.discarded]
        if play.seat.is_gm
        else [],
        stamp=digest(head.state) if play.seat.is_gm else "",
        rulings=msgspec.to_builtins(state.rulings),
        seat=seats[play.seat.id],
        seats=list(seats.values()),
        questions=[question for question in questions if question is not None],
        benched=[
            Absentee(c.id, c.name, c.hero, drawings.of_creature(c, play.content), c.condition)
            for c in state.benched.values()
            if play.sees(c)
        ],
        loot=state.loot,
        shareable=[thing for thing in state.loot if Heap.read(thing) or money_in(play, thing)],
        money=money_view(play),
        shown=[
            picture
            for picture, audience in head.shown.items()
            if play.seat.is_gm or audience is None or play.seat.id in audience
        ],
        sound=sound_in_play(state, head) if play.seat.role == "display" else None,
        clocks=[clock for clock in state.clocks if play.seat.is_gm or not clock.hidden],
        reminders=state.reminders.pending if play.seat.is_gm else [],
        finds=[find.number for find in state.finds.waiting] if play.seat.is_gm else [],
        no_gm=NoGmView(no_gm.begun, no_gm.outcome, no_gm.trial) if no_gm else None,
        may_undo=may_undo(head, ends, play.seat),
        may_redo=may_redo(head, ends, play.seat),
    )


def view_basis(head: Head, ends: StackEnds) -> object:
    """Return all that views are built from. While it compares equal, no seat's view has changed."""
    # A view says whether there is a step to undo or redo, and not which.
    shown = replace(head, entries=0, done=None, undone=[], spare_dice={})
    return head.state, shown.json_without_state(), head.done is None, not head.undone, ends


def _scene_name(state: State, head: Head) -> str:
    """A prepared scene may have been renamed since it was set. With none, the campaign's name."""
    card = head.scenes.get(state.scene)
    return card.name if card else head.name


def sound_in_play(state: State, head: Head) -> str | None:
    card = head.scenes.get(state.scene)
    return card.sound.id if card and card.sound else None
