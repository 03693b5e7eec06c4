import asyncio
import socket
import time
from contextlib import asynccontextmanager

from serial.tools.list_ports_common import ListPortInfo

from moonpearl.client.devices.device import Address
from moonpearl.client.devices.discovery import link_to


def ram(offset):
    return Address("ram", offset)


def rom(offset):
    return Address("rom", offset)


def save(offset):
    return Address("save", offset)


@asynccontextmanager
async def linked(uri):
    link = link_to(uri)
    try:
        await link.connect()
        yield link
    finally:
        await link.close()


async def until_holds(link, address, wanted, seconds=30):
    give_up = time.monotonic() + seconds
    while (found := (await link.read([(address, len(wanted))]))[0]) != wanted:
        assert time.monotonic() < give_up, f"{address} holds {found.hex()}, not {wanted.hex()}"
        await asyncio.sleep(0.02)


def until(condition, seconds=30):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)


def usb_port(path, vid, pid, serial_number=None):
    port = ListPortInfo(path, skip_link_detection=True)
    port.vid, port.pid, port.serial_number = vid, pid, serial_number
    return port


def dead_port():
    """A loopback port that was ours a moment ago, and that nothing listens on."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
