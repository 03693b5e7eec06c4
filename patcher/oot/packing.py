"""Compresses a patched image."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from moonpearl.model.files import MIB
from moonpearl.model.progress import Progress
from moonpearl.rom_layouts.oot import container
from moonpearl.rom_layouts.table import Image

_WORTH_PROCESSES = 2 * MIB
_STEP = "Compressing"


def pack(image: Image, earlier_rom: bytes, earlier_image: Image, progress: Progress) -> bytes:
    """Return the cartridge. A file that is the same as in `earlier_image` keeps its bytes from `earlier_rom`."""
    earlier = {(file.start, file.end): file for file in container.read_files(earlier_rom) if file.rom_end}
    compressed, changed = {}, {}
    for index, file in enumerate(container.read_files(image)):
        if not file.present or index in container.STAYS_STORED:
            continue
        data, old = bytes(image[file.start : file.end]), earlier.get((file.start, file.end))
        if old and old.present and data == earlier_image[file.start : file.end]:
            compressed[index] = container.packed_bytes(earlier_rom, old)
        else:
            changed[index] = data
    done, total = 0, sum(map(len, changed.values()))
    progress(_STEP, done, total)
    for index, packed in zip(changed, _compress_all(list(changed.values())), strict=True):
        compressed[index] = packed
        done += len(changed[index])
        progress(_STEP, done, total)
    return container.assemble(image, compressed)


def _compress_all(files: list[bytes]) -> Iterator[bytes]:
    # The compressor holds the interpreter's lock, so threads would not help. A pool's worker may have no children.
    if sum(map(len, files)) < _WORTH_PROCESSES or os.cpu_count() == 1 or multiprocessing.current_process().daemon:
        yield from map(container.compress_file, files)
        return
    # Ctrl-C is left to the parent, or each idle worker prints a traceback.
    with ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.map(container.compress_file, files)
