import pickle

import pytest
from hypothesis import given

from tabard.board import Board, Square, Terrain
from tabard.refusal import Malformed, OverLimit, Unknown
from tests.board.drawing import boards

ROOM = Board.from_text("""
    .#o:
    ~+/7
""")


def test_each_sign_has_its_ground():
    assert [ROOM.terrain(square) for square in ROOM] == [*Terrain, Terrain.FLOOR]
    assert [ROOM.ground(square).height for square in ROOM] == [0] * 7 + [7]
    assert [square.name for square in ROOM if not ROOM.can_stand(square)] == ["b1", "c1", "b2"]
    assert [square.name for square in ROOM if ROOM.is_door(square)] == ["b2", "c2"]


def test_windows_line_ends_and_stray_spaces_are_read():
    assert Board.from_text("\r\n\t.#o:  \r\n  ~+/7\r\n \r\n") == ROOM


@given(boards(".#o:~+/19"))
def test_a_board_survives_its_own_text_and_a_pickle(board):
    assert Board.from_text("\n".join(board.rows)) == board == pickle.loads(pickle.dumps(board))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("...\n..", "Row 2 of the map has 2 columns, but row 1 has 3"),
        ("..\n\n..", "Row 2 of the map has 0 columns"),
        ("...\n..X", r"'X', in row 2, column 3 \(c2\)"),
        (". .", "' ', in row 1, column 2"),
    ],
)
def test_a_faulty_map_is_refused_with_the_place_and_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        Board.from_text(text)


def test_a_map_has_at_most_200_squares_a_side():
    assert Board.from_text(("." * 200 + "\n") * 200).square("gr200") == (199, 199)
    for text in ("." * 201, ".\n" * 201):
        with pytest.raises(OverLimit, match="200"):
            Board.from_text(text)


def test_beyond_the_edge_there_is_nowhere_to_stand():
    with pytest.raises(Unknown, match="from a1 to d2"):
        ROOM.square("e1")
    assert not any(ROOM.can_stand(square) for square in (Square(-1, 0), Square(0, 2)))


def test_swinging_doors_makes_another_board_and_remembers_it():
    both = frozenset({ROOM.square("b2"), ROOM.square("c2")})
    assert ROOM.with_doors(both).rows == (".#o:", "~/+7")
    assert ROOM.with_doors(both) is ROOM.with_doors(both)
    assert ROOM.with_doors(frozenset()).rows == (".#o:", "~+/7")


@given(boards("..#o+/"))
def test_a_step_goes_straight_onto_a_square_that_can_be_stood_on(board):
    for start in board:
        for end in start.around():
            assert board.can_step(start, end) == (end in start.beside() and board.can_stand(end))


@given(boards(".#"))
def test_a_mask_gives_back_its_squares(board):
    floor = [square for square in board if board.can_stand(square)]
    assert list(board.squares(board.mask(floor))) == floor
