"""Import other tools' real files, and make a seed from each: python -m benchmarks.imports PATH... [--seeds N]

docs/import.md says where such files are. A file of several presets counts once for each.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from moonpearl.model.errors import MoonpearlError
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.imports.importing import import_file
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.tables import load_table


def cases(path: Path) -> Iterator[tuple[Path, str | None]]:
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        names = json.loads(file.read_bytes()) if file.name.startswith("presets") else [None]
        yield from ((file, name) for name in names)


def outcome(file: Path, preset: str | None, seeds: int) -> tuple[str, str]:
    with TemporaryDirectory() as folder:
        out = Path(folder, "imported.yaml")
        try:
            imported = import_file(str(file), out, preset=preset, lenient=True)
        except MoonpearlError as error:
            return "refused", str(error).replace(str(file), "")
        left_out = ", ".join(key for each in imported for key in each.unsupported)
        try:
            if imported[0].secret:
                load_table(out)
            requests = load_requests([out])
            for number in range(seeds):
                generate_seed(requests, number)
        except MoonpearlError as error:
            return "refused" if left_out else "no seed", f"{left_out}; {error}"
    return ("only leniently", left_out) if left_out else ("whole", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--seeds", type=int, default=1)
    given = parser.parse_args()
    for path in given.paths:
        totals, began = Counter(), time.process_time()
        for file, preset in cases(path):
            kind, why = outcome(file, preset, given.seeds)
            totals[kind] += 1
            if why:
                print(f"  {preset or file.stem}: {kind}: {' '.join(why.split())[:300]}", flush=True)
        counts = ", ".join(f"{count} {kind}" for kind, count in totals.most_common())
        print(f"{path.name}: of {totals.total()}, {counts} ({time.process_time() - began:.0f} CPU s)")


if __name__ == "__main__":
    main()
