"""Builds the browser client into the wheel, so that nobody who installs one needs Node."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

client = runpy.run_path(str(Path(__file__).parent / "scripts" / "client.py"))


class ClientHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if client["machine_has_node"]() else [client["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client["build"]()
