import pytest


@pytest.mark.parametrize(
    ("modifier", "sentence"),
    [
        ('to = "damage", add = "2", when = ["fire"]', "+2 damage with fire"),
        ('to = "damage-taken", times = 0.5, when = ["cold"]', "Half damage taken from cold"),
        ('to = "damage-taken", add = "-1"', "−1 damage taken"),
        (
            'to = "check", tip = "advantage", when = ["bloodied"]',
            "Advantage on checks while bloodied",
        ),
        (
            'to = "damage", add = "1d4", when = ["target:bloodied"]',
            "+1d4 damage against one who is bloodied",
        ),
        ('to = "check", add = "1", unless = ["bloodied"]', "+1 on checks, unless bloodied"),
    ],
)
def test_a_modifier_reads_back(gm, modifier, sentence):
    described = gm.do(f'describe trait {{name = "Odd", modifiers = [{{{modifier}}}]}}')
    assert described["modifiers"] == [sentence]


def test_a_trigger_reads_back(gm):
    trigger = 'on = "hurt", at = "other", damage = "2", damage_type = "fire", uses = 1'
    described = gm.do(f'describe trait {{name = "Odd", triggers = [{{{trigger}}}]}}')
    assert described["triggers"] == ["When it is hurt, the other takes 2 fire damage (1 use)"]


@pytest.mark.parametrize(
    ("on", "word", "opening"),
    [
        ("hit", "spell", "When it hits with spells,"),
        ("hurt", "spell", "When it is hurt by spells,"),
        ("drops", "spell", "When it drops to spells,"),
        ("drops", "target:bloodied", "When it drops at the hands of one who is bloodied,"),
    ],
)
def test_a_triggers_condition_fits_its_moment(gm, on, word, opening):
    trigger = f'on = "{on}", when = ["{word}"], heal = "2"'
    (sentence,) = gm.do(f'describe trait {{name = "Odd", triggers = [{{{trigger}}}]}}')["triggers"]
    assert sentence.startswith(opening)


def test_describing_saves_nothing(gm):
    gm.do('describe trait {name = "Odd"}')
    assert "Odd" not in [each.name for each in gm.table.content().traits]
