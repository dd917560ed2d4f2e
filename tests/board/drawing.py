"""Generated maps, for checking the fast geometry against plain versions of it."""

from hypothesis import strategies as st

from tabard.board import Board


@st.composite
def boards(draw, signs, longest=8):
    width = draw(st.integers(1, longest))
    row = st.lists(st.sampled_from(signs), min_size=width, max_size=width).map("".join)
    return Board.from_text("\n".join(draw(st.lists(row, min_size=1, max_size=longest))))


def squares_of(board):
    return st.sampled_from(list(board))
