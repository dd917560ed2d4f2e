import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabard.board import Square, adjacent, distance
from tabard.refusal import Malformed


@pytest.mark.parametrize(
    ("name", "square"),
    [("a1", (0, 0)), ("z3", (25, 2)), ("aa1", (26, 0)), ("ab12", (27, 11)), (" C4 ", (2, 3))],
)
def test_squares_are_named_as_in_a_spreadsheet(name, square):
    assert Square.named(name) == square


@given(st.integers(0, 999), st.integers(0, 999))
def test_a_name_leads_back_to_its_square(column, row):
    assert Square.named(Square(column, row).name) == (column, row)


@pytest.mark.parametrize("text", ["", "a", "4", "4c", "a0", "a-1", "a1b", "é1", "a" + "9" * 5000])
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(Malformed, match="as in c4"):
        Square.named(text)


def test_distance_is_the_straight_line():
    assert distance(Square(1, 1), Square(4, 5)) == 5


def test_a_square_has_four_squares_beside_it_and_eight_around_it():
    b2 = Square.named("b2")
    assert {square.name for square in b2.beside()} == {"b1", "a2", "c2", "b3"}
    near = {Square(column, row) for column in range(5) for row in range(5)}
    assert {square for square in near if adjacent(b2, square)} == set(b2.around())
    assert len(set(b2.around())) == 8
