"""The item grid alone, on a transparent background, for a streaming program's browser source."""

from moonpearl.games import tracker_display_of
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Context, Page, Query
from moonpearl.web.tracker_map import item_grid


def _context(app: AppState, query: Query) -> Context:
    tracking = app.player.tracking
    if tracking is None:
        return {"view": None}
    view, world = app.player.view(), tracking.pearl.world
    squares, _ = item_grid(tracker_display_of(world.game), view.items)
    return {"view": view, "squares": squares, "shows_total": not world.secret_settings}


PAGE = Page("stream", _context, live=True)
