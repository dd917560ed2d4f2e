"""What modifiers do to each of EnGarde's numbers, and when."""

import pytest

from tests.games.engarde.homebrew.tables import KNOWS, last_sum, modifiers, scene, spell, table
from tests.tables import sit

FIRE = spell('damage = "1d6", damage_type = "fire", discipline = "pyrotelos"')
ROLLS = {"check": "check ada wit 10", "strike": "strike ada ogre", "cast": "cast ada feat ogre"}


@pytest.mark.parametrize("to", ROLLS)
def test_checks_strikes_and_casting_are_three_separate_things(to):
    gm = table(modifiers(f'to = "{to}", add = "3"'), more=FIRE, ada_keys=KNOWS)
    totals = {kind: gm.do(f"{line} dice=4")["total"] for kind, line in ROLLS.items()}
    assert totals == {kind: 7 if kind == to else 4 for kind in ROLLS}


def test_a_modifiers_dice_follow_the_d20_and_the_weapons_and_are_never_critical():
    gm = table(modifiers('to = "strike", add = "1d4"', 'to = "damage", add = "1d8"'))
    result = gm.do("strike ada ogre dice=20,3,5,6,8")
    assert (result["total"], result["damage"]) == (23, 19)
    assert last_sum(gm, "Damage") == [(5, "Sword"), (6, "great hit"), (8, "Gift")]


def test_a_tip_gives_advantage_and_names_its_entry():
    gm = table(modifiers('to = "check", tip = "advantage", when = ["wit"]'))
    assert gm.do("check ada wit 10 dice=3,12")["total"] == 12
    (note,) = gm.events[-1]["notes"]
    assert (note["text"], note["origin"]["kind"]) == ("Advantage: Gift", "traits")
    assert gm.do("check ada edge 10 dice=3")["total"] == 3


def test_damage_is_added_then_multiplied_then_rounded_once_and_the_target_adds_last():
    gm = table(
        modifiers('to = "damage", times = 1.5', 'to = "damage", add = "2"'),
        modifiers('to = "damage-taken", add = "-1"', 'to = "damage-taken", times = 1.5'),
    )
    assert gm.do("strike ada ogre dice=12,3")["damage"] == 10  # 5 × 2.25 is 11.25.
    assert [value for value, _ in last_sum(gm, "Damage")] == [3, 2, 1.5, 1.5, -1]
    assert gm["ogre"]["vitality"] == 30


def test_times_nothing_is_a_certain_nothing_whatever_is_added_after():
    gm = table("", modifiers('to = "damage-taken", times = 0', 'to = "damage-taken", add = "2"'))
    assert gm.do("odds strike ada ogre")["damage"] == {"0": "1"}
    assert gm.do("strike ada ogre dice=12,6")["damage"] == 0


@pytest.mark.parametrize(
    ("word", "before", "line", "applies"),
    [
        ("melee", "", "strike ada ogre", True),
        ("melee", "set ada weapon polearm", "strike ada ogre", True),
        ("melee", "set ada weapon bow", "strike ada ogre", False),
        ("ranged", "set ada weapon bow", "strike ada ogre", True),
        ("melee", "", "declare ada ogre wit damage=1d6", True),
        ("spell", "", "cast ada feat ogre", True),
        ("spell", "", "strike ada ogre", False),
        ("physical", "", "strike ada ogre", True),
        ("fire", "", "cast ada feat ogre", True),
        ("pyrotelos", "", "cast ada feat ogre", True),
        ("tideturn", "", "cast ada feat ogre", False),
        ("edge", "", "strike ada ogre", True),
        ("edge", "", "strike ada ogre attribute=brawn", False),
        ("sword", "", "strike ada ogre", True),
        ("sword", "", "cast ada feat ogre", False),
        ("cunning", "stance ada cunning", "strike ada ogre", True),
        ("cunning", "", "strike ada ogre", False),
        ("warded", "status ada warded", "strike ada ogre", True),
        ("bloodied", "damage ada 10", "strike ada ogre", True),
        ("bloodied", "damage ada 9", "strike ada ogre", False),
        ("target:bloodied", "damage ogre 20", "strike ada ogre", True),
        ("target:burning", "status ogre burning", "strike ada ogre", True),
        ("target:burning", "status ada burning", "strike ada ogre", False),
    ],
)
def test_each_kind_of_word(word, before, line, applies):
    both = modifiers(
        f'to = "damage", add = "2", when = ["{word}"]',
        f'to = "damage", add = "1", unless = ["{word}"]',
    )
    gm = table(both, more=FIRE, ada_keys=KNOWS)
    assert gm.do(*filter(None, [before]), f"{line} dice=12,3")["damage"] == (5 if applies else 4)


def test_the_sheet_includes_modifiers_and_explains_them():
    gm = table(
        modifiers(
            'to = "edge", add = "2"',
            'to = "defence", add = "1"',
            'to = "move", times = 1.5',
            'to = "max-vitality", add = "Edge"',
        )
    )
    ada = gm["ada"]
    assert [ada[key] for key in ("edge", "defence", "move", "max_vitality")] == [2, 13, 6, 22]
    assert ada["base"]["edge"] == 0
    assert [part["label"] for part in ada["explained"]["edge"]["parts"]] == ["Edge", "Gift"]
    gm.do("set ada max_vitality 10")
    assert gm["ada"]["max_vitality"] == 12


def test_a_defence_may_hold_against_one_kind_of_blow():
    gm = table("", modifiers('to = "defence", add = "5", when = ["ranged"]'))
    assert gm.do("strike ada ogre dice=12,1")["outcome"] == "success"
    assert gm.do("set ada weapon bow", "strike ada ogre dice=12")["outcome"] == "failure"


@pytest.mark.parametrize(
    ("kind", "keys", "gain", "lose"),
    [
        ("statuses", "", "status ada big", "status ada big off"),
        ("wounds", "", "mark ada wound Big", "clear ada wound"),
        ("kit", "", "pack ada Big", "unpack ada Big"),
        ("weapons", 'damage = "1",', "set ada weapon big", "equip ada weapon=sword"),
        ("realms", 'language = "x", skill = "y",', "set ada realm big", "set ada realm none"),
        (
            "callings",
            'weapon = "Bow", trait = "Gift",',
            "set ada calling big",
            "set ada calling none",
        ),
    ],
)
def test_whatever_a_creature_has_counts_and_a_maximum_that_falls_clamps(kind, keys, gain, lose):
    bigger = modifiers('to = "max-vitality", add = "5"')
    gm = table(more=f'{kind} = [{{name = "Big", {keys} {bigger}}}]')
    gm.do(gain, "heal ada 99")
    assert gm["ada"]["vitality"] == 25
    gm.do(lose)
    assert (gm["ada"]["vitality"], gm["ada"]["max_vitality"]) == (20, 20)
    gm.do("undo")
    assert gm["ada"]["vitality"] == 25


def test_healing_takes_the_healers_modifiers_but_not_when_the_gm_deals_it():
    gm = table(modifiers('to = "healing", add = "2"'), more=spell('heal = "1d6"'), ada_keys=KNOWS)
    gm.do("damage ogre 30", "cast ada feat ogre dice=12,3")
    assert gm["ogre"]["vitality"] == 15
    gm.do("stunt Poultice who=ada targets=ogre heal=1", "heal ogre 1")
    assert gm["ogre"]["vitality"] == 19


def test_every_source_of_damage_takes_the_one_path_but_the_gms_plain_damage():
    gm = table(
        modifiers('to = "damage", add = "1", unless = ["spell"]'),
        modifiers('to = "damage-taken", times = 2'),
        more=spell('ongoing = "3"'),
        ada_keys=KNOWS,
    )
    for lines, loss in [
        (["damage ogre 3"], 3),
        (["damage ogre 3 type=fire"], 6),
        (["stunt Shove who=ada targets=ogre damage=3"], 8),
        (["stunt Rocks targets=ogre damage=3 save=edge dice=15"], 3),
        (["cast ada feat ogre dice=12", "wait 6s"], 6),
    ]:
        before = gm["ogre"]["vitality"]
        gm.do(*lines)
        assert before - gm["ogre"]["vitality"] == loss, lines


def test_an_area_rolls_once_and_is_worked_out_for_each_target():
    gm = table(
        modifiers('to = "damage", add = "1d4"'),
        modifiers('to = "damage-taken", times = 0.5'),
        more=spell('damage = "1d6", targets = "foes"'),
        ada_keys=KNOWS,
        others='{name = "Imp", max_vitality = 20}',
    )
    assert gm.do("cast ada feat dice=12,5,2")["damage"] == 7
    assert (gm["ogre"]["vitality"], gm["imp"]["vitality"]) == (37, 13)


def test_the_odds_are_exact_with_a_modifiers_die():
    gm = table(modifiers('to = "check", add = "1d4"'))
    # Of 80 ways, a natural 20 or a total of 24 or more is great, and 4 or less a complication.
    assert gm.do("odds check ada wit 14")["outcomes"] == {
        "complication": "3/40",
        "failure": "9/20",
        "great-success": "1/20",
        "success": "17/40",
    }


def test_real_dice_are_asked_for_a_modifier():
    gm = sit(scene(modifiers('to = "check", add = "1d4"')), live=True)
    ann = gm.player("Ann", "ada")
    gm.do("real-dice Ann")
    ann.do("check ada wit 10")
    ann.answer(8)
    assert ann.question["dice"]["die"] == "d4"
    ann.answer(3)
    assert last_sum(ann, "Roll") == [(8, "d20"), (0, "Wit"), (3, "Gift")]


def test_a_trait_on_offer_says_what_it_does():
    rules = modifiers('to = "damage", add = "2"')
    gm = sit(f"""
        game = "engarde"
        traits = [{{name = "Heavy hand", text = "Doors fear you.", {rules}}}]
        creatures = [{{name = "Ada", side = "party"}}]
    """)
    offered = {each["label"]: each["notes"] for each in gm.action("ada", "learn-trait")["choices"]}
    assert offered["Heavy hand"] == ["Doors fear you.", "+2 damage"]


def test_a_save_against_a_stunt_is_a_save_like_any_other():
    gm = table(modifiers('to = "check", add = "5", when = ["fire"]'))
    line = "stunt Oil targets=ada save=edge against=12 damage=4 damage-type=fire"
    gm.do(f"{line} dice=7", f"{line} dice=20")
    assert (gm["ada"]["vitality"], gm["ada"]["boons"]) == (16, [])


def test_kit_that_is_written_with_a_count_carries_its_rules_once():
    charm = 'kit = [{name = "Charm", modifiers = [{to = "defence", add = "1"}]}]'
    assert table(more=charm, ada_keys='kit = ["2 charms"]')["ada"]["defence"] == 11
