"""A real `tabard serve` on loopback, and the seats that talk to it."""

import json
import subprocess
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

TABARD = Path(sys.executable).with_name("tabard")
COMMAND = [sys.executable, "-P", Path(__file__).with_name("seeded.py")]
PATIENCE = 30


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


class Server:
    """It has `url`, `port`, `open` (the host's link) and `host_key`."""

    def __init__(self, folder, options=()):
        self.data = folder / "data"
        self.errors = folder / "stderr"
        self.port = 0
        self.options = options

    def start(self, **popen):
        """Start, or after `kill` start again on the same port with the same data."""
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", self.data]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*COMMAND, "serve", *options, *self.options, "--no-browser", "--json"],
                stdout=subprocess.PIPE,
                stderr=errors,
                **popen,
            )
        line = self.process.stdout.readline()
        assert line, f"The server did not start:\n{self.errors.read_text()}"
        said = json.loads(line)
        self.url, self.open, self.host_key = said["url"], said["open"], said["host_key"]
        self.port = httpx.URL(self.url).port
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.communicate()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    def as_host(self, method, path, **options):
        return self.http.request(method, path, headers=bearer(self.host_key), **options)

    def table(self, **body):
        """The GM's seat at a new table, made from `scene="<TOML>"` or `game="engarde"`."""
        made = self.as_host("POST", "api/tables", json=body).json()
        assert "id" in made, made
        return Seat(self, made["id"], made["gm_key"], made["invite"])


class Seat:
    def __init__(self, server, table, key, invite):
        self.server, self.table, self.key, self.invite = server, table, key, invite
        self.path = f"api/tables/{table}"

    def get(self, route, **params):
        headers = bearer(self.key)
        return self.server.http.get(f"{self.path}/{route}", headers=headers, params=params)

    def post(self, route, **options):
        return self.server.http.post(f"{self.path}/{route}", headers=bearer(self.key), **options)

    def send(self, line, id=None):
        """The response to a line, whatever it is."""
        return self.post("commands", json={"id": id or uuid.uuid4().hex, "line": line})

    def run(self, line, id=None):
        """The reply to a line that must be accepted."""
        reply = self.send(line, id).json()
        assert reply["ok"], reply["error"]
        return reply

    def view(self):
        return self.get("view").raise_for_status().json()

    def player(self, name):
        """A new player's seat at this table."""
        joined = self.post("seats", json={"invite": self.invite, "name": name})
        return Seat(self.server, self.table, joined.raise_for_status().json()["key"], self.invite)

    @contextmanager
    def live(self, first=None, **options):
        """A function that gives the WebSocket's next message."""
        url = f"{self.server.url.replace('http', 'ws', 1)}{self.path}/live"
        with connect(url, proxy=None, **options) as socket:
            socket.send(first or json.dumps({"key": self.key}))
            yield lambda: json.loads(socket.recv(PATIENCE))


@contextmanager
def serving(folder, *options):
    server = Server(folder, options)
    server.start()
    try:
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.errors.read_text(), server.errors.read_text()
