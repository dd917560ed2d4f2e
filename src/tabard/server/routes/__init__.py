"""The routes under `api/`. Their signatures and docstrings are also the OpenAPI description."""

from tabard.server.routes import (
    foreseeing,
    hosting,
    keeping,
    picturing,
    playing,
    preparing,
    seating,
)

ROUTES = [
    *hosting.ROUTES,
    *keeping.ROUTES,
    *seating.ROUTES,
    *playing.ROUTES,
    *preparing.ROUTES,
    *picturing.ROUTES,
    *foreseeing.ROUTES,
]
