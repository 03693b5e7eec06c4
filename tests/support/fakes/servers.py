"""Bridges and emulators, each as its source or specification describes it, on a loopback port of its own."""

import json
import socket
import socketserver
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.support.fakes.snes import SAVE, WORK_RAM_COPY


class Fake:
    """Subclasses set `server`. While `stalled`, requests get no answer."""

    stalled = False
    _running = True

    def __enter__(self):
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.unplug()

    def _serve(self):
        self.server.serve_forever(0.01)

    def unplug(self):
        if self._running:
            self._running = False
            self._stop()
            self._thread.join()

    def _stop(self):
        self.server.shutdown()
        self.server.server_close()


class FakeBridge(Fake):
    """`flavour` is sni or qusb2snes. With `cart` it serves an FXPak, and otherwise an emulator."""

    def __init__(self, flavour, console, cart=True, flags=()):
        self.sni, self.console, self.cart, self.flags = flavour == "sni", console, cart, list(flags)
        names = ("fxpakpro://./COM3", "ra://127.0.0.1:1") if self.sni else ("SD2SNES COM3", "RetroArch Localhost")
        self.devices = [names[1], names[0]] if cart else [names[1]]
        self.server = serve(self._converse, "127.0.0.1", 0, origins=[None], max_size=None, close_timeout=0.05)
        self.uri = f"usb2snes://127.0.0.1:{self.server.socket.getsockname()[1]}"
        self._clients = []
        self._mappings = {}

    def _mapping(self):
        return bytes(self.console.memory.rom[0x7FD5:0x7FD6])

    def _serve(self):
        self.server.serve_forever()

    def _stop(self):
        for client in self._clients:
            client.close()
        self.server.shutdown()

    def _converse(self, client):
        self._clients.append(client)
        with suppress(ConnectionClosed):
            for message in client:
                request = json.loads(message)
                if not (self.stalled or self.console.hung) and self._answer(
                    client, request["Opcode"], request["Space"], request["Operands"]
                ):
                    client.close(1000, "" if self.sni else "Device error")

    def _answer(self, client, opcode, bus, operands):
        """Return True to hang up."""

        def reply(*results):
            client.send(json.dumps({"Results": results}))

        def send_data(data):
            sizes = (len(data),) if self.sni else (64, 576, len(data))
            for size in sizes:
                if data[:size]:
                    client.send(data[:size])
                data = data[size:]

        console, path = self.console, operands[0].lower() if operands else ""
        console.frame()
        if opcode in ("GetAddress", "PutAddress"):
            numbers = [int(text, 16) for text in operands]
            ranges = list(zip(numbers[::2], numbers[1::2], strict=True))
            if not self.sni and (len(ranges) > 8 or not all(0 < size < 256 for _, size in ranges)):
                return True
            if (bus == "CMD" and not self.cart) or ("NO_ROM_READ" in self.flags and ranges[0][0] < 0xE00000):
                return True
            save_end = SAVE + len(console.memory.save)
            if not self.cart and any(SAVE <= at < WORK_RAM_COPY and at + size > save_end for at, size in ranges):
                for other in self._clients:
                    other.close_socket()
                return True
            if opcode == "GetAddress" and self.sni and not self.cart and self._mappings[client] != self._mapping():
                # SNI translates addresses as the ROM that it first saw was laid out.
                return send_data(bytes(sum(size for _, size in ranges)))
            if opcode == "GetAddress":
                return send_data(b"".join(console.get(bus, *each) for each in ranges))
            data = client.recv()
            assert len(data) == sum(size for _, size in ranges)
            for address, size in ranges:
                if address >= WORK_RAM_COPY and (self.sni or not self.cart):
                    console.memory.ram[address - WORK_RAM_COPY : address - WORK_RAM_COPY + size] = data[:size]
                else:
                    console.put(bus, address, data[:size])
                data = data[size:]
        elif opcode == "AppVersion":
            reply("SNI-v0.0.100" if self.sni else "QUsb2Snes-0.7.36")
        elif opcode == "DeviceList":
            reply(*self.devices)
        elif opcode == "Attach":
            self._mappings[client] = self._mapping()
            return operands[0] not in self.devices
        elif opcode == "Info":
            reply("1.11.2", "SD2SNES", console.running, *self.flags)
        elif opcode == "List":
            if (entries := console.listing(path)) is None:
                return True
            reply(*(text for is_folder, name in entries for text in ("0" if is_folder else "1", name)))
        elif opcode == "GetFile":
            if path not in console.files:
                return True
            reply(f"{len(console.files[path]):x}")
            send_data(console.files[path])
            console.hung = not console.files[path]
        elif opcode in ("PutFile", "MakeDir") and not console.can_create(path):
            return True
        elif opcode == "PutFile":
            data = bytearray()
            size = int(operands[1], 16)
            assert size or self.sni, "the firmware would wait for a block"
            try:
                while len(data) < size:
                    data += client.recv()
            except ConnectionClosed:
                if not self.sni:
                    return console.abandon_file(path, len(data))
            console.put_file(path, bytes(data).ljust(size, b"\0"))
        elif opcode == "Rename":
            return not console.rename(path, operands[1])
        elif opcode == "MakeDir":
            console.folders.add(path)
        elif opcode == "Remove":
            del console.files[path]
        elif opcode == "Boot":
            console.running = path
        return None


class FakeRetroArch(Fake):
    SYSTEMS = {"snes": "super_nes", "gba": "game_boy_advance", "n64": "nintendo_64"}  # noqa: RUF012

    def __init__(self, memory, memory_map=True, port=0):
        fake = self

        class Handler(socketserver.BaseRequestHandler):
            def handle(self):
                datagram, sender = self.request
                assert len(datagram) < 2048, "RetroArch would cut this short and zero memory"
                for line in datagram.decode().splitlines() if not fake.stalled else ():
                    assert not line.endswith(" "), "RetroArch would zero memory"
                    if reply := fake._answer(*line.split()):
                        sender.sendto(f"{reply}\n".encode(), self.client_address)

        self.memory, self.memory_map = memory, memory_map
        self.status = f"PLAYING {self.SYSTEMS[memory.console]},game,crc32=1"
        self.hardcore = False
        self.server = socketserver.UDPServer(("127.0.0.1", port), Handler)
        self.port = self.server.server_address[1]
        self.uri = f"retroarch://127.0.0.1:{self.port}"

    def _cell(self, on_bus, address):
        memory = self.memory
        if on_bus and not self.memory_map:
            return None
        if memory.console == "n64":
            area, at = memory.ram, (address - 0x80000000 * on_bus) ^ 3
        elif memory.console == "gba":
            area, at = {2: memory.ram, 8: memory.rom, 14: memory.save}.get(address >> 24, b""), address & 0xFFFFFF
        elif not on_bus:
            area, at = (memory.ram, address) if address < 0x20000 else (memory.save, address - 0x20000)
        elif address >> 17 == 0x3F:
            area, at = memory.ram, address & 0x1FFFF
        else:
            bank = address >> 16 & 0x7F
            area = memory.rom if address & 0x8000 else memory.save if bank >= 0x70 else b""
            at = (bank if address & 0x8000 else bank - 0x70) << 15 | address & 0x7FFF
        return (area, at) if 0 <= at < len(area) else None

    def _answer(self, command, address="0", *rest):
        if command in ("VERSION", "GET_STATUS"):
            return "1.14.0" if command == "VERSION" else f"GET_STATUS {self.status}"
        on_bus, start, reading = command.endswith("MEMORY"), int(address, 16), command.startswith("READ")
        size = int(rest[0]) if reading else len(rest)
        cells = [cell for at in range(start, start + size) if (cell := self._cell(on_bus, at))]
        if reading:
            return f"{command} {start:x} {' '.join(f'{area[at]:02X}' for area, at in cells) or '-1 no data'}"
        for (area, at), text in zip(cells, rest, strict=False):
            area[at] = area[at] if self.hardcore else int(text, 16)
        return f"{command} {start:x} {len(cells)}" if on_bus else None


class FakeNwa(Fake):
    def __init__(self, memory):
        fake = self

        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                fake._clients.append(self.connection)
                with suppress(OSError):
                    for line in self.rfile:
                        command, _, arguments = line.decode().removesuffix("\n").partition(" ")
                        block = self.rfile.read(int.from_bytes(self.rfile.read(5))) if command[0] == "b" else None
                        if not fake.stalled:
                            self.wfile.write(fake._answer(command, arguments.split(";"), block))

        self.memory, self.state, self.platform = memory, "running", "SNES"
        self._clients = []
        self.server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self.uri = f"nwa://127.0.0.1:{self.server.server_address[1]}"

    def _stop(self):
        for client in self._clients:
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)
        super()._stop()

    def _answer(self, command, arguments, block):
        def text(**fields):
            return ("\n" + "".join(f"{key}:{value}\n" for key, value in fields.items()) + "\n").encode()

        if command not in ("CORE_READ", "bCORE_WRITE"):
            return {
                "MY_NAME_IS": text(name=arguments[0]),
                "EMULATOR_INFO": text(name="snes9x", version="1.62", commands="CORE_READ,bCORE_WRITE"),
                "EMULATION_STATUS": text(state=self.state),
                "CORE_CURRENT_INFO": text(platform=self.platform),
            }.get(command, text(error="invalid_command"))
        if self.state == "no_game":
            return text(error="not_allowed", reason="no game")
        area = {"WRAM": self.memory.ram, "SRAM": self.memory.save, "CARTROM": self.memory.rom}[arguments[0]]
        numbers = [int(number.removeprefix("$"), 16) for number in arguments[1:]]
        ranges = list(zip(numbers[::2], numbers[1::2], strict=True))
        if block is None:
            data = b"".join(area[start : start + size] for start, size in ranges)
            return b"\0" + len(data).to_bytes(4) + data
        for start, size in ranges:
            area[start : start + size], block = block[:size], block[size:]
        return text()
