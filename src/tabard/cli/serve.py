"""`tabard serve`: start the table, say where it is, and open the browser."""

import os
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from tabard.cli.options import Data
from tabard.cli.terminal import write_error, write_json, write_line

_EVERYWHERE = "0.0.0.0"


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps the table private.")
    ] = _EVERYWHERE,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="0 picks a free one.", show_default="8420, or the next free"
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of your tunnel or proxy, for invitations."),
    ] = None,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON once listening.")
    ] = False,
) -> None:
    """Start the table, and open it in the browser. If it is running already, open that."""
    from tabard.server import app
    from tabard.server.transport import network
    from tabard.server.transport.lan import Lan
    from tabard.server.transport.public_url import PublicUrl, read_public_url
    from tabard.store import Folder
    from tabard.store.network_drives import network_warning
    from tabard.store.running import hold_or_find

    def announce(lan: Lan, host_key: str, *, again: bool) -> None:
        url = network.own_url(lan.host, lan.port)
        link = f"{url}#/host/{host_key}"
        if as_json:
            write_json({"url": url, "open": link, "host_key": host_key, "lan": lan.url()})
        elif again:
            write_line(f"Tabard is running already. This link signs you in as the host: {link}")
        else:
            _welcome(link, lan.url(), public.url, folder.path)
        if not no_browser:
            # A second start ends at once, and must not take the browser's opening with it.
            _open_browser(link, daemon=not again)
        if warning := network_warning(folder.path):
            write_error(f"Warning: {warning}")

    folder = Folder(data)
    public_url = None if public_url is None else read_public_url(public_url)
    with hold_or_find(folder) as running:
        public = PublicUrl(folder.path, public_url)
        if running:
            announce(Lan(running.host, running.port, folder.path), running.host_key, again=True)
            other_host = host not in (_EVERYWHERE, running.host)
            if other_host or port not in (None, 0, running.port) or public_url:
                write_error(
                    f"Warning: Tabard was running already, on {running.host}, port {running.port}. "
                    "Stop it first to start it with other options."
                )
            return
        with network.listen(host, port) as listener:
            bound_host, bound_port = listener.getsockname()[:2]
            lan = Lan(bound_host, bound_port, folder.path)
            app.run(
                folder, listener, lan, public, lambda: announce(lan, folder.host_key, again=False)
            )


def _welcome(link: str, lan_url: str | None, public_url: str | None, data: Path) -> None:
    reach = (
        f"It listens on your network, at {lan_url}, so that phones can join by invitation. "
        "--host 127.0.0.1 keeps it private."
        if lan_url
        else "Only this machine can reach it."
    )
    if public_url:
        reach = f"Invitations carry the public address {public_url}, and you admit each newcomer."
    for line in (
        "Tabard is ready. This link signs you in as the host, so keep it to yourself:",
        "",
        f"    {link}",
        "",
        reach,
        f"Campaigns are saved in {data} as you play. To stop, press Ctrl+C or use the home page.",
    ):
        write_line(line)


def _open_browser(link: str, *, daemon: bool) -> None:
    import webbrowser

    # With no desktop, Python would take over the terminal with a text browser.
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform != "linux":
        threading.Thread(target=webbrowser.open, args=[link], daemon=daemon).start()
