"""The real room and the real client, each in a process that can be killed, with the client's device far away."""

import asyncio
import gc
import multiprocessing
import os
import socket
import sys
import threading
from contextlib import contextmanager

from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.link import Link
from moonpearl.client.notebook import Notebook
from moonpearl.client.session import Session
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.records import Permission
from moonpearl.playing.sessions import live_adapters
from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening

POLL_SECONDS = 0.001
# Loaded before the fork server forks, so that a killed process is back within milliseconds.
ADAPTERS = live_adapters()


def _run_while_needed(target, *arguments):
    def end_with_the_test():
        multiprocessing.parent_process().join()
        os._exit(1)

    threading.Thread(target=end_with_the_test, daemon=True).start()
    # Otherwise the first collection copies every page that the fork shares.
    gc.freeze()
    target(*arguments)


def start(target, *arguments):
    context = multiprocessing.get_context("forkserver")
    # Every child imports the main script again, and that may be pytest's.
    context.set_forkserver_preload(["tests.support.live_faults", "argparse", "pytest"])
    process = context.Process(target=_run_while_needed, args=(target, *arguments), daemon=True)
    process.start()
    return process


@contextmanager
def reserved_port():
    """On Linux a socket that is bound and not listening keeps other tests off the port while the room is down."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port = holder.getsockname()[1]
        if sys.platform != "linux":
            holder.close()
        yield port


def room(seed, path, port):
    async def serve():
        rules = {"release": Permission.DISABLED, "collect": Permission.DISABLED}
        async with host_room(seed, path, Listening(port=port), rules) as hosted:
            await hosted.wait()

    asyncio.run(serve())


class PipedDevice:
    name = "piped console"

    def __init__(self, pipe, console):
        self._pipe, self.console = pipe, console

    async def _ask(self, *request):
        self._pipe.send(request)
        await asyncio.sleep(0)
        answer = self._pipe.recv()
        if isinstance(answer, DeviceLost):
            raise answer
        return answer

    async def read(self, spans):
        return await self._ask("read", spans)

    async def write(self, chunks):
        await self._ask("write_if", [], chunks)

    async def write_if(self, guards, chunks):
        return await self._ask("write_if", guards, chunks)

    async def close(self):
        pass


def client(pipe, console, port, notes):
    async def plug_in():
        return PipedDevice(pipe, console)

    link = JoinLink("ws", "127.0.0.1", port)
    asyncio.run(Session(Link(plug_in), ADAPTERS, Notebook(notes), link, poll_seconds=POLL_SECONDS).run())
