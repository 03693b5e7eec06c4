"""Real RetroArch, headless. Its command port binds every interface, so it runs in a loopback-only network namespace.

    with retroarch("mgba", rom_path) as emulator:
        link = link_to(emulator.uri)

The test stays outside. This file, run as a program inside, passes datagrams unchanged between RetroArch and a loopback
socket that it inherits.
"""

import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

PORT = 55355

SETTINGS = {
    **dict.fromkeys(("video_driver", "audio_driver", "input_driver", "input_joypad_driver", "menu_driver"), "null"),
    **dict.fromkeys(("pause_nonactive", "config_save_on_exit", "cheevos_enable", "gamemode_enable"), "false"),
    **dict.fromkeys(("network_cmd_enable", "vrr_runloop_enable"), "true"),
    # It would be written beside the information files, where two RetroArchs at once corrupt it.
    "core_info_cache_enable": "false",
    "network_cmd_port": PORT,
    "libretro_info_path": "/usr/share/libretro/info",
}
CORE_OPTIONS = {
    "parallel-n64-gfxplugin": "angrylion",
    "parallel-n64-rspplugin": "hle",
    "parallel-n64-cpucore": "pure_interpreter",
    "parallel-n64-angrylion-multithread": "off",
}


@dataclass
class Emulator:
    port: int

    @property
    def uri(self):
        return f"retroarch://127.0.0.1:{self.port}"

    def command(self, text):
        """Send a command that has no answer, such as RESET or PAUSE_TOGGLE."""
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            sender.sendto(f"{text}\n".encode(), ("127.0.0.1", self.port))

    def status(self):
        with socket.socket(type=socket.SOCK_DGRAM) as asker, suppress(TimeoutError):
            asker.settimeout(0.2)
            asker.sendto(b"GET_STATUS\n", ("127.0.0.1", self.port))
            return asker.recv(4096).decode()
        return ""


@contextmanager
def retroarch(core, rom, save=None, options=None):
    """`core` is bsnes_mercury_performance, mgba, snes9x or parallel_n64. `save` is the cartridge's RAM at power-on."""
    from tests.support.needs import libretro_core, missing, program

    for needed in ("retroarch", "dbus-run-session", "ip"):
        program(needed)
    isolated = [program("unshare"), "--map-root-user", "--net"]
    if subprocess.run([*isolated, "true"], capture_output=True).returncode:
        missing("this system allows no network namespace")
    library = libretro_core(core)

    with tempfile.TemporaryDirectory() as name, socket.socket(type=socket.SOCK_DGRAM) as outside:
        home = Path(name)
        folders = dict.fromkeys(("savefile_directory", "savestate_directory", "system_directory"), home)
        paths = {"libretro_directory": library.parent, "core_options_path": home / "cores.cfg", **folders}
        for file, values in (("retroarch.cfg", SETTINGS | paths), ("cores.cfg", CORE_OPTIONS | (options or {}))):
            (home / file).write_text("".join(f'{key} = "{value}"\n' for key, value in values.items()))
        if save is not None:
            (home / f"{Path(rom).stem}.srm").write_bytes(save)
        outside.bind(("127.0.0.1", 0))
        emulator = Emulator(outside.getsockname()[1])
        command = ["dbus-run-session", "--", "retroarch", "-v", "-c", home / "retroarch.cfg", "-L", library, rom]
        with (home / "log").open("wb") as log:
            process = subprocess.Popen(
                [*isolated, sys.executable, "-I", __file__, str(outside.fileno()), *command],
                pass_fds=[outside.fileno()],
                env={"PATH": os.environ["PATH"], "HOME": name},
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            give_up = time.monotonic() + 60
            while "PLAYING" not in emulator.status():
                if process.poll() is not None or time.monotonic() > give_up:
                    raise RuntimeError(
                        f"RetroArch did not start:\n{(home / 'log').read_text(errors='replace')[-3000:]}"
                    )
            yield emulator
        finally:
            process.stdin.close()
            process.wait()


def _relay(outside, command):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    assert [name for _, name in socket.if_nameindex() if _is_up(name)] == ["lo"]
    emulator = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    insides, clients = {}, {}
    while emulator.poll() is None:
        for ready in select.select([sys.stdin, outside, *clients], [], [], 0.5)[0]:
            if ready is sys.stdin:
                return
            data, sender = ready.recvfrom(0x10000)
            if ready is not outside:
                outside.sendto(data, clients[ready])
                continue
            if sender not in insides:
                insides[sender] = socket.socket(type=socket.SOCK_DGRAM)
                clients[insides[sender]] = sender
            insides[sender].sendto(data, ("127.0.0.1", PORT))


def _is_up(interface):
    return bool(subprocess.run(["ip", "link", "show", "dev", interface, "up"], capture_output=True).stdout.strip())


if __name__ == "__main__":
    try:
        _relay(socket.socket(fileno=int(sys.argv[1])), sys.argv[2:])
    except Exception as error:
        print(repr(error), flush=True)
    finally:
        # This process leads a session of its own, so the group holds only what it started.
        os.killpg(os.getpid(), signal.SIGKILL)
