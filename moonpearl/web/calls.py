"""Carries a form to its action, and the action's progress and reply back, one line of JSON each."""

import asyncio
import logging
import os
import re
import shutil
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from aiohttp import web

from moonpearl.model.errors import MoonpearlError
from moonpearl.model.files import MIB
from moonpearl.model.progress import Progress
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Action, Call, Page, Refused, Reply
from moonpearl.web.remedies import UNEXPECTED, worded

LARGEST_UPLOAD = 257 * MIB
"""The largest seed and its key. Each kind of file has a limit of its own too, as on the command line."""
_MOST_FILES = 255
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')


async def _read_form(request: web.Request, folder: Path) -> tuple[dict[str, str], dict[str, list[Path]]]:
    try:
        if (request.content_length or 0) > LARGEST_UPLOAD:
            raise web.HTTPRequestEntityTooLarge(LARGEST_UPLOAD, request.content_length or 0)
        form = await request.post()
    except web.HTTPRequestEntityTooLarge:
        raise Refused({"": "That is larger than 256 MiB, the limit for any file. Is it the right one?"}) from None
    except (ValueError, LookupError, AssertionError):
        raise Refused({"": "The form arrived damaged. Reload the page."}) from None
    fields = {name: value for name, value in form.items() if isinstance(value, str)}
    uploads = [(name, value) for name, value in form.items() if isinstance(value, web.FileField)]
    if len(uploads) > _MOST_FILES:
        raise Refused({uploads[-1][0]: f"That is more than {_MOST_FILES} files, the limit. Choose fewer."})
    files = defaultdict(list)
    for number, (name, upload) in enumerate(uploads):
        # Each keeps its own name, for messages.
        path = folder / str(number) / (_NOT_IN_FILE_NAMES.sub("_", upload.filename)[-60:].strip(". ") or "file")
        try:
            path.parent.mkdir()
            with upload.file, path.open("wb") as copy:
                await asyncio.to_thread(shutil.copyfileobj, upload.file, copy)
        except OSError as error:
            raise Refused({name: f"Cannot store {path.name} in {folder.parent}: {error.strerror}."}) from error
        files[name].append(path)
    return fields, dict(files)


async def _reply(app: AppState, action: Action, request: web.Request, progress: Progress) -> Reply:
    with TemporaryDirectory(prefix="moonpearl-", ignore_cleanup_errors=True) as folder:
        try:
            reply = await action(Call(app, *await _read_form(request, Path(folder)), progress)) or Reply()
        except MoonpearlError as error:
            reply = Reply(error.errors if isinstance(error, Refused) else {error.field: worded(error.message)})
    copies = re.compile(rf"{re.escape(folder + os.sep)}\d+{re.escape(os.sep)}")
    reply.errors = {name: copies.sub("", message) for name, message in reply.errors.items()}
    return reply


async def answer(app: AppState, page: Page, action: Action, request: web.Request) -> web.StreamResponse:
    """The action is cancelled if the browser stops listening."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[object]()

    def progress(step: str, done: int, total: int) -> None:
        loop.call_soon_threadsafe(lines.put_nowait, {"step": step, "done": done, "total": total})

    async def carry_out() -> None:
        try:
            lines.put_nowait(await _reply(app, action, request, progress))
        except Exception:
            logging.getLogger(__name__).exception("The action %s failed.", action.__name__)
            lines.put_nowait(Reply({"": UNEXPECTED}))
        finally:
            page.after_action(app)
            app.changed()

    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    work, line = asyncio.create_task(carry_out()), None
    try:
        with suppress(ConnectionError):
            while not isinstance(line, Reply):
                line = await lines.get()
                await response.prepare(request)
                await response.write(msgspec.json.encode(line) + b"\n")
    finally:
        work.cancel()
    return response
