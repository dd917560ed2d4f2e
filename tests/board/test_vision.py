import random

import pytest

from tabard.board import Barrier, Board, distance
from tabard.board.vision import seen_from


def any_barrier(chance):
    x, y = (round(chance.uniform(0, 14), chance.choice((0, 0, 2))) for _ in range(2))
    across, down = chance.choice([(0, 2), (3, 0), (1, 1), (-1.3, 0.7), (9, -5)])
    return Barrier(chance.choice(["wall", "wall", "door", "window"]), x, y, x + across, y + down)


def any_board(chance):
    weights = (40, chance.choice((0, 2, 12, 60)), 1, 1)
    rows = tuple("".join(chance.choices(".#+o", weights, k=22)) for _ in range(14))
    return Board(rows).built(any_barrier(chance) for _ in range(chance.choice((0, 4, 14))))


@pytest.mark.parametrize("seed", range(60))
def test_vision_agrees_with_the_lines_of_sight(seed):
    chance = random.Random(seed)
    board = any_board(chance)
    for eye in chance.sample(list(board), 4):
        furthest = chance.choice((0, 1.5, 5, 40, 40))
        seen = set(board.squares(seen_from(board, eye, furthest)))
        visible = {at for at in board if distance(eye, at) <= furthest and board.glimpses(eye, at)}
        assert seen == visible | {eye}


@pytest.mark.parametrize("seed", range(15))
def test_an_edited_board_answers_as_a_new_one_does(seed):
    chance = random.Random(seed)
    board = any_board(chance)
    eyes = chance.sample(list(board), 6)
    for _ in range(6):
        fresh = Board(board.rows, board.barriers)
        assert (board.exits, board.grounds) == (fresh.exits, fresh.grounds)
        assert [seen_from(board, at, 4) for at in eyes] == [seen_from(fresh, at, 4) for at in eyes]
        assert board.filed.by_square == fresh.filed.by_square
        board = chance.choice(
            [
                board.painted(chance.sample(list(board), 2), chance.choice(".#+~")),
                board.rebuilt(board.barriers[:1], [any_barrier(chance)]),
                board.thrown_open,
            ]
        )
