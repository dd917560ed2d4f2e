from collections import Counter

import pytest

from tabard.dice import RandomSource, TypedFaces, die_name
from tabard.refusal import WrongFaces

D6 = range(1, 7)


def test_a_seed_gives_the_same_faces_for_good():
    assert RandomSource(1).draw(6, D6) == [3, 1, 1, 6, 2, 1]


def test_faces_do_not_depend_on_how_the_draws_are_grouped():
    singly = RandomSource("fight 7")
    assert [singly.draw(1, D6)[0] for _ in range(20)] == RandomSource("fight 7").draw(20, D6)


@pytest.mark.parametrize(("one", "other"), [(5, -5), (0, 1), (None, None)])
def test_other_seeds_give_other_faces(one, other, monkeypatch):
    monkeypatch.undo()  # With no seed, the system's own source.
    assert RandomSource(one).draw(50, D6) != RandomSource(other).draw(50, D6)


@pytest.mark.parametrize("faces", [D6, range(-1, 2), range(1, 21)])
def test_every_face_is_about_as_likely_as_any_other(faces):
    seen = Counter(RandomSource(0).draw(2000 * len(faces), faces))
    assert set(seen) == set(faces)
    assert all(1800 < times < 2200 for times in seen.values())


def test_dice_have_their_usual_names():
    assert [die_name(D6), die_name(range(-1, 2)), die_name(range(1, 4))] == ["d6", "dF", "d3"]


def test_too_few_faces_are_refused_with_what_is_missing():
    with pytest.raises(WrongFaces, match="still needs 2d6"):
        TypedFaces([3]).draw(3, D6)


def test_too_many_faces_are_refused_at_the_finish():
    source = TypedFaces([3, 4, 5])
    assert source.draw(1, D6) == [3]
    with pytest.raises(WrongFaces, match="3 given, but the roll takes 1"):
        source.finish()


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(WrongFaces, match=rf"d6 cannot show {face} \(face number 2\). Give 1 to 6"):
        TypedFaces([2, face]).draw(2, D6)
