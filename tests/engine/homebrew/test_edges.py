"""Corners of homebrew that must come out the same in both games."""

import pytest

from tabard.engine.scenes.writing import content_file
from tests.tables import exported, sit


def give(gm, who, rules, name="Odd"):
    gm.do(f'define trait {{name = "{name}", {rules}}}', f'set {who} traits "{name}"')


def health(gm, who):
    return gm.table.game.health(gm.table.look(), gm.table.look().creature(who))[0]


def taken(gm, line):
    """Return what the ogre, made hardy, loses to a command."""
    most = "max_hp" if gm.view["game"] == "fantasy-os" else "max_vitality"
    gm.do(f"set ogre {most} 40", "heal ogre 40", line)
    return 40 - health(gm, "ogre")


def blow(gm, face):
    engarde = gm.view["game"] == "engarde"
    return f"strike ada ogre dice=12,{face}" if engarde else f"attack ada ogre dice={face}"


def spell(gm, keys):
    kind, usual = (
        ("spell", 'tier = "cantrip"') if gm.view["game"] == "engarde" else ("action", "ap = 1")
    )
    gm.do(f'define {kind} {{name = "Trick", {usual}, {keys}}}', f"set ada {kind}s Trick")


@pytest.mark.parametrize(
    "rules",
    [
        'modifiers = [{to = "damage", add = "1 + (4 / NAME)"}]',
        'triggers = [{on = "turn-start", damage = "4/(1d2-1)"}]',
    ],
)
def test_an_amount_that_could_divide_by_zero_is_refused(gm, rules):
    rules = rules.replace("NAME", "Wit" if gm.view["game"] == "engarde" else "STR")
    assert "divide by zero" in gm.refused(f'define trait {{name = "Odd", {rules}}}', "malformed")


def test_a_status_with_the_name_of_a_damage_type_is_not_that_type(gm):
    give(gm, "ogre", 'modifiers = [{to = "damage-taken", times = 0, when = "poison"}]')
    gm.do('define status {name = "Poison"}', "status ogre poison")
    assert taken(gm, "damage ogre 3 type=fire") == 3
    assert taken(gm, "damage ogre 3 type=poison") == 0


def test_one_triggers_healing_does_not_put_off_the_next(gm):
    hurt = 'on = "hurt", when = ["target:bloodied"], at = "other"'
    give(gm, "ogre", f'triggers = [{{{hurt}, heal = "50"}}, {{{hurt}, status = "Mad"}}]')
    gm.do(f"damage ada {health(gm, 'ada') - 1}")
    taken(gm, blow(gm, 1))
    assert [each.lower() for each in gm["ada"]["statuses"]] == ["mad"]


def test_what_the_target_adds_comes_last_even_after_a_rounding_to_nothing(gm):
    give(gm, "ogre", 'modifiers = [{to = "damage-taken", times = 0.5, add = "2"}]')
    least = 1 if gm.view["game"] == "fantasy-os" else 0
    assert taken(gm, "damage ogre 1 type=fire") == least + 2


def test_a_weapons_trigger_waits_for_its_own_hit(gm):
    dice = "damage" if gm.view["game"] == "engarde" else "dice"
    trigger = '{on = "hit", at = "other", damage = "20"}'
    gm.do(f'define weapon {{name = "Brand", {dice} = "1d6", triggers = [{trigger}]}}')
    gm.do("set ada weapon Brand")
    spell(gm, 'damage = "2"')
    roll = "dice=15" if gm.view["game"] == "engarde" else ""
    assert taken(gm, f"cast ada trick ogre {roll}") == 2
    assert taken(gm, blow(gm, 3)) == 23


def test_a_trigger_may_name_an_attribute(gm):
    name = "Wit" if gm.view["game"] == "engarde" else "INT"
    give(gm, "ogre", f'triggers = [{{on = "hurt", heal = "{name}"}}]')
    gm.do(f"set ogre {name} 2")
    assert taken(gm, blow(gm, 3)) == 1


def test_a_scene_goes_out_with_the_entry_that_coins_its_word(gm):
    gm.do('define stunt {name = "Spray", damage = "1", damage_type = "brine"}')
    give(gm, "ogre", 'modifiers = [{to = "damage-taken", times = 2, when = ["brine"]}]')
    gm.do("new-scene Shore from-table")
    assert taken(sit(exported(gm.table, "Shore")), "damage ogre 3 type=brine") == 6
    assert '"brine"' in gm.refused("forget-entry stunt Spray")


def test_a_foe_that_is_summoned_cannot_be_forgotten(gm):
    spell(gm, 'summon = "Imp"')
    assert "Trick" in gm.refused("forget-entry foe Imp anyway")


@pytest.mark.parametrize("who", ["ada", "ogre"])
def test_a_secret_status_counts_and_no_player_reads_its_name(gm, who):
    ann = gm.player("Ann", "ada")
    rules = 'modifiers = [{to = "damage", add = "5"}, {to = "damage-taken", add = "5"}]'
    gm.do(f'define status {{name = "Zorked", {rules}}}', f"status {who} zorked secret")
    assert taken(gm, blow(gm, 3)) == 8
    seen = [ann.view, gm.table.content(ann.seat), gm.table.options("ada", ann.seat)]
    gm.do(f"status {who} zorked off")
    assert "zorked" not in str([seen, ann.events]).lower()


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("engarde", ["traits", "callings"]),
        ("engarde", ["bestiary"]),
        ("fantasy-os", ["actions", "classes", "styles", "bestiary"]),
        ("fantasy-os", ["bestiary"]),
    ],
)
def test_the_samples_of_homebrew_do_not_stand_in_the_way_of_replacing(game, kinds):
    replacing = f'game = "{game}"\nreplace = {kinds}'
    gm = sit(f'game = "{game}"')
    gm.do({"verb": "import", "toml": replacing})
    left = gm.table.content()
    assert left == sit(replacing).table.content()
    gm.do({"verb": "import", "toml": content_file(gm.table.game, left)})


def test_a_modifier_to_an_attribute_may_go_by_the_kind_of_attack(gm):
    to = "edge" if gm.view["game"] == "engarde" else "str"
    give(gm, "ada", f'modifiers = [{{to = "{to}", add = "2", when = ["melee"]}}]')
    gm.do(blow(gm, 3))
    labels = [part["label"] for e in gm.events for each in e["sums"] for part in each["parts"]]
    assert "Odd" in labels


@pytest.mark.parametrize(
    ("when", "by_blow", "by_spell"),
    [("", 8, 2), ('"spell"', 3, 7), ('"bloodied"', 3, 2), ('"target:Marked"', 8, 2)],
)
def test_a_weapons_damage_modifier_is_for_its_own_blows_unless_it_names_others(
    gm, when, by_blow, by_spell
):
    engarde = gm.view["game"] == "engarde"
    dice = "damage" if engarde else "dice"
    modifier = f'{{to = "damage", add = "5", when = [{when}]}}'
    gm.do('define status {name = "Marked"}', "status ogre Marked")
    gm.do(f'define weapon {{name = "Rod", {dice} = "1d6", modifiers = [{modifier}]}}')
    gm.do("set ada weapon Rod")
    spell(gm, 'damage = "2"' + ", spell = true" * (not engarde))
    cast = "cast ada Trick ogre" + " dice=12" * engarde
    assert (taken(gm, blow(gm, 3)), taken(gm, cast)) == (by_blow, by_spell)


@pytest.mark.parametrize(
    ("effect", "need"), [('heal = "3"', "damage ogre 1"), ('cures = ["Wet"]', "status ogre Wet")]
)
def test_a_trigger_with_nothing_to_restore_is_silent_and_keeps_its_use(gm, effect, need):
    def fired():
        return [each for each in gm.events if each["kind"] == "trigger"]

    give(gm, "ogre", f'triggers = [{{on = "fight-start", uses = 1, {effect}}}]')
    gm.do("fight")
    assert not fired()
    gm.do("peace", need, "fight")
    assert fired()
