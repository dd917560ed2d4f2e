import pytest

from tests.cli.running import replies, tabard


def test_a_roll_shows_each_die():
    done = tabard("roll", "4d6kh3", "+", "2 [luck]", "--dice", "5,1,4,6")
    assert done.stdout.splitlines() == ["4d6kh3 (5, ~1~, 4, 6) + 2 [luck] = 17"]
    assert done.returncode == 0


def test_a_roll_can_be_json_and_can_start_with_a_minus():
    [roll] = replies(tabard("roll", "--json", "--dice", "3,-1", "--", "-1d4+dF"))
    assert roll["total"] == -4
    assert [(die["die"], die["face"]) for die in roll["dice"]] == [("d4", 3), ("dF", -1)]


def test_a_seed_repeats_a_roll():
    first, again, other = (tabard("roll", "30d20", "--seed", seed).stdout for seed in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2d"], "character 3"),
        (["1001d6", "--json"], "1,000 dice"),
        (["2d6", "--dice", "3"], "Too few"),
        (["2d6", "--dice", "3,4,5"], "Too many"),
        (["2d6", "--dice", "3,7"], "cannot show 7"),
        (["2d6", "--dice", "3,four"], '"four" is not a face'),
        (["2d6", "--seed", "x"], "--seed"),
    ],
)
def test_an_unusable_roll_names_its_cause_on_standard_error(arguments, cause):
    done = tabard("roll", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_it_reads_and_writes_utf8_in_any_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = tabard("roll", "1d1min2 × 2 [Zoë]", **ascii_only)
    assert done.stdout.strip() == "1d1min2 (1→2) * 2 [Zoë] = 4"


def test_control_codes_are_replaced_in_text_and_escaped_in_json():
    text = "1 # a\x1b[2J\x9bb"
    assert tabard("roll", text).stdout.strip() == "1 # a\ufffd[2J\ufffdb = 1"
    done = tabard("roll", text, "--json")
    assert done.stdout.strip().isprintable()
    assert replies(done)[0]["breakdown"] == text
