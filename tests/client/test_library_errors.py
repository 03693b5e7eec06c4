"""Errors that websockets and pyserial raise outside their own classes."""

import asyncio
import errno

import pytest
import serial

from moonpearl.client import room_link, room_socket
from moonpearl.client.devices.device import DeviceLost
from moonpearl.client.devices.serial_port import SerialPort, TerminalError
from moonpearl.multiworld.protocol.links import JoinLink


@pytest.mark.parametrize("proxy", ["socks5://127.0.0.1:1", "ftp://127.0.0.1:1"])
def test_a_proxy_that_cannot_be_used_is_named(proxy, monkeypatch):
    monkeypatch.setattr(room_socket, "is_loopback", lambda host: False)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("ws_proxy", proxy)

    async def first_failure():
        address = JoinLink.parse("ws://127.0.0.1:1")
        link = room_link.RoomLink(address, b"rom", "game", death_link=False, on_line=print, retry_seconds=60)
        connecting, task = link.state, asyncio.create_task(link.run())
        while link.state == connecting and not task.done():
            await asyncio.sleep(0.001)
        assert task.cancel()
        return str(link.state)

    assert "no_proxy" in asyncio.run(first_failure())


@pytest.mark.parametrize("error", [OSError(errno.EPROTO, "Protocol error"), TerminalError(errno.EIO, "I/O error")])
def test_a_port_that_fails_as_it_is_set_up_is_a_lost_device(error, monkeypatch):
    def fail(port):
        raise error

    monkeypatch.setattr(serial.Serial, "open", fail)
    with pytest.raises(DeviceLost, match="Plug it in again"):
        SerialPort("nowhere", "FXPak")
