from fractions import Fraction
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from tabard.board import Board, Square, Terrain
from tests.board.drawing import boards, squares_of


def sight(drawing):
    """From A to B."""
    rows = drawing.split()
    places = {sign: Square(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row)}
    board = Board.from_text(drawing.replace("A", ".").replace("B", "."))
    return board.sight(places["A"], places["B"])


def test_walls_and_closed_doors_stop_every_line():
    assert sight("A.#.B").blocked
    assert sight("A.+.B").blocked
    assert sight("A./.B").clear


def test_a_line_may_graze_one_corner():
    seen = sight("""
        A#
        .B
    """)
    assert (seen.centre, seen.corners) == (True, 3)


def test_no_line_passes_between_two_walls_that_touch():
    assert sight("""
        A#
        #B
    """).blocked


def test_a_corner_may_show_when_the_centre_does_not():
    seen = sight("""
        A.#..
        ....B
    """)
    assert (seen.centre, seen.blocked) == (False, False)


def test_low_cover_is_seen_over_and_reported():
    seen = sight("Ao.oB")
    assert seen.clear
    assert [square.name for square in seen.over] == ["b1", "d1"]


def plain_line(board, start, end, aim):
    """Cut the line wherever it meets the grid, and look at each piece and each cut."""
    half = Fraction(1, 2)
    origin = [each + half for each in start]
    run = [e + a - s for s, e, a in zip(start, end, aim, strict=True)]

    def point(time):
        return [o + time * r for o, r in zip(origin, run, strict=True)]

    def wall(column, row):
        return board.terrain(Square(int(column), int(row))) == Terrain.WALL

    times = {(n - o) / r for o, r in zip(origin, run, strict=True) if r for n in range(10)}
    cuts = sorted(time for time in times if 0 < time < 1)
    if any(wall(*point((a + b) / 2)) for a, b in pairwise(cuts)):
        return False
    slope = half if run[0] * run[1] > 0 else -half
    corners = [(x, y) for x, y in map(point, cuts) if x.denominator == y.denominator == 1]
    return not any(wall(x + half, y - slope) and wall(x - half, y + slope) for x, y in corners)


@given(boards("...#"), st.data())
def test_sight_agrees_with_lines_drawn_in_fractions(board, data):
    start = data.draw(squares_of(board))
    inset = (Fraction(-2, 5), Fraction(2, 5))
    for end in board:
        seen = board.sight(start, end)
        assert seen.centre == plain_line(board, start, end, (0, 0))
        assert seen.corners == sum(
            plain_line(board, start, end, (x, y)) for x in inset for y in inset
        )
