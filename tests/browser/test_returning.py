"""Coming back to a seat without its key, and a connection that dies in silence."""

import os
import shutil
from threading import Event

from playwright.sync_api import expect

from tabard.server.client_files import CLIENT
from tests.browser.people import PHONE, button, connection
from tests.serving import Seat


def test_a_player_with_no_key_asks_and_the_gm_answers_over_an_open_dialog(people, server):
    seat = server.table(game="fantasy-os")
    gm, old = people.gm(seat), people.player(seat, "Ann", "Pim")
    button(gm, "Invite").click()
    new = people.visit(server, f"#/join/{seat.table}/{seat.invite}", PHONE)
    new.get_by_label("Your name").fill("ann")
    button(new, "Join the table").click()
    button(new, "That is me: ask for my seat").click()
    button(gm, "Refuse").click()
    expect(new.get_by_text("The GM did not give you")).to_be_visible()

    button(new, "I am Ann").click()
    expect(new.get_by_text("Waiting for the GM")).to_be_visible()
    new.reload()
    button(gm, "Allow").click()
    expect(new.get_by_role("heading", name="Pim").first).to_be_visible()
    expect(old.get_by_text("moved to another device")).to_be_visible()

    button(gm, "Close joining").click()
    button(old, "Get a seat again").click()
    expect(old.get_by_text("not taking new players")).to_be_visible()
    button(old, "Ask for my seat").click()
    button(gm, "Allow").click()
    expect(connection(old)).to_have_text("Live")
    assert [each["name"] for each in seat.view()["seats"]] == ["GM", "Ann"]


def test_after_an_import_and_a_restore_everyone_is_told(people, server):
    seat = server.table(game="engarde")
    seat.player("Ann"), seat.player("Bo")
    made = server.as_host("POST", "api/imports", content=seat.get("export").content).json()
    copy = Seat(server, made["id"], made["gm_key"], made["invite"])
    gm = people.host(server)
    expect(button(gm, "Open a scene or campaign")).to_be_visible()
    gm.evaluate("link => { location.hash = link }", f"#/table/{copy.table}")  # It has no GM key.
    phone = people.visit(server, f"#/join/{copy.table}/{copy.invite}", PHONE)
    expect(phone.get_by_text("This campaign was imported")).to_be_visible()
    button(phone, "I am Ann").click()
    button(gm, "Allow").click()
    expect(connection(phone)).to_have_text("Live")

    bo = copy.player("Bo")
    button(gm, "Sign them out").click()
    expect(button(gm, "Sign them out")).to_be_hidden()
    assert bo.get("view").status_code == 401

    server.as_host("POST", f"{copy.path}/backups")
    server.as_host("POST", f"{copy.path}/restore", json={}).raise_for_status()
    expect(phone.get_by_role("alert")).to_contain_text("gone back to a backup")


def test_a_connection_that_goes_silent_is_shown_and_mended(people, server):
    seat = server.table(game="engarde")
    gm, outage = people.gm(seat), Event()

    def relay(line):
        """In an outage, an open socket stays open and carries nothing, and a new one fails."""
        if outage.is_set():
            line.close()
        else:
            line.connect_to_server().on_message(lambda said: outage.is_set() or line.send(said))

    gm.route_web_socket("**/live", relay)
    gm.reload()
    expect(connection(gm)).to_have_text("Live")
    outage.set()
    expect(connection(gm)).to_have_text("Reconnecting…")
    outage.clear()
    expect(connection(gm)).to_have_text("Live")


def test_a_page_that_stays_open_through_an_upgrade_reloads_and_keeps_its_typing(
    people, own_server, tmp_path
):
    gm = people.gm(own_server.table(scene='game = "engarde"'))
    gm.get_by_label("Say something").fill("Half a thou")
    newer = shutil.copytree(CLIENT, tmp_path / "client") / "index.html"
    newer.write_bytes(newer.read_bytes().replace(b'src="./assets/', b'src="assets/'))
    own_server.kill()
    with gm.expect_event("load", timeout=3 * people.patience_ms):
        own_server.start(env=os.environ | {"TABARD_CLIENT": str(newer.parent)})
    expect(connection(gm)).to_have_text("Live")
    expect(gm.get_by_label("Say something")).to_have_value("Half a thou")
