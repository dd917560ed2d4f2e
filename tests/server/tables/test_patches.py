"""Applying a patch gives the very document that would have been sent whole."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabard.refusal import Refusal
from tabard.server.tables.feed import Device, Feed
from tabard.server.tables.patches import diff
from tabard.server.tables.recent_replies import RecentReplies
from tests.server.patching import patched, same
from tests.tables import plain
from tests.tour import Tour

EXAMPLES = Path(__file__).parents[3] / "web/src/api/patches.examples.json"
# Few and long, so that two documents have much in common and are worth patching.
WORDS = st.sampled_from(["", "set", "join", "é😀" * 20, "0" * 50, "0" * 25 + '"1,' + "0" * 25])
DOCUMENTS = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0]) | WORDS,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(WORDS, inner),
    max_leaves=15,
)


def between(before, after):
    return plain(diff(msgspec.json.encode(before), msgspec.json.encode(after)))


@pytest.mark.parametrize("case", json.loads(EXAMPLES.read_bytes()), ids=lambda case: case["what"])
def test_the_patches_that_the_page_is_tested_with(case):
    assert between(case["before"], case["after"]) == case["patch"]


@given(st.lists(DOCUMENTS, max_size=5), st.data())
def test_any_document_can_be_patched_into_any_other(parts, data):
    others = data.draw(st.lists(st.sampled_from([*parts, None]) | DOCUMENTS, max_size=5))
    for before, after in [(parts, others), *zip(parts, others, strict=False)]:
        assert same(patched(before, between(before, after)), after)


class Screen(Device):
    """A device that reads each update as it is queued."""

    def __init__(self, seat, **options):
        super().__init__(seat, **options)
        self.view, self.events, self.updates, self.size = None, [], 0, 0

    def queue(self, update):
        self.size += len(msgspec.json.encode(update))
        self.updates += 1
        update = plain(update)
        self.view = update.get("view") or patched(self.view, update.get("patch", {}))
        self.events = update["events"]


class Watcher:
    """Keeps two screens at every seat, one that takes patches and one that takes whole views."""

    def __init__(self, runner):
        self.runner = runner
        self.feed, self.replies = Feed(), RecentReplies()
        self.screens, self.fetched, self.entries = {}, {}, 0

    def __call__(self, table):
        table.seat_display()
        self.feed.publish(table, self.entries)
        self.entries = table.entries
        for seat in (each.id for each in table.seats):
            if seat not in self.screens:
                self.screens[seat] = self.runner.run(self.connect(table, seat))
            self.runner.run(asyncio.sleep(0))
            patching, whole = self.screens[seat]
            assert same(patching.view, whole.view)
            assert same(patching.view, plain(table.view(seat)))
            assert (patching.updates, patching.events) == (whole.updates, whole.events)
            with suppress(Refusal):
                self.fetch(seat, table.board(seat))
            for hero in whole.view["seat"]["heroes"][:1]:
                self.fetch(seat, table.options(hero, seat))

    async def connect(self, table, seat):
        screens = Screen(seat, patches=True), Screen(seat)
        for screen in screens:
            self.feed.add(table, screen)
        return screens

    def fetch(self, seat, whole):
        tag, held = self.fetched.get((seat, type(whole)), ("none", None))
        reply = self.replies.patched(seat, tag, whole)
        held = patched(held, plain(reply.patch))
        assert same(held, plain(whole))
        self.fetched[seat, type(whole)] = reply.tag, held


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_through_a_whole_tour_each_seats_patches_give_its_view(game):
    with asyncio.Runner() as runner:
        Tour(game, watch=(watcher := Watcher(runner)))
    assert len(watcher.screens) >= 3
    assert {kind.__name__ for _, kind in watcher.fetched} == {"BoardView", "Options"}
    for patching, whole in watcher.screens.values():
        assert patching.updates > 100
        assert patching.size < whole.size / 3
