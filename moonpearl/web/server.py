"""Serves the pages, their actions and their live updates."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.remedies import Change
from moonpearl.web.app_state import AppState
from moonpearl.web.calls import LARGEST_UPLOAD, answer
from moonpearl.web.guards import HOST, add_headers, guard
from moonpearl.web.page import Download, Page, Query
from moonpearl.web.pages import home, host, make, odds, patch, play, seed, stream, tracker
from moonpearl.web.remedies import worded
from moonpearl.web.rendering import render

PAGES = [module.PAGE for module in (home, make, seed, patch, play, host, tracker, stream, odds)]

_LEAST_SECONDS_BETWEEN_UPDATES = 0.02


def _html(app: AppState, page: Page, query: Query) -> tuple[str, int]:
    shared = {"page": page.name, "live": page.live, "app": app}
    try:
        return render(page.name, **shared, **page.context(app, query)), 200
    except MoonpearlError as error:
        return render("trouble", **shared, message=worded(error.message)), 400


async def _show(app: AppState, page: Page, request: web.Request) -> web.Response:
    html, status = _html(app, page, request.query)
    return web.Response(text=html, status=status, content_type="text/html")


async def _keep_fresh(app: AppState, page: Page, request: web.Request) -> web.WebSocketResponse:
    browser = web.WebSocketResponse(compress=False, max_msg_size=1024)
    await browser.prepare(request)

    async def send_changes(changed: asyncio.Event) -> None:
        sent = ""
        with suppress(ConnectionError):
            while True:
                await changed.wait()
                changed.clear()
                html, _ = _html(app, page, request.query)
                if html != sent:
                    sent = html
                    await browser.send_str(html)
                    await asyncio.sleep(_LEAST_SECONDS_BETWEEN_UPDATES)

    with app.watching(closely=page in (tracker.PAGE, stream.PAGE)) as changed:
        async with asyncio.TaskGroup() as group:
            sender = group.create_task(send_changes(changed))
            async for _ in browser:
                pass
            sender.cancel()
    return browser


async def _send_file(app: AppState, download: Download, request: web.Request) -> web.Response:
    try:
        name, data = download(app, request.query)
    except MoonpearlError as error:
        raise web.HTTPNotFound(text=worded(error.message)) from error
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return web.Response(body=data, headers=headers, content_type="application/octet-stream")


def _application(app: AppState, port: int, token: str) -> web.Application:
    application = web.Application(middlewares=[guard(port, token)], client_max_size=LARGEST_UPLOAD)
    application.on_response_prepare.append(add_headers)
    routes, root = application.router, f"/{token}"

    async def add_slash(request: web.Request) -> web.Response:
        raise web.HTTPFound(f"{root}/")

    routes.add_get(root, add_slash)
    routes.add_get(f"{root}/", partial(_show, app, home.PAGE))
    routes.add_static(f"{root}/static", Path(__file__).with_name("static"))
    for page in PAGES:
        routes.add_get(f"{root}/{page.name}", partial(_show, app, page))
        if page.live:
            routes.add_get(f"{root}/{page.name}/live", partial(_keep_fresh, app, page))
        for name, action in page.actions.items():
            routes.add_post(f"{root}/{page.name}/{name}", partial(answer, app, page, action))
        for name, download in page.downloads.items():
            routes.add_get(f"{root}/{page.name}/{name}", partial(_send_file, app, download))
    return application


@asynccontextmanager
async def open_page(app: AppState, port: int = 0) -> AsyncIterator[str]:
    """Serve until the block ends, and give the page's address."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise BadInput(f"Cannot listen on port {port}: {reason}.", Change("port"), field="port") from error
    with listener:
        port, token = listener.getsockname()[1], secrets.token_hex(16)
        application = _application(app, port, token)
        runner = web.AppRunner(application, access_log=None, handler_cancellation=True, shutdown_timeout=0.2)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield f"http://{HOST}:{port}/{token}/"
        finally:
            await runner.cleanup()
            await app.close()
