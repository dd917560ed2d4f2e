"""What the map shows: whom it pans to, and how its fog is shaded."""

import pytest

from tests.browser.fantasy_os_steps import action
from tests.browser.maps import camera, expect_on, point, swipe

HALL = """
game = "{game}"
map = \"""
{rows}
\"""
creatures = [
  {{ name = "Ada", side = "party", at = "p3", {ada} }},
  {{ name = "Ben", side = "party", at = "ak3", {ben} }},
  {{ name = "Rat", at = "a1" }},
  {{ name = "Wolf", at = "al3" }},
  {{ name = "Ogre", at = "w2", size = 2 }},
]
"""
ROOMS = """
game = "engarde"
fog = true
map = \"""
#############
#...#...#...#
#...#...#...#
#...#...#...#
#############
\"""
lights = [{ at = "b2", radius = 4 }, { at = "f2", radius = 4 }]
creatures = [{ name = "Ada", side = "party", at = "f2" }]
"""
IN_SIGHT = """([x, y]) => {
    const map = document.querySelector('[data-square-size]');
    if (!map?.clientHeight) return false;
    const [left, top, size] = ['left', 'top', 'squareSize'].map((key) => +map.dataset[key]);
    const fits = (start, room) => start >= 0 && start + size <= room;
    return fits(left + x * size, map.clientWidth) && fits(top + y * size, map.clientHeight);
}"""
EACH_IS_DARKER = """(squares) => {
    const map = document.querySelector('[data-square-size]');
    if (!map?.clientHeight) return false;
    const [left, top, size] = ['left', 'top', 'squareSize'].map((key) => +map.dataset[key]);
    const { clientWidth: width, clientHeight: height } = map;
    const picture = new OffscreenCanvas(width, height).getContext('2d');
    for (const layer of map.querySelectorAll('canvas')) {
        if (layer.width && layer.height) picture.drawImage(layer, 0, 0, width, height);
    }
    const levels = squares.map(([x, y]) => {
        const [across, down] = [left + (x + 0.5) * size, top + (y + 0.5) * size];
        const [red, green, blue] = picture.getImageData(across, down, 1, 1).data;
        return (red + green + blue) / 3;
    });
    return levels.slice(1).every((level, index) => level < levels[index] - 8);
}"""
ADA, WOLF, OGRES_FAR_CORNER = [15, 2], [37, 2], [23, 2]


def hall(server, game, ada, ben):
    rows = "\n".join(["." * 40] * 5)
    return server.table(scene=HALL.format(game=game, rows=rows, ada=ada, ben=ben))


def test_a_phone_follows_the_foe_who_acts_unless_its_player_has_panned(people, server):
    seat = hall(server, "engarde", "edge = 1", "max_vitality = 500")
    phone = people.player(seat, "Ann", "Ada")
    phone.wait_for_function(IN_SIGHT, arg=ADA)
    seat.run("fight dice=1,20")
    seat.run("strike wolf ben dice=2")
    phone.wait_for_function(IN_SIGHT, arg=WOLF)

    x, y = point(phone, "ai5")
    swipe(phone, ((x, y), (x + 120, y)))
    panned = camera(phone)
    seat.run("move rat b1")
    expect_on(phone, "Rat", "b1")
    assert camera(phone)[0] == pytest.approx(panned[0])

    seat.run("end")
    phone.wait_for_function(IN_SIGHT, arg=ADA)


def test_aiming_brings_the_whole_of_a_target_into_sight(people, server):
    seat = hall(server, "fantasy-os", 'weapon = "longbow", dex = 30', "dex = 0")
    phone = people.player(seat, "Ann", "Ada")
    seat.run("fight dice=20,4,3,2,1")
    phone.wait_for_function(IN_SIGHT, arg=ADA)
    assert not phone.evaluate(IN_SIGHT, OGRES_FAR_CORNER)
    action(phone, "Attack").click()
    phone.wait_for_function(IN_SIGHT, arg=OGRES_FAR_CORNER)
    assert phone.evaluate(IN_SIGHT, ADA)


@pytest.mark.parametrize("lighting", ["lit", "dark"])
def test_ground_in_sight_is_brightest_and_unexplored_ground_darkest(people, server, lighting):
    seat = server.table(scene=ROOMS)
    seat.run("set ada at b2")
    seat.run(f"lighting {lighting}")
    page = people.player(seat, "Ann", "Ada")
    for theme in ("light", "dark"):
        page.evaluate("theme => (localStorage['tabard.theme'] = JSON.stringify(theme))", theme)
        page.reload()
        page.wait_for_function(EACH_IS_DARKER, arg=[[2, 2], [6, 2], [10, 2]])
