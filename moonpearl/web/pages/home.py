"""Where to start."""

import asyncio

from moonpearl.web.app_state import AppState
from moonpearl.web.listings import recent_seeds
from moonpearl.web.page import Call, Context, Page, Query, Reply

_SECONDS_TO_SAY_GOODBYE = 0.5


def _context(app: AppState, query: Query) -> Context:
    return {"seeds": recent_seeds()}


PAGE = Page("home", _context)


@PAGE.action
async def leave(call: Call) -> Reply:
    asyncio.get_running_loop().call_later(_SECONDS_TO_SAY_GOODBYE, call.app.quitting.set)
    return Reply(say=["Moonpearl has stopped, and nothing is lost. You can close this tab."])
