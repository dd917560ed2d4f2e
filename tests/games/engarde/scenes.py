HALL = """
game = "engarde"
name = "The guild hall"
creatures = [
    {name = "Ada", side = "party", brawn = 2, edge = 3, endure = 1, weapon = "sword"},
    {name = "Bo", side = "party", brawn = 3, endure = 3, weapon = "spear", armour = "heavy"},
    {name = "Brute", brawn = 1, edge = 1, weapon = "polearm", max_vitality = 50},
    {name = "Rat", edge = 2, max_vitality = 2},
]
spells = [
    {name = "Jolt", tier = "cantrip", damage = "1d4"},
    {name = "Flare", tier = "lesser", damage = "2d6"},
    {name = "Rot", tier = "cantrip", ongoing = "1d4", rounds = 2},
    {name = "Salve", tier = "cantrip", heal = "1d6", mends = true},
    {name = "Bark", tier = "cantrip", defence = 2, rounds = 1},
    {name = "Fog", tier = "cantrip", targets = "foes", damage = 1, tilt = "disadvantage"},
    {name = "Cheer", tier = "cantrip", targets = "allies", token = true},
    {name = "Leech", tier = "cantrip", discipline = "hollowing", borrows = "edge", hours = 2},
    {name = "Wave", tier = "greater"},
    {name = "Doom", tier = "mythic"},
    {name = "Hush-hush", tier = "cantrip", secret = true},
]
realms = [
    {name = "Free Isle", language = "Islish", skill = "Sailing", heresy = true},
    {name = "Holy See", language = "Old Cant", skill = "Law"},
]
traits = [{name = "Light Step", skill = "Creeping"}]
factions = [{name = "Dockers", rumours = ["RUMOUR-ONE", "RUMOUR-TWO"]}]

[[callings]]
name = "Tinker"
weapon = "dagger"
trait = "Light Step"
kit = ["Awl", "Twine", "Lamp"]
crafts = [{name = "Lock", silver = 4}]
"""

ARRAY = "brawn=0 edge=3 endure=2 wit=2 aether=1 resolve=1"
