"""The spatial layer against plain versions of it, on random boards."""

from heapq import heappop, heappush
from itertools import pairwise, product
from math import atan2, degrees, dist, hypot

from hypothesis import assume, given
from hypothesis import strategies as st

from tabard.board import Barrier, DiagonalPaths, Paths, Square, Terrain
from tabard.board.footing import footing_on, shifted
from tabard.engine.model.state import Creature
from tabard.engine.space import areas, bodies
from tests.board.drawing import boards, squares_of

SIZES = st.integers(1, 3)
ANYWHERE = st.builds(Square, st.integers(0, 8), st.integers(0, 8))


@st.composite
def walled_boards(draw):
    board = draw(boards("............#o:~+/12"))
    x, y = st.integers(0, 2 * board.width), st.integers(0, 2 * board.height)
    ends = draw(st.lists(st.tuples(st.sampled_from(["wall", "window"]), x, y, x, y), max_size=3))
    return board.walled(Barrier(kind, *(n / 2 for n in halves)) for kind, *halves in ends)


def creature(at, size=1):
    return Creature(id="x", name="X", at=at, size=size)


def body(corner, size):
    return [corner.shifted(*step) for step in product(range(size), repeat=2)]


def is_open(board, square, flies):
    return board.can_stand(square) or (flies and board.terrain(square) is Terrain.LOW_COVER)


def fits(board, corner, size, flies):
    squares = body(corner, size)
    inner = [(a, b) for a in squares for b in a.beside() if b in squares]
    return all(is_open(board, each, flies) for each in squares) and not any(
        board.parting(*pair) for pair in inner
    )


def can_step(board, here, there, size, flies):
    across, down = there.column - here.column, there.row - here.row
    if any(board.parting(each, each.shifted(across, down)) for each in body(here, size)):
        return False
    corners = here.shifted(across, 0), here.shifted(0, down)
    if across and down and not all(fits(board, each, size, flies) for each in corners):
        return any(
            can_step(board, here, each, size, flies) and can_step(board, each, there, size, flies)
            for each in corners
        )
    return fits(board, there, size, flies)


def step_cost(here, there):
    return 1 + (there.terrain is Terrain.ROUGH) + 2 * max(there.height - here.height, 0)


def costs_from(start, neighbours, toll, dead_ends=()):
    costs, queue = {}, [(0, start)]
    while queue:
        cost, here = heappop(queue)
        if here not in costs:
            costs[here] = cost
            for there in () if here in dead_ends else neighbours(here):
                heappush(queue, (cost + toll(here, there), there))
    return costs


@given(walled_boards(), SIZES, st.booleans())
def test_a_body_has_room_where_all_its_squares_are_open_and_no_wall_parts_them(board, size, flies):
    footing = footing_on(board, size, flies)
    expected = [each for each in board if fits(board, each, size, flies)]
    assert list(board.squares(footing.fits)) == expected
    assert list(filter(footing.has_room, board)) == expected


@given(walled_boards(), SIZES, st.booleans(), st.booleans(), st.data())
def test_paths_cost_what_a_plain_search_finds(board, size, flies, diagonal, data):
    places = [each for each in board if fits(board, each, size, flies)]
    assume(places)
    start = data.draw(st.sampled_from(places))
    blocked, dead_ends = (data.draw(st.sets(squares_of(board), max_size=2)) - {start} for _ in "ab")
    paths = DiagonalPaths(board, size, flies) if diagonal else Paths(board, step_cost, size, flies)

    def neighbours(here):
        near = here.around() if diagonal else here.beside()
        return [s for s in near if s not in blocked and can_step(board, here, s, size, flies)]

    def ground(corner):
        under = [board.ground(each) for each in body(corner, size)]
        order = [Terrain.ROUGH, Terrain.WATER]
        return max(
            under, key=lambda g: (g.height, g.terrain in order and order.index(g.terrain) + 1)
        )

    def toll(here, there):
        if diagonal:
            return round(12 * dist(here, there))
        return 1 if flies else step_cost(ground(here), ground(there))

    expected = costs_from(start, neighbours, toll, dead_ends)
    masks = {"blocked": board.mask(blocked), "dead_ends": board.mask(dead_ends)}
    rings = paths.reach(start, 10_000, **masks)
    assert {s: cost for cost, ring in enumerate(rings) for s in board.squares(ring)} == expected
    goal = data.draw(st.sampled_from(sorted(expected)))
    steps = list(pairwise([start, *paths.cheapest(start, board.bit(goal), **masks).squares]))
    assert all(there in neighbours(here) and here not in dead_ends for here, there in steps)
    assert sum(toll(*step) for step in steps) == expected[goal]


@given(boards("."), st.integers(-3, 3), st.integers(-3, 3), st.data())
def test_masks_shift_and_spread_without_wrapping_round(board, across, down, data):
    squares = data.draw(st.sets(squares_of(board)))
    mask = board.mask(squares)
    assert shifted(board, mask, across, down) == board.mask(
        s.shifted(across, down) for s in squares
    )
    assert board.spread(mask) == mask | board.mask(n for s in squares for n in s.around())


@given(ANYWHERE, SIZES, ANYWHERE, SIZES)
def test_bodies_are_as_far_apart_as_their_nearest_squares(here, size, there, its_size):
    one, other = creature(here, size), creature(there, its_size)
    least = min(dist(a, b) for a in body(here, size) for b in body(there, its_size))
    assert bodies.apart(one, other) == least
    assert (bodies.in_the_way([other], one, here) is other) == (least == 0)


@given(ANYWHERE, ANYWHERE, ANYWHERE)
def test_small_creatures_flank_only_from_exactly_opposite_squares(one, other, target):
    expected = one in target.around() and other == one.beyond(target)
    assert bodies.on_opposite_sides(creature(one), creature(other), creature(target)) == expected


def test_a_large_creature_is_flanked_from_opposite_sides_or_corners():
    ogre = creature(Square.named("b2"), 2)

    def flanks(*names):
        return bodies.on_opposite_sides(*(creature(Square.named(each)) for each in names), ogre)

    assert [flanks("a2", "d2"), flanks("a2", "d3"), flanks("a1", "d4")] == [True] * 3
    assert [flanks("a2", "b4"), flanks("a1", "d3"), flanks("a2", "e2")] == [False] * 3


@given(walled_boards(), st.sampled_from(["line", "cone"]), st.integers(1, 6), st.data())
def test_lines_and_cones_agree_with_trigonometry(board, shape, length, data):
    start, aim = data.draw(squares_of(board)), data.draw(squares_of(board))
    assume(start != aim)
    east, south = aim.column - start.column, aim.row - start.row

    def is_inside(square):
        across, down = square.column - start.column, square.row - start.row
        angle = abs((degrees(atan2(down, across) - atan2(south, east)) + 180) % 360 - 180)
        sight = board.sight(start, square)
        if shape == "cone":
            return angle < 45.001 and not sight.blocked
        return (
            angle < 90
            and abs(across * south - down * east) / hypot(east, south) < 0.5
            and sight.centre
        )

    solid = (Terrain.WALL, Terrain.CLOSED_DOOR)
    near = [s for s in board if 0 < dist(start, s) <= length and board.terrain(s) not in solid]
    covered = areas.shaped(board, shape, creature(start), aim, length)
    assert list(board.squares(covered)) == list(filter(is_inside, near))


@given(walled_boards(), SIZES, st.data())
def test_a_large_creature_is_hidden_only_if_all_of_it_is(board, size, data):
    places = [each for each in board if fits(board, each, size, flies=False)]
    assume(places)
    eye, corner = data.draw(squares_of(board)), data.draw(st.sampled_from(places))
    sights = [board.sight(eye, each) for each in body(corner, size)]
    best = bodies.sight_between(board, eye, creature(corner, size))
    assert best.blocked == all(each.blocked for each in sights)
    assert (best.cover == "none") == any(each.cover == "none" for each in sights)
