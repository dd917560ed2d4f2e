import os
import stat
import time

import pytest

from tests.server.replies import refusal
from tests.serving import Seat, bearer

OPENED_BY = {
    "GET /api/games": "anyone",
    "GET /api/tables": "host",
    "POST /api/tables": "host",
    "POST /api/trials": "host",
    "POST /api/tables/{table}/gm": "host",
    "POST /api/imports": "host",
    "GET /api/shelved": "host",
    "POST /api/shelved/empty": "host",
    "GET /api/second-folder": "host",
    "POST /api/second-folder": "host",
    "GET /api/warnings": "host",
    "GET /api/server": "host",
    "POST /api/server/stop": "host",
    "GET /api/tables/{table}/reachability": "gm",
    "GET /api/tables/{table}/export": "gm",
    "GET /api/tables/{table}/backups": "host",
    "POST /api/tables/{table}/backups": "host",
    "POST /api/tables/{table}/restore": "host",
    "DELETE /api/tables/{table}": "host",
    "POST /api/tables/{table}/seats": "anyone",
    "POST /api/tables/{table}/welcome": "anyone",
    "POST /api/tables/{table}/seat-requests": "anyone",
    "GET /api/tables/{table}/seat-requests": "gm",
    "GET /api/tables/{table}/seat-requests/{ticket}": "anyone",
    "POST /api/tables/{table}/seat-requests/{ticket}": "gm",
    "DELETE /api/tables/{table}/seat-requests/{ticket}": "anyone",
    "GET /api/tables/{table}/public-url": "gm",
    "POST /api/public-url": "host",
    "GET /api/tables/{table}/addresses": "gm",
    "POST /api/tables/{table}/addresses": "gm",
    "GET /api/tables/{table}/invitation": "gm display",
    "POST /api/tables/{table}/invitation": "gm",
    "POST /api/tables/{table}/display": "gm",
    "POST /api/tables/{table}/display-code": "gm",
    "POST /api/display-key": "anyone",
    "POST /api/tables/{table}/seats/{whose}/key": "gm",
    "POST /api/tables/{table}/pictures": "gm",
    "POST /api/tables/{table}/sounds": "gm",
    "GET /api/tables/{table}/sounds/{sound}": "gm display",
    "POST /api/tables/{table}/maps": "gm",
    "POST /api/tables/{table}/text": "gm",
    "POST /api/text": "host",
    "POST /api/tables/{table}/portraits": "gm player",
    "GET /api/tables/{table}/improvising": "gm player",
    "GET /api/tables/{table}/heroes/file": "gm player",
    "GET /api/tables/{table}/pictures/{picture}": "gm player display",
    "GET /api/tables/{table}/board/tile": "gm player display",
    "GET /api/tables/{table}/since/{tag}/board": "gm player display",
    "GET /api/tables/{table}/since/{tag}/options/{who}": "gm player display",
    "GET /api/tables/{table}/story": "gm player display",
    "POST /api/tables/{table}/commands": "gm player",
    "POST /api/tables/{table}/uploads": "gm",
    "GET /api/tables/{table}/scenes": "gm",
    "GET /api/tables/{table}/scenes/file": "gm",
    "GET /api/tables/{table}/scenes/history": "gm",
    "POST /api/tables/{table}/scenes/preview": "gm",
    "GET /api/tables/{table}/content/uses": "gm",
    "GET /api/tables/{table}/content/vocabulary": "gm",
    "GET /api/tables/{table}/content/drawings": "gm player display",
    "GET /api/tables/{table}/drawings/suggested": "gm",
    "GET /api/tables/{table}/stat-block": "gm",
    "GET /api/tables/{table}/drawings": "gm player",
    "GET /api/tables/{table}/content/sentences": "gm player display",
    "GET /api/tables/{table}/content/kinds": "gm",
    "GET /api/tables/{table}/dungeon/kit": "gm",
    "GET /api/tables/{table}/content/file": "gm",
    "GET /api/tables/{table}/content/spreadsheet": "gm",
    "POST /api/tables/{table}/content/spreadsheet": "gm",
    "GET /api/tables/{table}/packs": "gm",
    "POST /api/tables/{table}/packs": "gm",
    "POST /api/tables/{table}/packs/contents": "gm",
    "POST /api/tables/{table}/packs/export": "gm",
    "POST /api/tables/{table}/packs/preview": "gm",
    "GET /api/tables/{table}/journal": "gm player display",
    "POST /api/tables/{table}/journal": "gm player",
    "GET /api/tables/{table}/journal/{page}": "gm player display",
    "POST /api/tables/{table}/journal/{page}": "gm player",
    "GET /api/tables/{table}/journal/{page}/versions": "gm player",
    "POST /api/tables/{table}/journal/folders": "gm player",
    "POST /api/tables/{table}/journal/notes": "gm",
    "POST /api/tables/{table}/journal/imports": "gm",
    "GET /api/tables/{table}/journal/export": "gm player",
    "POST /api/tables/{table}/journal/files": "gm",
    "GET /api/tables/{table}/journal/files/{file}": "gm player display",
    "GET /api/tables/{table}/search": "gm player display",
    "POST /api/tables/{table}/runs": "gm",
    "POST /api/tables/{table}/runs/day": "gm",
    "POST /api/tables/{table}/runs/why": "gm",
    "POST /api/tables/{table}/runs/foes": "gm",
    "GET /api/tables/{table}/runs/{run}/tile": "gm",
    "POST /api/tables/{table}/runs/sweep": "gm",
    "POST /api/tables/{table}/runs/comparison": "gm",
    "GET /api/tables/{table}/runs/{run}/csv": "gm",
    "GET /api/tables/{table}/variables": "gm",
    "GET /api/tables/{table}/runs/{run}": "gm",
    "DELETE /api/tables/{table}/runs/{run}": "gm",
    "GET /api/tables/{table}/runs/{run}/replay": "gm",
    "POST /api/tables/{table}/odds": "gm player",
    "GET /api/tables/{table}/view": "gm player display",
    "GET /api/tables/{table}/log": "gm player display",
    "GET /api/tables/{table}/options/{who}": "gm player display",
    "GET /api/tables/{table}/board": "gm player display",
    "GET /api/tables/{table}/ink": "gm player display",
    "GET /api/tables/{table}/rules": "gm player display",
    "GET /api/tables/{table}/verbs": "gm player display",
    "GET /api/tables/{table}/content": "gm player display",
}


FOR_PLAYERS = {
    "both": """answer ask cancel cast check claim create doing end equip give move odds pack ping
        drawing portrait redo roll say sketch stunt take undo unpack whisper ink wipe
        buy collect refund sell spend stash unstash
        ready disarm open search torch unlock""",
    "engarde": """arc declare door favour guard learn name oppose pay raise stance strike swear
        week area route""",
    "fantasy-os": """area attack choose draw drop escape get-up glory grapple let-go long-rest
        pick-up prepare reactions reposition route short-rest shove stabilise stow switch
        take-cover trigger use""",
}


def opens(server, method, url, headers):
    response = server.http.request(method, url, headers=headers)
    if method == "DELETE" and response.is_success:
        server.as_host("POST", f"{url}/restore", json={}).raise_for_status()
    return response.status_code not in (401, 403)


def plausibly(verb, who):
    """The verb as a line, with something readable for each argument that it needs."""
    fillers = {"creature": who, "square": "a1"}
    return verb["verb"] + "".join(
        f" {each['name']}={(each['choices'] or [fillers.get(each['role'], 1)])[0]}"
        for each in verb["arguments"]
        if each["required"] or each["name"] == "who"
    )


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_every_verb_is_open_to_its_own_seats_and_no_others(server, game):
    gm = server.table(game=game)
    own, anothers, *_ = gm.view()["creatures"]
    (player := gm.player("Ann")).run(f"claim {own}")
    keys = (gm.post("display").json()["key"], gm.invite, server.host_key, "")
    outsiders = [Seat(server, gm.table, key or "none", "") for key in keys]

    def send(seat, command):
        time.sleep(0.01)  # Within the seat's hundred a second.
        return seat.send(command)

    open_to_players = set()
    for verb in gm.get("verbs").json():
        command = plausibly(verb, own)
        assert {send(seat, command).status_code for seat in outsiders} <= {401, 403}, command
        reply = send(player, command).json()
        assert reply["ok"] or "Usage:" not in reply["error"]["message"], reply["error"]
        if reply["ok"] or "Only the GM can use" not in reply["error"]["message"]:
            open_to_players.add(verb["verb"])
            if " who=" in command and verb["verb"] != "claim":
                assert send(player, plausibly(verb, anothers)).status_code == 403, command
    assert open_to_players == {*FOR_PLAYERS["both"].split(), *FOR_PLAYERS[game].split()}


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
                table=gm.table,
                who="maren",
                run="none",
                whose="nobody",
                picture="none",
                sound="none",
                ticket="none",
                page="none",
                tag="none",
                file="none",
            )
            let_in = [holder for holder in holders if opens(server, method, url, holders[holder])]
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


def test_no_key_is_in_the_log_or_the_servers_output(own_server):
    gm = own_server.table(game="engarde")
    player = gm.player("Ann")
    own_server.http.get(f"api/tables/{gm.key}/view?key={gm.key}", headers=bearer(player.key))
    gm.post("commands", content=gm.key)
    written = gm.get("log").text + gm.get("story").text
    own_server.process.terminate()
    written += own_server.process.stdout.read().decode() + own_server.errors.read_text()
    assert "Ann joins" in written
    for key in (gm.key, player.key, gm.invite, own_server.host_key):
        assert key not in written


@pytest.mark.parametrize("path", ["", "api/games", "api/tables", "nothing/here"])
def test_every_response_has_a_strict_content_security_policy(server, path):
    policy = server.http.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
