FERRY = """
game = "engarde"
name = "The night ferry"

[[creatures]]
name = "Maren"
side = "party"
brawn = 2

[[creatures]]
name = "Toll thief"
notes = "Owes the ferryman"

[[creatures]]
name = "Stowaway"
hidden = true
"""
