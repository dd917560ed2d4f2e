"""What players learn of a foe's homebrew."""

from tests.games.engarde.homebrew.tables import last_sum, modifiers, table, triggers
from tests.tables import plain

HIDE = ", ".join(
    [
        modifiers(
            'to = "damage-taken", times = 0.5',
            'to = "defence", add = "3", when = ["ranged"]',
            'to = "strike", tip = "advantage"',
        ),
        triggers(
            'on = "hurt", at = "other", damage = "1d4", defence = -1',
            'on = "drops", at = "other", status = "Zzcursed"',
        ),
        'immune = ["Burning"]',
    ]
)


def all_that_is_sent(seat):
    table_ = seat.table
    sent = seat.view, seat.events, table_.options("ada", seat.seat), table_.content(seat.seat)
    return str(plain(sent))


def test_a_foes_trait_shows_to_players_without_its_name():
    gm = table("", HIDE, more='statuses = [{name = "Zzcursed"}]')
    ann = gm.player("Ann", "ada")
    gm.do("stunt Oil targets=ogre status=Burning", "strike ogre ada dice=2,3")
    gm.do("strike ada ogre dice=12,6,2")
    assert (ann["ada"]["vitality"], ann["ada"]["statuses"]) == (18, ["-1 Defence"])
    assert last_sum(ann, "Damage") == [(2, "something unknown")]
    assert last_sum(gm, "Damage") == [(2, "Zzhide")]
    assert "zz" not in all_that_is_sent(ann).lower()
    assert "Zzhide" not in ann.refused("learn ada zzhid", "unknown")


def test_a_players_odds_and_options_do_not_betray_a_trait():
    def seen(trait):
        gm = table("", trait)
        ann = gm.player("Ann", "ada")
        gm.do("set ada weapon bow", "strike ada ogre dice=2")
        return ann.do("odds strike ada ogre"), ann.action("ada", "strike")

    assert seen(HIDE) == seen("")
    assert "damage" in seen(HIDE)[0]


def test_a_players_odds_count_what_is_in_plain_sight():
    gm = table(modifiers('to = "damage", add = "2", when = ["target:bloodied"]'))
    ann = gm.player("Ann", "ada")
    gm.do("strike ada ogre dice=2", "damage ogre 20", "status ogre raging")
    ours, theirs = (seat.do("odds strike ada ogre") for seat in (ann, gm))
    assert (ours["outcomes"], ours["damage"]) == (theirs["outcomes"], theirs["damage"])


def test_a_heros_own_part_shows_in_a_foes_blow():
    gm = table(modifiers('to = "damage-taken", add = "-1"'))
    ann = gm.player("Ann", "ada")
    gm.do("strike ogre ada dice=12,4")
    assert last_sum(ann, "Damage") == [(4, "Spear"), (-1, "Gift")]


def test_xp_cannot_buy_a_foes_trait():
    offered = [each["label"] for each in table().action("ada", "learn-trait")["choices"]]
    assert ("Second wind" in offered, "Fireproof" in offered) == (True, False)


def test_a_trigger_is_named_to_all_who_may_know_it():
    gm = table(triggers('on = "hit", heal = "1"'), HIDE)
    ann = gm.player("Ann", "ada")
    gm.do("damage ada 1", "strike ada ogre dice=12,6,2")
    ours, theirs = ([each for each in seat.log if " as " in each] for seat in (ann, gm))
    assert "Zzhide takes effect as Ogre is hurt" in theirs
    assert "Something happens as Ogre is hurt" in ours
    assert "Gift takes effect as Ada hits" in ours


def test_a_secret_status_is_not_named_in_the_sums_of_a_sheet():
    curse = modifiers('to = "defence", add = "-1"', 'to = "wit", add = "-1"')
    gm = table(more=f'statuses = [{{name = "Zzcursed", {curse}}}]')
    ann = gm.player("Ann", "ada")
    gm.do("status ada zzcursed secret")
    assert gm["ada"]["explained"]["defence"]["parts"][-1]["label"] == "Zzcursed"
    assert ann["ada"]["explained"]["defence"]["parts"][-1]["label"] == "something unknown"
    assert "zz" not in all_that_is_sent(ann).lower()


def test_a_status_from_a_secret_stunt_is_a_secret_too():
    gm = table()
    ann = gm.player("Ann", "ada")
    gm.do("stunt Needle targets=ada status=Zzdrugged secret")
    assert gm["ada"]["statuses"] == ["Zzdrugged"]
    assert "zz" not in all_that_is_sent(ann).lower()


def test_what_lingers_of_a_secret_cast_works_unnamed():
    does = 'rounds = 2, ongoing = "1d4", defence = -1, tilt = "disadvantage"'
    more = f'spells = [{{name = "Zzhex", tier = "cantrip", secret = true, {does}}}]'
    gm = table(more=more, ogre_keys='spells = ["Zzhex"]')
    ann = gm.player("Ann", "ada")
    defence, vitality = ann["ada"]["defence"], ann["ada"]["vitality"]
    gm.do("cast ogre zzhex ada secret force dice=19")
    assert gm["ada"]["statuses"] == ["Zzhex"]
    gm.do("check ada wit 10 dice=12,12")
    gm.do("wait 6s dice=1")
    assert (ann["ada"]["defence"], ann["ada"]["vitality"]) == (defence - 1, vitality - 1)
    assert "zz" not in all_that_is_sent(ann).lower()
