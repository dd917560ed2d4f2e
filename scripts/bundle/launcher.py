"""`Start Tabard`: starts the table with no terminal, opens the browser, and ends.

The server is a process of its own, since macOS does not start an app again while it is running.
Arguments are passed on to `tabard serve`.
"""

import ctypes
import json
import subprocess
import sys
import tempfile
import webbrowser
from pathlib import Path

from platformdirs import user_log_path

TABARD = Path(sys.executable).with_name("tabard.exe" if sys.platform == "win32" else "tabard")


def start_server(options: list[str]) -> str:
    """Return the host's link once the server listens, or raise what it said as it failed."""
    log_file = user_log_path("tabard", appauthor=False, ensure_exists=True) / "tabard.log"
    with log_file.open("a+b") as log:
        earlier = log.tell()
        server = subprocess.Popen(
            [TABARD, "serve", *options, "--no-browser", "--json"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=log,
            start_new_session=True,
            creationflags=subprocess.CREATE_NO_WINDOW if sys.platform == "win32" else 0,
        )
        if line := server.stdout.readline():
            return json.loads(line)["open"]
        status = server.wait()
        log.seek(earlier)
        said = log.read().decode(errors="replace").strip()
    raise ChildProcessError(said or f"It ended with status {status}, and gave no reason.")


def show(address: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)  # Or the browser would load our libraries.
    webbrowser.open(address)


def show_failure(error: Exception) -> None:
    """Open the reason as a text file, which every desktop can show."""
    note = Path(tempfile.mkdtemp(prefix="tabard-"), "Tabard could not start.txt")
    note.write_text(f"Tabard could not start.\n\n{error}\n", "utf-8-sig")
    # Windows may not take an address's escapes for UTF-8, and then misses a folder such as Zoë.
    show(str(note) if sys.platform == "win32" else note.as_uri())


if __name__ == "__main__":
    try:
        show(start_server(sys.argv[1:]))
    except Exception as error:
        show_failure(error)
        sys.exit(1)
