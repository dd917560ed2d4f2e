from tabard.engine.table.history import MemoryHistory
from tabard.engine.table.table import Table
from tests.engine.quay import QUAY
from tests.tables import Sitting, sit


def test_real_dice_are_asked_for_one_roll_at_a_time(gm, ann):
    gm.do("real-dice Ann")
    assert ann.reply("strike ada thug-1")["pending"]
    assert ann.question["dice"] == {"count": 1, "die": "d20", "lowest": 1, "highest": 20}
    ann.answer("11")
    assert gm["thug-1"]["vitality"] == 20
    assert ann.answer("5") == {"total": 13, "outcome": "success", "damage": 5}
    strike = next(event for event in gm.events if event["kind"] == "strike")
    assert [part["typed"] for part in strike["sums"][0]["parts"]] == [True, False]


def test_a_roll_that_needs_more_dice_says_what_it_has(gm):
    gm.do("real-dice gm", "roll 2d6!")
    assert "So far" not in gm.question["prompt"]
    gm.answer("6 3")
    assert gm.question["prompt"].endswith(". So far: 6 and 3.")
    assert gm.answer("2") == {"total": 11}


def test_an_impossible_face_leaves_the_question_open(gm):
    gm.do("real-dice gm", "roll 2d6")
    for faces in ("7 1", "3", "1 2 3", "six"):
        gm.refused(f"answer {gm.question['id']} {faces}", "dice")
    assert gm.answer("3, 4") == {"total": 7}


def test_a_change_in_between_asks_anew_and_never_rolls_twice(gm, ann):
    gm.do("real-dice Ann")
    ann.do("strike ada thug-1")
    ann.answer("11")
    gm.do("set ada weapon dagger")
    ann.answer("6")
    assert ann.question["dice"]["die"] == "d4"
    assert ann.answer("2") == {"total": 13, "outcome": "success", "damage": 2}
    assert "Rolled but not needed: 6" in gm.log


def test_a_parked_command_holds_up_its_actor_and_the_turn_and_nothing_else(gm, ann):
    gm.do("fight dice=20,1,2", "real-dice Ann")
    ann.do("strike ada thug-1")
    assert "waiting for you" in ann.refused("check ada wit 10")
    assert "waiting for Ann" in gm.refused("end")
    gm.refused("peace")
    gm.do("strike bo thug-1 dice=2", "end bo", "damage ada 1", "say still here")


def test_others_see_only_for_whom_the_table_waits(gm, ann):
    bob = gm.player("Bob", "bo")
    gm.do("real-dice Ann")
    ann.do("roll 1d8")
    assert (bob.question["waiting_for"], bob.question["prompt"]) == ("Ann", "")
    bob.refused(f"answer {bob.question['id']} 3", "forbidden")
    bob.refused(f"cancel {bob.question['id']}", "forbidden")
    assert gm.answer("3") == {"total": 3}


def test_faces_that_are_dropped_go_into_the_log(gm, ann):
    gm.do("real-dice Ann")
    ann.do("strike ada thug-1")
    ann.answer("17")
    ann.refused(f"cancel {ann.question['id']}", "forbidden")
    gm.do(f"cancel {gm.question['id']}")
    assert ann.events[-1]["notes"][0]["text"] == "Faces dropped: 17"
    assert ann.view["questions"] == []


def test_a_command_that_can_no_longer_happen_is_dropped(gm, ann):
    gm.do("real-dice Ann")
    ann.do("strike ada thug-1")
    gm.do("remove thug-1")
    ann.answer("17")
    assert "The strike that was waiting can no longer happen" in ann.log
    assert ann.view["questions"] == []


def test_a_question_outlives_its_table():
    history = MemoryHistory()
    sit(QUAY, history, live=True).do("real-dice gm", "roll 1d4 + 1")
    assert Sitting(Table(history, live=True)).answer("4") == {"total": 5}
