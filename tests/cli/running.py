"""The real command, in a process of its own."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "tabard"]

FERRY = """
game = "engarde"
name = "The ferry"

[[creatures]]
name = "Zoë"
side = "party"
max_vitality = 9

[[creatures]]
name = "Toll man"
count = 2
max_vitality = 6
"""

CELLAR = '''
game = "fantasy-os"
name = "The cellar"
map = """
#####
#...#
#####
"""

[[creatures]]
name = "Odo"
side = "party"
max_hp = 12
at = "b2"

[[creatures]]
name = "Rat king"
max_hp = 7
at = "d2"
'''


def tabard(*arguments, stdin=b"", **environment):
    """Run it to its end, which is never a traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=os.environ | environment,
        timeout=60,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
