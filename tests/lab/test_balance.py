import pytest

from tabard.engine.scenes.reading import read_scene
from tabard.lab.balance import Balancer
from tabard.lab.opposition import Change, Opposition
from tabard.lab.worker_pool import WorkerPool
from tabard.refusal import Refusal
from tests.lab.scenes import BRAWL, DUNGEON, SKIRMISH, conditions, simulated


def balanced(toml, target, risk=None):
    *_, found = Balancer(read_scene(toml), conditions(target, risk)).run(WorkerPool())
    return found


@pytest.mark.parametrize(
    ("scene", "target"), [(BRAWL, 0.35), (BRAWL, 0.85), (SKIRMISH, 0.6)], ids=range(3)
)
def test_the_best_proposal_holds_on_a_fresh_seed(scene, target):
    found = balanced(scene, target)
    assert found.reached
    assert len(found.proposals) > 1
    assert abs(simulated(found.proposals[0].scene, 1500, "basic", seed=99).win - target) <= 0.05


def test_a_search_warns_as_soon_as_it_has_a_proposal():
    scene = read_scene(BRAWL.replace('"Bow", side = "party"', '"Bow", side = "allies"'))
    search = Balancer(scene, conditions(0.5, None)).run(WorkerPool())
    (warning,) = next(found for found in search if found.proposals).warnings
    assert warning.startswith('Bow is on a third side, "allies"')


def test_it_says_when_nothing_comes_near():
    scene = """
        game = "engarde"
        creatures = [
          { name = "Ada", side = "party", vitality = 1, edge = -90 },
          { name = "Ogre", defence = 99 },
        ]"""
    found = balanced(scene, 0.9)
    assert not found.reached
    assert found.proposals[0].win < 0.2


def foes(toml):
    return {
        c.id: (c.at and c.at.name, c.hp)
        for c in read_scene(toml).stage().creatures.values()
        if not c.hero
    }


def test_health_is_shared_out_and_nobody_moves():
    opposition = Opposition(read_scene(SKIRMISH.replace("max_hp", '"Max HP"')))
    before, after = foes(SKIRMISH), foes(opposition.scene(Change(health=4)))
    assert [hp for _, hp in after.values()] == [10, 9, 9]
    assert [at for at, _ in after.values()] == [at for at, _ in before.values()]
    assert (
        opposition.in_words(Change(health=4)) == "Max HP 10 for Raider 1; Max HP 9 for 2 × Raider"
    )


def test_it_is_the_rank_and_file_that_come_and_go():
    opposition = Opposition(read_scene(SKIRMISH + '[[creatures]]\nname = "Chief"\nmax_hp = 30'))
    assert opposition.in_words(Change(number=2)) == "Add 2 × Raider"
    assert len(foes(opposition.scene(Change(number=2)))) == 6
    assert list(foes(opposition.scene(Change(number=-3)))) == ["chief"]


@pytest.mark.parametrize("target", [0, 1, 80, float("nan")])
def test_a_target_that_is_no_chance_is_refused(target):
    with pytest.raises(Refusal, match="between 0 and 1"):
        balanced(BRAWL, target)


@pytest.mark.parametrize(("game", "key"), [("engarde", "vitality"), ("fantasy-os", "hp")])
@pytest.mark.parametrize(
    ("modifier", "more", "expected"),
    [
        ("add = 6", 4, 20),
        ("add = -6", 4, 8),
        ("add = -6", -3, 1),
        ("add = 6", -12, 7),
        ("times = 2", 3, 24),
        ("times = 0", 3, 1),
    ],
)
def test_a_foe_gets_the_health_that_is_meant_or_the_next_that_its_modifiers_allow(
    game, key, modifier, more, expected
):
    scene = f"""
        game = "{game}"
        traits = [{{ name = "Odd", modifiers = [{{ to = "max-{key}", {modifier} }}] }}]
        creatures = [
          {{ name = "Ada", side = "party" }},
          {{ name = "Ogre", max_{key} = 10, traits = ["Odd"] }},
        ]"""
    play = read_scene(Opposition(read_scene(scene)).scene(Change(health=more))).stage()
    assert play.game.health(play, play.creatures["ogre"]) == (expected, expected)


def test_the_risk_of_a_death_can_be_the_target():
    scene = """
        game = "fantasy-os"
        creatures = [
          { name = "Ada", side = "party", str = 2, max_hp = 14, weapon = "mace" },
          { name = "Thug", str = 1, max_hp = 14, weapon = "mace" },  # He means it.
        ]"""
    found = balanced(scene, None, risk=0.1)
    assert (found.reached, found.aim, found.risk_of) == (True, "risk", "dies")
    assert "# He means it." in found.proposals[0].scene
    fresh = simulated(found.proposals[0].scene, 1500, "basic", seed=99)
    assert abs(fresh.heroes["ada"].chances["dies"] - 0.1) <= 0.05


def test_in_engarde_the_risk_is_of_a_fall():
    found = balanced(BRAWL, None, risk=0.5)
    assert (found.reached, found.risk_of) == (True, "falls")
    assert 1 - found.proposals[0].win < found.proposals[0].risk


def test_a_foe_that_is_like_a_changed_one_keeps_its_own_health():
    scene = """
        game = "fantasy-os"
        creatures = [
          { name = "Ada", side = "party" },
          { name = "Wrecker", like = "Wrecker", count = 3 },
        ]"""
    changed = foes(Opposition(read_scene(scene)).scene(Change(health=1)))
    assert [hp for _, hp in changed.values()] == [10, 9, 9]


def test_a_sleeping_group_is_balanced_as_the_party_would_meet_it():
    *_, found = Balancer(read_scene(DUNGEON), conditions(0.5), group="cellar").run(WorkerPool())
    assert found.reached
    for proposal in found.proposals:
        assert read_scene(proposal.scene).creatures[:2] == read_scene(DUNGEON).creatures[:2]


def test_those_who_are_added_to_a_group_sleep_beside_it():
    more = Opposition(read_scene(DUNGEON), "Cellar").scene(Change(number=4))
    _, _, *rats = read_scene(more).stage().creatures.values()
    assert [(e.group, e.asleep, e.at.column > 9) for e in rats] == [("Cellar", True, True)] * 5


def test_where_all_sleep_it_asks_for_a_group():
    with pytest.raises(Refusal, match="Choose a group of foes to change: Kitchen or Cellar"):
        Opposition(read_scene(DUNGEON))
