"""Try a built download as a user would: `python -m scripts.bundle.smoke ARCHIVE`.

It is unpacked under an awkward name, and run with no Python on the path. Each check is of something
that packing could lose: a file, a library, a module that is imported by name, or a worker process.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener, url2pathname

from websockets.sync.client import connect

PHOTO = Path(__file__).parents[2] / "tests" / "inputs" / "photo.heic"
LAUNCHER = {"win32": "Start Tabard.exe", "darwin": "Tabard.app/Contents/MacOS/Start Tabard"}
GAMES = ("engarde", "fantasy-os")
PATIENCE = 300
SCENE = """
game = "engarde"
name = "The ferry"
creatures = [{ name = "Zoë", side = "party", max_vitality = 9 }, { name = "Eel", count = 2 }]
"""
BROWSER = """
import json, os, sys
with open("opened.json", "w") as file:
    json.dump([sys.argv[1], os.environ.get("LD_LIBRARY_PATH")], file)
"""


class Download:
    """An unpacked archive, and a home folder of its own to run in."""

    def __init__(self, archive: Path, home: Path) -> None:
        shutil.unpack_archive(archive, home / "My games")
        (self.folder,) = (home / "My games").iterdir()
        self.home = home
        (home / "browser.py").write_text(BROWSER)
        self.environment = {
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "PATH"), str(home)),
            **{name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ},
            "BROWSER": shlex.join([sys.executable, "browser.py", "%s"]),
        }

    def run(self, line: str, typed: str = "") -> str:
        """Run `tabard`, which must succeed, and return what it printed."""
        print("tabard", line, flush=True)
        done = self._call("tabard", line, input=typed, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout

    def double_click(self, data: str) -> str:
        """Run the launcher, and return the address that it opened."""
        print("Start Tabard", flush=True)
        launcher = LAUNCHER.get(sys.platform, "Start Tabard")
        self._call(launcher, f"--host 127.0.0.1 --port 0 --data {data}")
        opened = self.home / "opened.json"
        address, libraries = json.loads(opened.read_text())
        opened.unlink()
        assert libraries is None, "The browser was given the download's libraries."
        return address

    def _call(self, program: str, line: str, **options: Any) -> subprocess.CompletedProcess[str]:
        command = [self.folder / program, *line.split()]
        return subprocess.run(
            command, cwd=self.home, env=self.environment, timeout=PATIENCE, **options
        )


class Client:
    def __init__(self, url: str, key: str) -> None:
        self.url, self.key = url, key

    def fetch(self, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        request = Request(self.url + path, body, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return reply.read()

    def ask(self, path: str, **body: object) -> Any:
        return json.loads(self.fetch(path, json.dumps(body).encode() if body else None))


def patiently() -> Iterator[None]:
    """Go round until the caller has what it waits for, or fail."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        yield
        time.sleep(0.2)
    raise TimeoutError


def read_note(opened: str) -> str:
    """Read the file in which the launcher says why it failed."""
    path = opened if sys.platform == "win32" else url2pathname(opened.removeprefix("file://"))
    return Path(path).read_text("utf-8")


@contextmanager
def serving(download: Download) -> Iterator[Client]:
    link = download.double_click("data")
    assert "#/host/" in link, read_note(link)
    host = Client(*link.split("#/host/"))
    try:
        assert download.double_click("data") == link, "A second start opens the same table."
        yield host
    finally:
        host.ask("api/server/stop", instance=host.ask("api/server")["instance"])
    # SQLite removes these as the server closes its campaigns.
    next(_ for _ in patiently() if not any(download.home.glob("data/campaigns/*-wal")))


def check_page(host: Client) -> None:
    script = re.search(r'src="\./(assets/.*?\.js)"', host.fetch("").decode())
    assert script
    assert host.fetch(script[1])
    assert b"<svg" in host.fetch("drawings/broadsword.svg")
    assert b"images/lab.webp" in host.fetch("help/lab")
    assert "/api/tables" in host.ask("api/openapi.json")["paths"]


def check_table(host: Client, game: str, home: Path) -> None:
    """It leaves the game's foes in a workbook."""
    made = host.ask("api/tables", game=game, name=game)
    gm = Client(f"{host.url}api/tables/{made['id']}/", made["gm_key"])
    with connect(f"{gm.url.replace('http', 'ws', 1)}live", proxy=None) as socket:
        socket.send(json.dumps({"key": gm.key}))
        assert "view" in json.loads(socket.recv(PATIENCE))
    assert gm.ask("commands", id="first", line="roll 2d6")["ok"]
    assert json.loads(gm.fetch("pictures", PHOTO.read_bytes()))["id"]
    (home / f"{game}.xlsx").write_bytes(gm.fetch("content/spreadsheet?kind=bestiary"))


def check_lab_on_the_page(host: Client) -> None:
    made = host.ask("api/tables", scene=SCENE)
    gm = Client(f"{host.url}api/tables/{made['id']}/", made["gm_key"])
    path = f"runs/{gm.ask('runs', fights=50)['id']}"
    run = next(run for _ in patiently() if (run := gm.ask(path))["state"] != "running")
    assert run["state"] == "done", run


def check_commands(download: Download) -> None:
    run = download.run
    assert run("--version").split()[1] in download.folder.name
    assert "simulate" in run("--help")
    assert json.loads(run("roll 2d6+1 --dice 3,4 --json"))["total"] == 8
    assert "%" in run("odds 2d6")
    (download.home / "ferry.toml").write_text(SCENE, "utf-8")
    assert "Zoë" in run("play ferry.toml --script -", typed="damage zoë 1\n")
    run("check ferry.toml")
    for game in GAMES:
        assert "[[bestiary]]" in run(f"convert {game}.xlsx --game {game} --kind bestiary")
    (download.home / "foes.csv").write_text("Name,Notes\nEel,Très élégante à côté\n", "cp1252")
    assert "élégante" in run("convert foes.csv --game engarde --kind bestiary")


def check_lab(download: Download) -> None:
    def run(line: str, workers: int = 2) -> str:
        return download.run(f"{line} --seed 1 --workers {workers}")

    alone, shared = (run("simulate ferry.toml --fights 200 --json", count) for count in (1, 3))
    assert json.loads(alone)["rounds"] == json.loads(shared)["rounds"]
    assert "%" in run("sweep ferry.toml --vary eel.count=1..2 --fights 50")
    assert "%" in run("compare ferry.toml --change eel.count=1 --fights 50")
    assert "%" in run("why ferry.toml --fights 20")
    assert "%" in run("balance ferry.toml --win 0.5 --tactics basic")


def check_campaigns(download: Download) -> None:
    def run(line: str) -> str:
        return download.run(f"{line} --data data")

    run("export engarde saved.tabard")
    assert run("backups engarde")
    run("delete fantasy-os")
    run("restore fantasy-os")
    run("second-folder .")
    download.run("import saved.tabard --data other")
    assert "engarde" in download.run("campaigns --data other")


def check_failure_is_shown(download: Download) -> None:
    (download.home / "taken").write_text("A file, where a folder is needed.")
    assert re.search("could not start.*taken", read_note(download.double_click("taken")), re.DOTALL)


def check_licences(download: Download) -> None:
    text = (download.folder / "Licences.txt").read_text("utf-8")
    for name in ("PYTHON SOFTWARE FOUNDATION", "litestar", "libheif", "svelte", "Open Font"):
        assert name in text, name


def main(archive: str) -> None:
    with tempfile.TemporaryDirectory(prefix="Zoë's ", ignore_cleanup_errors=True) as home:
        download = Download(Path(archive), Path(home))
        with serving(download) as host:
            check_page(host)
            for game in GAMES:
                check_table(host, game, download.home)
            check_lab_on_the_page(host)
        check_commands(download)
        check_lab(download)
        check_campaigns(download)
        check_failure_is_shown(download)
        check_licences(download)
    print(f"{archive} works.")


if __name__ == "__main__":
    main(*sys.argv[1:])
