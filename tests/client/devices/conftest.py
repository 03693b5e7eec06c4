import asyncio
import inspect

import pytest
from serial.tools import list_ports


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run each `async def` test of this folder in an event loop of its own."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}
    asyncio.run(pyfuncitem.obj(**arguments))
    return True


@pytest.fixture(autouse=True)
def usb_ports(monkeypatch):
    """The serial ports that discovery sees. No test reaches a real port, or a program on a default one."""
    ports = []
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    monkeypatch.setenv("MOONPEARL_DEVICES", "fxpak,sc64")
    return ports


WAITS = (
    "connector.GREETING_PATIENCE",
    "discovery.PROBE_PATIENCE",
    "fxpak.GREETING_PATIENCE",
    "fxpak_memory.STUB_PATIENCE",
    "n64.console.GREETING_PATIENCE",
    "n64.ed64.GREETING_PATIENCE",
    "n64.sc64.GREETING_PATIENCE",
)


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """Every wait is long, for a busy machine. A test of silence shortens one: `patience(fxpak=0.1)`."""

    def shorten(**seconds):
        for module, value in seconds.items():
            (wait,) = (wait for wait in WAITS if wait.split(".")[-2] == module)
            monkeypatch.setattr(f"moonpearl.client.devices.{wait}", value)

    shorten(**{wait.split(".")[-2]: 6.0 for wait in WAITS})
    monkeypatch.setattr("moonpearl.client.devices.n64.ed64.BOOT_DELAY", 0)
    return shorten
