import os
import stat

import pytest

from tests.server.replies import refusal
from tests.serving import Seat, bearer

OPENED_BY = {
    "GET /api/games": "anyone",
    "GET /api/tables": "host",
    "POST /api/tables": "host",
    "POST /api/tables/{table}/gm": "host",
    "POST /api/tables/{table}/seats": "anyone",
    "GET /api/tables/{table}/invitation": "gm display",
    "POST /api/tables/{table}/invitation": "gm",
    "POST /api/tables/{table}/display": "gm",
    "POST /api/tables/{table}/seats/{whose}/key": "gm",
    "POST /api/tables/{table}/pictures": "gm",
    "POST /api/tables/{table}/maps": "gm",
    "POST /api/tables/{table}/portraits": "gm player",
    "GET /api/tables/{table}/improvising": "gm player",
    "GET /api/tables/{table}/heroes/file": "gm player",
    "GET /api/tables/{table}/pictures/{picture}": "gm player display",
    "GET /api/tables/{table}/board/tile": "gm player display",
    "GET /api/tables/{table}/story": "gm player display",
    "POST /api/tables/{table}/commands": "gm player",
    "POST /api/tables/{table}/uploads": "gm",
    "GET /api/tables/{table}/scenes": "gm",
    "GET /api/tables/{table}/scenes/file": "gm",
    "GET /api/tables/{table}/content/kinds": "gm",
    "GET /api/tables/{table}/content/file": "gm",
    "POST /api/tables/{table}/runs": "gm",
    "GET /api/tables/{table}/runs/{run}": "gm",
    "DELETE /api/tables/{table}/runs/{run}": "gm",
    "GET /api/tables/{table}/runs/{run}/replay": "gm",
    "POST /api/tables/{table}/odds": "gm player",
    "GET /api/tables/{table}/view": "gm player display",
    "GET /api/tables/{table}/log": "gm player display",
    "GET /api/tables/{table}/options/{who}": "gm player",
    "GET /api/tables/{table}/board": "gm player display",
    "GET /api/tables/{table}/rules": "gm player display",
    "GET /api/tables/{table}/verbs": "gm player display",
    "GET /api/tables/{table}/content": "gm player display",
}


def test_every_route_opens_to_its_own_keys_and_no_others(server, gm, player):
    holders = {
        "nobody": {},
        "host": bearer(server.host_key),
        "gm": bearer(gm.key),
        "player": bearer(player.key),
        "display": bearer(gm.post("display").json()["key"]),
        "invited": bearer(gm.invite),
        "stranger": bearer(server.table(game="engarde").key),
    }
    found = {}
    for path, operations in server.http.get("api/openapi.json").json()["paths"].items():
        for method in map(str.upper, operations):
            url = path.format(
                table=gm.table, who="maren", run="none", whose="nobody", picture="none"
            )
            let_in = [
                holder
                for holder, headers in holders.items()
                if server.http.request(method, url, headers=headers).status_code not in (401, 403)
            ]
            found[f"{method} {path}"] = "anyone" if let_in == list(holders) else " ".join(let_in)
    assert found == OPENED_BY


def test_a_new_gm_key_works_beside_the_old(server, gm):
    key = server.as_host("POST", f"{gm.path}/gm").json()["key"]
    assert key != gm.key
    assert Seat(server, gm.table, key, gm.invite).view() == gm.view()


def test_no_seats_key_is_on_disk(server, gm, player):
    stored = b"".join(path.read_bytes() for path in server.data.rglob(f"{gm.table}*"))
    assert gm.invite.encode() in stored
    assert gm.key.encode() not in stored
    assert player.key.encode() not in stored


@pytest.mark.skipif(os.name != "posix", reason="Windows guards the folder instead")
def test_only_its_owner_reads_the_host_key(server):
    assert stat.S_IMODE((server.data / "host-key").stat().st_mode) == 0o600


@pytest.mark.parametrize("table", ["0123456789ab", "..%5Clock", "%00", "x" * 300], ids=len)
def test_a_table_that_is_not_there_is_unknown(server, gm, table):
    assert refusal(Seat(server, table, gm.key, "").get("view"))[:2] == (404, "unknown")
