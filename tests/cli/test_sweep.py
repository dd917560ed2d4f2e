import json
import os
import subprocess
import sys
import time

import psutil
import pytest
from distributed import Client, LocalCluster

from tabard.lab.sweeps import checkpoint
from tabard.lab.sweeps.cluster import stretches_on
from tabard.lab.sweeps.playing import play_stretch
from tabard.lab.sweeps.sweep import Sweep
from tabard.lab.worker_pool import WorkerPool
from tests.cli.running import COMMAND, tabard
from tests.lab.scenes import BRAWL, SKIRMISH, setup_of
from tests.serving import PATIENCE

QUICK = ("--workers", 1, "--tactics", "basic")
runs_dask = pytest.mark.skipif(
    os.name == "nt" and "WINEPREFIX" in os.environ and sys.version_info < (3, 13),
    reason="Dask waits for readings of Windows's coarse clock to agree, and Wine's is too fine",
)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def brawl(tmp_path):
    path = tmp_path / "brawl.toml"
    path.write_text(BRAWL, "utf-8")
    return path


def wait_for(condition):
    deadline = time.monotonic() + 4 * PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_rows_come_as_json_csv_or_a_table_on_any_number_of_workers(brawl, cache):
    order = ("sweep", brawl, "--vary", "vitality-base=2,8", "--fights", 40, "--seed", 3)
    low, high = json.loads(tabard(*order, "--workers", 2, "--json").stdout)["rows"]
    assert (low["values"], low["fights"]) == ({"vitality-base": 2}, 40)
    assert low["win"] < high["win"]
    assert f"\r\n8,40,{high['win']}," in tabard(*order, "--workers", 1, "--csv").stdout
    assert f"{high['win']:.1%} ± " in tabard(*order, "--workers", 1).stdout.splitlines()[-1]
    assert not list(cache.rglob("*.jsonl"))


def test_two_scenes_are_compared_and_one_alone_is_refused(brawl, tmp_path):
    (other := tmp_path / "mob.toml").write_text(BRAWL.replace("count = 4", "count = 12"), "utf-8")
    said = tabard("compare", brawl, other, "--change", "sword.damage=2d8", "--fights", 40, *QUICK)
    assert "mob.toml, with weapon.sword.damage=2d8" in said.stdout
    assert "The second makes a difference of -" in said.stdout
    alone = tabard("compare", brawl)
    assert (alone.returncode, "Name a second scene" in alone.stderr) == (2, True)


def test_a_sweep_that_is_killed_goes_on_from_where_it_was(brawl, cache):
    order = ["sweep", brawl, "--vary", "thug.count=3,4", "--fights", 1_000_000, *QUICK]

    def killed():
        before = sum(each.stat().st_size for each in cache.rglob("*.jsonl"))
        with subprocess.Popen([*COMMAND, *map(str, order)], stderr=subprocess.PIPE) as running:
            try:
                wait_for(
                    lambda: sum(p.stat().st_size for p in cache.rglob("*.jsonl")) > before + 99
                )
            finally:
                running.kill()
            return running.stderr.read().decode()

    assert killed() == ""
    assert killed().startswith("Resuming after ")


def saved_part_of(toml=SKIRMISH, seed=1, fights=6, values="2,3", seeded=True):
    """Make a sweep, and return how many fights it finds saved. Then save its first two."""
    sweep = Sweep.of_grid(setup_of(toml, "basic", seed), [("raider.count", values)], fights)
    saved = checkpoint.Checkpoint(sweep, pytest.fail, seeded=seeded)
    saved.restore()
    found = sweep.played
    saved.save(play_stretch(sweep.versions[0], 0, range(2)))
    return found, sweep


def test_nothing_is_resumed_after_any_change(monkeypatch):
    assert [saved_part_of()[0], saved_part_of()[0]] == [0, 2]
    for change in (
        {"toml": SKIRMISH.replace("max_hp = 8", "max_hp = 9")},
        {"toml": SKIRMISH.replace("::", "..")},
        {"seed": 2},
        {"fights": 7},
        {"values": "3,2"},
    ):
        assert saved_part_of(**change)[0] == 0
    monkeypatch.setattr(checkpoint, "fingerprint", lambda _: "the next release")
    assert saved_part_of()[0] == 0


def test_with_no_seed_it_resumes_with_the_one_it_had_despite_a_torn_line(cache):
    _, first = saved_part_of(seed=5, seeded=False)
    (file,) = cache.rglob("*.jsonl")
    file.write_bytes(file.read_bytes() + b'\n[5,[1,0,"10')
    found, second = saved_part_of(seed=6, seeded=False)
    assert (found, second.finish(WorkerPool())) == (2, first.finish(WorkerPool()))


def test_without_dask_it_says_how_to_get_it(brawl):
    hidden = "import sys; sys.modules['distributed'] = None; from tabard.cli import main; main()"
    order = ["sweep", brawl, "--vary", "thug.count=3", "--scheduler", "127.0.0.1:8786"]
    done = subprocess.run([sys.executable, "-c", hidden, *order], capture_output=True, text=True)
    assert (done.returncode, 'pip install "tabard[dask]"' in done.stderr) == (2, True)


@runs_dask
def test_a_wrong_address_is_refused(brawl):
    done = tabard("sweep", brawl, "--vary", "thug.count=3", "--scheduler", "127.0.0.1:port")
    assert (done.returncode, "No Dask scheduler answers" in done.stderr) == (2, True)


@runs_dask
def test_a_cluster_gives_the_same_rows_though_its_worker_is_killed(brawl, tmp_path, monkeypatch):
    def planned():
        return Sweep.of_grid(setup_of(BRAWL, "basic"), [("thug.count", "3,4")], 350)

    # With few tasks ahead, most are still to be played when the first result is in.
    monkeypatch.setattr("tabard.lab.sweeps.cluster._TASKS_AHEAD", 3)
    sweep, expected = planned(), planned().finish(WorkerPool())
    with (
        LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            scheduler_port=0,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
            memory_limit=0,
            local_directory=str(tmp_path),
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        (victim,) = client.run(os.getpid).values()
        stretches = stretches_on(cluster.scheduler_address, sweep, print)
        sweep.add(next(stretches))
        psutil.Process(victim).kill()
        for stretch in stretches:
            sweep.add(stretch)
        assert sweep.report() == expected

        order = ("sweep", brawl, "--vary", "thug.count=3,4", "--fights", 350, "--seed", 1, *QUICK)
        done = tabard(*order, "--json", "--scheduler", cluster.scheduler_address)
    assert [row["win"] for row in json.loads(done.stdout)["rows"]] == [r.win for r in expected.rows]
