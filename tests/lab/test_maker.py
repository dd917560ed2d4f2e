import pytest

from tabard.engine.scenes.reading import read_scene
from tabard.engine.space.bodies import apart
from tabard.lab.meeting import meet
from tabard.lab.proposals.lineups import EmptiedScene
from tabard.lab.proposals.maker import Maker
from tabard.lab.setup import Setup
from tabard.lab.simulation import Simulation
from tabard.lab.worker_pool import WorkerPool
from tabard.refusal import Refusal
from tests.lab.scenes import BRAWL, SKIRMISH, conditions, simulated

HALL = '''
game = "fantasy-os"
notes = "Mind the step."
map = """
#################
#...#.......#...#
#...+.......+...#
#...#.......#...#
#...#.......#...#
#################
"""
doors = [{ at = "m3", locked = 15 }]
traps = [{ name = "Pit", at = "j3", damage = "1" }]
bestiary = [{ name = "Ghoul", tags = ["Undead"] }, { name = "Shade", tags = ["undead"] }]
creatures = [
  # She goes first.
  { name = "Ada", side = "party", at = "b3" },
  { name = "Miser", at = "o3", group = "Vault" },
]
'''


def made(toml, names, tag=None, group=None, **goal):
    maker = Maker(read_scene(toml), conditions(**goal), read_scene, names, tag, group=group)
    *_, found = maker.run(WorkerPool())
    return found


def emptied(toml):
    return EmptiedScene(read_scene(toml), read_scene, lambda text: read_scene(text).stage())


def placed(toml, *names):
    scene = emptied(toml)
    group = [kind for name in names for kind in scene.kinds([name], None)]
    return read_scene(scene.with_foes(group)).stage().creatures


@pytest.mark.parametrize(
    ("scene", "names"),
    [(BRAWL, ["cutpurse", "Road bandit", "Thug"]), (SKIRMISH, ["Wrecker", "Marsh rat"])],
    ids=["engarde", "fantasy-os"],
)
def test_its_groups_differ_and_hold_on_a_fresh_seed(scene, names):
    found = made(f"# Act one.\n{scene}", names, win=0.7)
    assert found.reached
    assert len({each.change.partition(", with")[0] for each in found.proposals}) > 1
    assert all(each.scene.startswith("# Act one.\n") for each in found.proposals)
    assert "Raider" not in found.proposals[0].scene
    assert abs(simulated(found.proposals[0].scene, 800, "basic", seed=99).win - 0.7) <= 0.08


@pytest.mark.parametrize(("game", "foe"), [("engarde", "Cutpurse"), ("fantasy-os", "Marsh rat")])
def test_a_sleeping_group_is_replaced_where_it_lies_and_met_there(game, foe):
    vault = HALL.replace("fantasy-os", game).replace(
        '"Vault" },', '"Vault" },\n  { name = "Porter", at = "h2", group = "Hall" },'
    )
    best = made(vault, [foe], group="vault", win=0.7).proposals[0]
    ada, porter, *new = read_scene(best.scene).stage().creatures.values()
    assert (ada.at.name, porter.name, porter.group) == ("b3", "Porter", "Hall")
    assert {(each.like, each.group, each.asleep) for each in new} == {(foe, "Vault", True)}
    assert min(each.at.column for each in new) > 12
    setup = Setup.of(meet(read_scene(best.scene).stage(), "Vault"), 99, "basic")
    *_, report = Simulation(setup, 400).run(WorkerPool())
    assert abs(report.win - best.win) <= 0.1


def test_a_group_that_the_scene_lacks_is_refused():
    with pytest.raises(Refusal, match="Vault"):
        made(HALL, ["Ghoul"], group="Valt", win=0.7)


def test_it_says_when_the_foes_cannot_do_it():
    found = made(BRAWL, ["Tide wyrm"], win=0.95)
    assert not found.reached
    assert found.proposals[0].win < 0.5


def test_foes_gather_in_reach_and_off_traps_with_archers_behind():
    creatures = placed(HALL, *["Wrecker"] * 3, "Lookout")
    ada, miser, *wreckers, lookout = creatures.values()
    assert miser.asleep
    for each in (*wreckers, lookout):
        assert 5 <= each.at.column <= 11
        assert each.at.name != "j3"
    assert apart(ada, lookout) > max(apart(ada, each) for each in wreckers)


def test_foes_stand_where_the_old_ones_did():
    assert placed(SKIRMISH, "Wrecker")["wrecker"].at.name == "n3"


def test_a_large_foe_is_not_put_behind_a_door_that_it_cannot_pass():
    assert placed(HALL, "Silt crawler")["silt-crawler"].at.column < 4


def test_a_tag_brings_all_who_have_it():
    assert [each.name for each in emptied(HALL).kinds([], "UNDEAD")] == ["Ghoul", "Shade"]


@pytest.mark.parametrize(
    ("scene", "names", "tag", "cause"),
    [
        (HALL, ["Goul"], None, "Ghoul"),
        (HALL, [], "fey", "no tag"),
        (HALL, [], None, "at least one foe"),
        (f'replace = ["bestiary"]{BRAWL}', [], "fey", "has a tag"),
        ('game = "engarde"', ["Poacher"], None, "needs heroes"),
        (
            'game = "engarde"\nmap = ".#."\ncreatures = [{name = "A", side = "party", at = "a1"}]',
            ["Poacher"],
            None,
            "no room",
        ),
    ],
    ids=range(6),
)
def test_what_cannot_be_made_is_refused(scene, names, tag, cause):
    with pytest.raises(Refusal, match=cause):
        made(scene, names, tag)
