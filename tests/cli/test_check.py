from tests.cli.running import FERRY, tabard


def test_sound_files_are_described(ferry, cellar, tmp_path):
    spells = tmp_path / "spells.toml"
    spells.write_text('game = "engarde"\n[[bestiary]]\nname = "Eel"\nmax_vitality = 2\n', "utf-16")
    done = tabard("check", ferry, cellar, spells)
    assert done.returncode == 0
    assert done.stdout.splitlines() == [
        f"{ferry}: OK, a scene for EnGarde with 3 creatures",
        f"{cellar}: OK, a scene for Fantasy OS with 2 creatures on a map of 5 × 3",
        f"{spells}: OK, content for EnGarde",
    ]


def test_every_file_is_checked_and_each_fault_names_its_file(ferry, tmp_path):
    misspelt, binary = tmp_path / "misspelt.toml", tmp_path / "binary.toml"
    misspelt.write_text(FERRY.replace("vitality", "vitalty"), "utf-8")
    binary.write_bytes(bytes(range(256)))
    faulty = [misspelt, binary, tmp_path / "missing.toml", tmp_path]
    done = tabard("check", *faulty, ferry)
    assert done.returncode == 2
    assert done.stdout.startswith(f"{ferry}: OK")
    faults = done.stderr.splitlines()
    assert [fault.split(": ")[0] for fault in faults] == list(map(str, faulty))
    assert "vitality" in faults[0]
