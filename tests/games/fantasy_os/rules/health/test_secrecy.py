"""What a secret command leaves on the sheets that players read."""

import pytest

from tabard.engine.scenes.writing import heroes_file
from tests.games.fantasy_os.homebrew.forge import FIGHT, entry, forge
from tests.games.fantasy_os.scenes import ash_first
from tests.tables import sit


@pytest.mark.parametrize(
    ("line", "trace"),
    [
        ("status ash cursed secret", "cursed"),
        ('injury ash "Slow poison" secret', "Slow poison"),
        ('reputation -1 "The mayor knows" secret', "The mayor knows"),
        ('prepare ash "attack ogre" when="he is mastered" secret', "Prepared"),
        ("cast bryn aim-at-weakness ash secret anyway", "Marked"),
    ],
)
def test_it_shows_to_the_gm_alone(line, trace):
    gm = ash_first("ABO", Bryn='class = "ranger"')
    ann = gm.player("Ann", "ash")
    gm.do(line)
    assert trace in str(gm.view)
    assert trace not in str((ann.view, ann.events))


def test_a_secret_status_ends_in_secret_and_can_be_given_openly_later(gm):
    ann = gm.player("Ann", "ash")
    gm.do("status ash cursed rounds=1 secret", "wait 6s")
    assert "Cursed" not in str(ann.log)
    gm.do("status ash cursed")
    assert ann["ash"]["statuses"] == ["cursed"]


def test_what_a_player_knows_or_must_play_by_is_not_hidden(gm):
    ann = gm.player("Ann", "ash")
    gm.do("status ash cursed", "status ash cursed secret", "status ash blind secret")
    assert ann["ash"]["statuses"] == ["blind", "cursed"]


def test_a_players_export_holds_no_secret_and_the_gms_keeps_it_one():
    rules = 'modifiers = [{to = "max-hp", add = "5"}]\n'
    rules += 'triggers = [{on = "fight-start", dp = "1", uses = 1}]'
    gm = forge(entry("statuses", "Zzcursed", rules))
    ann = gm.player("Ann", "ash")
    gm.do("status ash zzcursed secret", "injury ash Zzpox secret", "injury ash Limp")
    gm.do("heal ash 2", FIGHT, "peace")
    for seat, statuses in ((ann, []), (gm, ["zzcursed"])):
        play = gm.table.look(seat.seat)
        file = heroes_file(play, [play.creature("ash")])
        assert ("zz" in file.lower()) == (seat is gm)
        other = sit('game = "fantasy-os"')
        other.do({"verb": "import-heroes", "toml": file})
        known = other.player("Ann", "ash")["ash"]
        assert other["ash"]["statuses"] == statuses
        assert (known["statuses"], known["injuries"]) == ([], ["Limp"])


def test_a_secret_mark_does_not_show_in_a_players_odds():
    gm = ash_first("ABO", Bryn='class = "ranger"')
    ann = gm.player("Ann", "bryn")
    gm.do("end")
    before = ann.do("odds attack bryn ogre")
    gm.do("cast bryn aim-at-weakness ogre secret force")
    assert ann.do("odds attack bryn ogre") == before
