"""Build the download for Windows on Linux, with the Python of `scripts/wine.py`, and try it."""

import shutil
from importlib.metadata import version
from pathlib import Path

from scripts import wine

PYTHON = wine.ROOT / "build" / "bundle-windows"
REQUIREMENTS = Path(__file__).with_name("requirements.txt")
# What PyInstaller needs on Windows alone, which pip does not see from here.
WINDOWS_ONLY = ["pefile", "pywin32-ctypes"]

if __name__ == "__main__":
    wine.require_programs()
    shutil.rmtree(PYTHON, ignore_errors=True)
    wine.install_python(PYTHON)
    wine.install_packages(PYTHON, wine.ROOT, "--requirement", REQUIREMENTS, *WINDOWS_ONLY)
    wine.make_prefix()
    wine.run(PYTHON, "-m", "scripts.bundle")
    archive = f"dist/tabard-{version('tabard')}-windows-amd64.zip"
    wine.run(PYTHON, "-m", "scripts.bundle.smoke", archive)
