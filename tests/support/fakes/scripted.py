"""The real connector scripts in real interpreters, with the emulators' own functions simulated."""

import mmap
import subprocess
import threading
import time
from pathlib import Path

from moonpearl.playing.connectors import write_connector
from tests.support.needs import program

HERE = Path(__file__).parent
DOMAINS = {
    "snes": ["WRAM=ram", "CARTROM=rom", "CARTRAM=save"],
    "gba": ["EWRAM=ram", "ROM=rom", "SRAM=save"],
    "n64": ["RDRAM=ram", "ROM=rom"],
}


class ScriptedEmulator:
    """Replaces the areas of `memory` by files that both sides see."""

    def __init__(self, emulator, memory, folder, build=()):
        self._stalled = False
        self._in_frame = threading.Lock()
        for space in ("rom", "ram", "save"):
            if data := memory.memory(space):
                (folder / space).write_bytes(data)
                with (folder / space).open("r+b") as file:
                    setattr(memory, space, mmap.mmap(file.fileno(), 0))
        self.meeting = folder / 'Zoë\'s "games" ]]'
        self.uri = f"{emulator}:{self.meeting}"
        script = folder / ("script.lua" if emulator == "bizhawk" else "script.js")
        write_connector(emulator, script, self.meeting)
        if emulator == "bizhawk":
            system = memory.console.upper()
            self._command = [program("lua5.4"), HERE / "bizhawk.lua", script, folder, system, *DOMAINS[memory.console]]
        else:
            self._command = [program("node"), HERE / "project64.js", script, folder, *build]

    def __enter__(self):
        self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert b"running" in self._process.stdout.readline()
        assert self._process.stdout.readline() == b"frame\n"
        self._running = True
        self._thread = threading.Thread(target=self._run_frames, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.unplug()
        assert self._process.returncode == 0

    def unplug(self):
        if self._running:
            self._running = False
            self._thread.join()
            self._process.communicate()

    def _run_frames(self):
        while self._running:
            with self._in_frame:
                if not self._stalled:
                    self._process.stdin.write(b".")
                    assert self._process.stdout.readline() == b"frame\n"
            time.sleep(0.002)

    @property
    def stalled(self):
        return self._stalled

    @stalled.setter
    def stalled(self, value):
        with self._in_frame:
            self._stalled = value
