HALL = """
game = "engarde"
name = "The guild hall"
creatures = [
    {name = "Ada", side = "party", brawn = 2, edge = 3, endure = 1, weapon = "sword"},
    {name = "Bo", side = "party", brawn = 3, endure = 3, weapon = "spear", armour = "heavy"},
    {name = "Brute", brawn = 1, edge = 1, weapon = "polearm", max_vitality = 50},
    {name = "Rat", edge = 2, max_vitality = 2},
]
"""
