"""The routes under `api/`. Their signatures and docstrings are also the OpenAPI description."""

from tabard.server.routes import foreseeing, hosting, playing, preparing, seating

ROUTES = [*hosting.ROUTES, *seating.ROUTES, *playing.ROUTES, *preparing.ROUTES, *foreseeing.ROUTES]
