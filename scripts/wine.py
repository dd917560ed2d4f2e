"""Run Windows's Python under Wine, with this checkout installed: `wine.py -m tabard roll d20`.

With no arguments it only sets that Python up, in `.wine/`. It needs Wine, micromamba and ld.
`WINE_PYTHON` names another version of Python.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".wine"
PYTHON = HOME / "python"
PREFIX = HOME / "prefix"
RANDOM_BYTES = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
VERSION = os.environ.get("WINE_PYTHON", "3.11")  # 3.12 calls a function that Wine 8 lacks.
TEST_TOOLS = ["distributed", "httpx", "hypothesis", "pytest"]
# pip judges a dependency's markers by the system that it runs on, whatever the --platform.
WINDOWS_ONLY = ["colorama", "tzdata"]


def install_python(folder: Path) -> None:
    """Put conda-forge's Python for Windows in a new folder."""
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder]
    subprocess.run([*create, *source, f"python={VERSION}"], check=True)
    for for_linux in ("bin", "lib"):  # pip lands there, and Windows takes lib for Lib.
        shutil.rmtree(folder / for_linux, ignore_errors=True)


def install_packages(folder: Path, *requirements: str | Path) -> None:
    """Install wheels for Windows into the Python in that folder."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    system = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
    place = ["--target", folder / "Lib" / "site-packages", "--no-compile"]
    wanted = ["--constraint", ROOT / "constraints.txt", *requirements, *WINDOWS_ONLY]
    subprocess.run([*pip, *system, *place, *wanted], check=True)


def link_checkout() -> None:
    """Install this checkout as it is in `.venv`, which saves building it again."""
    packages = PYTHON / "Lib" / "site-packages"
    (metadata,) = Path(sysconfig.get_path("purelib")).glob("tabard-*.dist-info")
    shutil.copytree(metadata, packages / metadata.name, dirs_exist_ok=True)
    (packages / "tabard.pth").write_text(os.path.relpath(ROOT / "src", packages))


def make_prefix() -> None:
    """Make Wine's drive C, with the source of random bytes that Rust asks for and Wine 8 lacks."""
    if not RANDOM_BYTES.exists():
        HOME.mkdir(exist_ok=True)
        as_windows_10 = ["wine", "winecfg", "-v", "win10"]
        subprocess.run(as_windows_10, env=environment(), stderr=subprocess.DEVNULL, check=True)
    if not RANDOM_BYTES.exists():  # A newer Wine has just brought its own.
        exports = HOME / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        link = ["ld", "-m", "i386pep", "--shared", "--entry", "0"]
        subprocess.run([*link, exports, "--output", RANDOM_BYTES], check=True)


def set_up() -> None:
    """Make what `.wine/` lacks, and its Python again if the dependencies have changed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = [*project["dependencies"], *TEST_TOOLS]
    stamp = PYTHON / ".stamp"
    wanted = f"{VERSION}{requirements}{(ROOT / 'constraints.txt').read_text()}"
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(PYTHON, ignore_errors=True)
        install_python(PYTHON)
        install_packages(PYTHON, *requirements)
        stamp.write_text(wanted)
    link_checkout()
    make_prefix()


def environment() -> dict[str, str]:
    """For a Wine that is quiet, keeps to `.wine/`, and offers to download nothing."""
    return os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "PYTHONDONTWRITEBYTECODE": "",  # The tests start a hundred processes.
    }


def run(python: Path, *arguments: str) -> None:
    """Run the Python in that folder, and exit if it fails."""
    command = ["wine", python / "python.exe", *arguments]
    # Where conda keeps the libraries that PyInstaller has to find.
    settings = environment() | {"WINEPATH": str(python / "Library" / "bin")}
    # Under Wine it does not start if its output is a file, so that goes through a pipe.
    pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=settings, **pipe) as process:
        for said in iter(process.stdout.read1, b""):
            sys.stdout.buffer.write(said)
            sys.stdout.buffer.flush()
    if process.returncode:
        sys.exit(process.returncode)


def require_programs() -> None:
    for program in ("wine", "micromamba", "ld"):
        if not shutil.which(program):
            sys.exit(f"This needs {program}, which is not installed.")


def main(arguments: list[str]) -> None:
    require_programs()
    set_up()
    if arguments:
        run(PYTHON, *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
