"""PyInstaller's recipe: `tabard` and `Start Tabard`, which share one folder of libraries."""

import pkgutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import tabard
from scripts.bundle.licences import licences

HERE = Path(SPECPATH)
ICON = None if sys.platform == "linux" else str(HERE / "icon.png")
# By their files: `collect_submodules` would also list the old names that `compat` answers to.
SOURCE = Path(tabard.__file__).parent
MODULES = [
    ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in SOURCE.rglob("*.py")
]
# tomli and chardet are compiled, and import these from C.
MODULES += [each.name for each in pkgutil.iter_modules() if each.name.endswith("__mypyc")]
SHARED = {
    "runtime_hooks": [str(HERE / "own_libraries.py")],
    # GNU Readline would put the whole download under the GPL. The rest is large and never runs.
    "excludes": ["readline", "tkinter", "setuptools", "faker", "distributed"],
}

command = Analysis(
    [str(HERE / "command.py")],
    # The games are entry points, and Litestar too imports by name.
    hiddenimports=MODULES + collect_submodules("litestar", on_error="ignore"),
    datas=collect_data_files("tabard") + copy_metadata("tabard") + copy_metadata("litestar"),
    # A sweep's fingerprint is a hash of the source.
    module_collection_mode={"tabard": "pyz+py"},
    **SHARED,
)
launcher = Analysis([str(HERE / "launcher.py")], **SHARED)


def program(name, analysis, **options):
    code = PYZ(analysis.pure)
    executable = EXE(code, analysis.scripts, name=name, icon=ICON, exclude_binaries=True, **options)
    return executable, analysis.binaries, analysis.datas


programs = COLLECT(
    *program("Start Tabard", launcher, console=False),
    *program("tabard", command),
    name="programs",
)
if sys.platform == "darwin":
    BUNDLE(
        programs,
        name="Tabard.app",
        icon=ICON,
        version=version("tabard"),
        info_plist={
            "CFBundleExecutable": "Start Tabard",
            "LSBackgroundOnly": False,
            "LSUIElement": True,  # It has no window, so it needs no place in the Dock.
            "NSLocalNetworkUsageDescription": "Your players join the table from their phones.",
        },
    )

Path(workpath, "Licences.txt").write_text(licences(command.pure, command.binaries), "utf-8")
