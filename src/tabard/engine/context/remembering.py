"""The map as the players remember it, though doors swing and the GM redraws it out of sight."""

from functools import lru_cache

from tabard.board import Barrier, Board, Mask
from tabard.board.barriers import DOORS
from tabard.board.explored import facing, in_pieces
from tabard.board.ground import SIGNS
from tabard.engine.model.state import Fog, Remembered, unpacked


def as_last_seen(board: Board, fog: Fog) -> Board:
    """Return the board that the heroes know. Its barriers may have other numbers."""
    board = _with_doors_as_seen(board, fog)
    return board if fog.remembered is None else _as_remembered(board, fog.remembered)


def remember(fog: Fog, known: Board, board: Board, seen: Mask) -> None:
    """Note how the `known` board differs from this one, where it is explored and not `seen`."""
    board, unseen = _with_doors_as_seen(board, fog), unpacked(fog.explored) & ~seen

    def out_of_sight(pieces: set[Barrier]) -> tuple[Barrier, ...]:
        sides = ((each, facing(board, each)) for each in sorted(pieces))
        return tuple(each for each, squares in sides if squares & unseen and not squares & seen)

    ground = tuple(
        (sign, f"{repainted:x}")
        for sign, each in SIGNS.items()
        if (repainted := known.grounds.get(each, 0) & unseen & ~board.grounds.get(each, 0))
    )
    gone, new = (in_pieces(each) for each in known.filed.difference(board.filed))
    remembered = Remembered(ground, out_of_sight(gone - new), out_of_sight(new - gone))
    fog.remembered = None if remembered == Remembered() else remembered


def _with_doors_as_seen(board: Board, fog: Fog) -> Board:
    leaves = (leaf for leaf in fog.leaves if board.barriers[leaf].kind in DOORS)
    return board.with_doors(frozenset(fog.doors), frozenset(leaves))


@lru_cache(maxsize=8)
def _as_remembered(board: Board, remembered: Remembered) -> Board:
    signs = {at: sign for sign, mask in remembered.ground for at in board.squares(unpacked(mask))}
    new, filed = set(remembered.new), board.filed.by_square
    near = {each for piece in new for at in piece.squares() for each in filed.get(at, ())}
    partly_new = frozenset(each for each in near if not new.isdisjoint(in_pieces([each])))
    return board.altered(
        signs, partly_new, [*remembered.gone, *sorted(in_pieces(partly_new) - new)]
    )
