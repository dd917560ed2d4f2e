from tabard.engine.scenes.reading import read_scene
from tabard.lab.proposals.search import Conditions, Goal
from tabard.lab.setup import Setup
from tabard.lab.simulation import Simulation
from tabard.lab.worker_pool import WorkerPool

BRAWL = """
game = "engarde"
spells = [{ name = "Ember", tier = "lesser", damage = "2d6" }]
creatures = [
  { name = "Pike", side = "party", brawn = 3, endure = 2, weapon = "spear", shield = true },
  { name = "Bow", side = "party", edge = 3, endure = 1, weapon = "bow" },
  { name = "Seer", side = "party", edge = 1, aether = 3, weapon = "dagger", spells = ["Ember"] },
  { name = "Thug", count = 4, edge = 1, weapon = "sword", max_vitality = 4 },
]
"""

SKIRMISH = '''
game = "fantasy-os"
map = """
..............
....#....o....
....#.........
......::......
...o.....##...
..............
"""
[[creatures]]
name = "Axe"
side = "party"
at = "a3"
str = 3
class = "fighter"
weapon = "greatsword"

[[creatures]]
name = "Lamp"
side = "party"
at = "a5"
int = 3
weapon = "club"
actions = ["Wick Lance", "Lampburst", "Hearth Touch"]

[[creatures]]
name = "Raider"
count = 3
at = "n3"
str = 1
weapon = "mace"
max_hp = 8
'''
DUNGEON = """
game = "engarde"
map = '''
.....#......
.....+......
.....#......
'''
creatures = [
  { name = "Ada", side = "party", at = "b2", weapon = "sword" },
  { name = "Cook", at = "a1", group = "Kitchen" },
  { name = "Rat", at = "l2", weapon = "dagger", group = "Cellar" },
]"""


def setup_of(toml, tactics="smart", seed=1):
    return Setup.of(read_scene(toml).stage(), seed, tactics)


def conditions(win=None, risk=None):
    return Conditions(Goal.of(win, risk), lambda toml: read_scene(toml).stage(), 1, "basic")


def simulated(toml, fights, tactics="smart", pool=None, seed=1):
    *_, report = Simulation(setup_of(toml, tactics, seed), fights).run(pool or WorkerPool())
    return report
