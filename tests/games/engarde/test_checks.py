import pytest


@pytest.mark.parametrize(
    ("rest", "outcome"),
    [
        ("14 dice=12", "success"),
        ("14 dice=11", "failure"),
        ("easy dice=18", "great-success"),
        ("easy dice=17", "success"),
        ("heroic dice=11", "failure"),
        ("heroic dice=10", "complication"),
        ("99 dice=20", "great-success"),
        ("-20 dice=1", "failure"),
        ("-20 risky dice=1", "complication"),
        ("13 dice=1", "complication"),
        ("14 advantage dice=1,12", "success"),
        ("14 disadvantage dice=20,11", "failure"),
        ("14 advantage disadvantage dice=12", "success"),
    ],
)
def test_a_check_at_each_boundary(gm, rest, outcome):
    assert gm.do(f"check ada brawn {rest}")["outcome"] == outcome
    assert len(gm["ada"]["complications"]) == (outcome == "complication")


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("trivial", 6),
        ("easy", 10),
        ("standard", 14),
        ("hard", 18),
        ("heroic", 22),
        ("legendary", 26),
    ],
)
def test_each_difficulty_has_its_number(gm, name, number):
    gm.do(f"set ada wit {number - 10}")
    assert gm.do(f"check ada wit {name} dice=10")["outcome"] == "success"
    assert gm.do(f"check ada wit {name} dice=9")["outcome"] == "failure"
