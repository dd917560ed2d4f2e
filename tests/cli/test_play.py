import json
import subprocess

import pytest

from tests.cli.running import COMMAND, FERRY, replies, tabard


def test_a_script_gets_one_reply_a_line_and_goes_on_after_a_refusal(ferry):
    script = "# Set up\n\n  damage nobody 1\n  # Indented\ndamage toll-man-1 2\n"
    done = tabard("play", ferry, "--script", "-", "--json", stdin=script)
    refused, accepted = replies(done)
    assert refused["error"]["kind"] == "unknown"
    assert accepted["view"]["creatures"]["toll-man-1"]["vitality"] == 4
    assert done.returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("piped", [False, True])
def test_a_script_may_be_in_any_usual_encoding(ferry, tmp_path, encoding, piped):
    data = "damage “Zoë” 2\r\ndamage zoë 3".encode(encoding)
    script = tmp_path / "script.txt"
    script.write_bytes(data)
    done = tabard("play", ferry, "--json", "--script", "-" if piped else script, stdin=data)
    assert [each["view"]["creatures"]["zoë"]["vitality"] for each in replies(done)] == [7, 4]
    assert done.returncode == 0


def test_a_garbled_line_on_standard_input_is_only_one_refusal(ferry):
    done = tabard("play", ferry, "--json", stdin=b"\x00\x81\nroll 2\n")
    assert [each["ok"] for each in replies(done)] == [False, True]


def test_another_program_gets_each_reply_before_it_sends_the_next_line(ferry):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", ferry, "--json"], **pipes) as table:
        for face in (2, 5):
            table.stdin.write(b"roll d6 dice=%d\n" % face)
            table.stdin.flush()
            assert json.loads(table.stdout.readline())["result"]["total"] == face


def test_a_seed_repeats_the_dice(ferry):
    runs = (tabard("play", ferry, "--seed", seed, stdin="roll 30d20") for seed in (0, 0, 1))
    first, again, other = (done.stdout for done in runs)
    assert first == again != other


def test_a_missing_scene_or_script_is_unusable(ferry, tmp_path):
    missing = tmp_path / "missing"
    for arguments in ([missing], [ferry, "--script", missing]):
        done = tabard("play", *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert done.stderr.startswith(f"{missing}: It cannot be read")


def test_a_person_reads_sums_refusals_and_how_things_stand(ferry):
    script = "check zoë brawn standard dice=17\ndamage toll-man-2 2\ndance\nquit\ndamage zoë 1"
    done = tabard("play", ferry, stdin=script)
    assert "[17, typed]" in done.stdout
    assert "success" in done.stdout.lower()
    assert 'Refused: There is no verb "dance"' in done.stdout
    assert "4/6" in done.stdout
    assert "9/9" in done.stdout
    assert done.returncode == 1


def test_help_look_and_map_work_beside_the_verbs(cellar):
    done = tabard("play", cellar, stdin='help\nhelp check\nlook "Rat King"\nmap')
    assert "damage WHO" in done.stdout
    assert "Options: " in done.stdout
    assert "Rat king" in done.stdout
    assert "  2 # O . r #" in done.stdout
    assert done.returncode == 0


def test_names_bring_neither_control_codes_nor_markup_to_the_terminal(ferry):
    ferry.write_text(FERRY.replace("Zoë", "[/red]Zoë:fire:"), "utf-8")
    done = tabard("play", ferry, stdin="say a\x1b[2Jb\x07\ndance\x1b]0;x\ndamage red-zoë-fire 1")
    assert "[/red]Zoë:fire:" in done.stdout
    assert all(line.isprintable() for line in done.stdout.splitlines())
