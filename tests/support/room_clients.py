"""A bare protocol client that shares no code with ours."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from moonpearl.model.alttp import CATALOG
from moonpearl.rooms.hosting import host_room
from moonpearl.rooms.listening import Listening
from tests.support.live_seeds import small_seed

GAME = "A Link to the Past"
VERSION = {"major": 0, "minor": 6, "build": 7, "class": "Version"}
ITEM, PLACE = CATALOG.item_ids, CATALOG.location_ids
HOUSE, MUSHROOM, SANCTUARY, LIBRARY = (PLACE[name] for name in ("Link's House", "Mushroom", "Sanctuary", "Library"))


def run_async(test):
    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(asyncio.wait_for(test(*arguments, **keywords), 60))

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


def hosting(folder, seed=None, rules=None, **listening):
    return host_room(seed or small_seed(), folder / "room.sqlite", Listening(**{"port": 0} | listening), rules)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.unread = []

    async def send(self, cmd, **fields):
        await self.socket.send(json.dumps([{"cmd": cmd, **fields}]))

    async def take(self, *commands, **fields):
        """Return the first unread packet of this kind, and leave the others unread."""
        while True:
            for packet in self.unread:
                if packet["cmd"] in commands and fields.items() <= packet.items():
                    self.unread.remove(packet)
                    return packet
            self.unread += json.loads(await self.socket.recv())

    async def drain(self, cmd, **fields):
        """Return every packet of this kind that the room has had reason to send."""
        await self.send("Get", keys=[], barrier=True)
        await self.take("Retrieved", barrier=True)
        found = [packet for packet in self.unread if packet["cmd"] == cmd and fields.items() <= packet.items()]
        self.unread = [packet for packet in self.unread if packet not in found]
        return found

    async def log_in(self, name, **changes):
        fields = {"game": GAME, "password": None, "uuid": "u", "version": VERSION, "items_handling": 1, "tags": []}
        await self.send("Connect", name=name, **fields | changes)
        self.welcome = await self.take("Connected", "ConnectionRefused")
        return self.welcome

    async def check(self, *locations):
        await self.send("LocationChecks", locations=locations)
        return await self.drain("RoomUpdate")

    async def items(self):
        return [item["item"] for packet in await self.drain("ReceivedItems") for item in packet["items"]]

    async def command(self, text):
        await self.send("Say", text=text)
        results = await self.drain("PrintJSON", type="CommandResult")
        return "".join(part["text"] for result in results for part in result["data"])

    async def get(self, key):
        await self.send("Get", keys=[key])
        return (await self.take("Retrieved"))["keys"][key]

    async def refusal(self, cmd, **fields):
        await self.send(cmd, **fields)
        return (await self.take("InvalidPacket", original_cmd=cmd))["text"]


@asynccontextmanager
async def joined(port, name=None, path="", headers=None, **changes):
    async with connect(
        f"ws://127.0.0.1:{port}/{path}", additional_headers=headers, proxy=None, max_size=None, close_timeout=0.1
    ) as socket:
        client = Client(socket)
        client.info = await client.take("RoomInfo")
        if name is not None:
            assert (await client.log_in(name, **changes))["cmd"] == "Connected"
        yield client
