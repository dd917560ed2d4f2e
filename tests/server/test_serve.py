import signal
import subprocess

import pytest

from tests.serving import PATIENCE, TABARD

SERVE = [TABARD, "serve", "--host", "127.0.0.1", "--no-browser"]


def test_the_open_link_signs_the_host_in(server):
    assert server.url == f"http://127.0.0.1:{server.port}/"
    assert server.open == f"{server.url}#/host/{server.host_key}"


@pytest.mark.parametrize("trouble", ["is in use", "Another Tabard", "cannot keep its data"])
def test_a_server_that_cannot_start_says_why(server, tmp_path, trouble):
    port, data = {
        "is in use": (server.port, tmp_path),
        "Another Tabard": (0, server.data),
        "cannot keep its data": (0, server.errors),
    }[trouble]
    command = [*SERVE, "--port", str(port), "--data", data]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert ran.returncode == 2
    (complaint,) = ran.stderr.splitlines()
    assert trouble in complaint


def test_it_prints_the_link_and_who_can_reach_it(tmp_path):
    command = [*SERVE, "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        said = "".join(process.stdout.readline() for _ in range(6))
        process.kill()
    assert f"/#/host/{(tmp_path / 'host-key').read_text()}" in said
    assert "Only this machine" in said


def test_ctrl_c_stops_it_cleanly_with_a_player_connected(own_server):
    with own_server.table(game="engarde").live() as receive:
        receive()
        own_server.process.send_signal(signal.SIGINT)
        assert own_server.process.wait(PATIENCE) == 0
    assert own_server.errors.read_text() == ""
    assert [path.suffix for path in (own_server.data / "campaigns").iterdir()] == [".tabard"]
