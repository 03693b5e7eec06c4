"""Other tools' files, written for the tests, and a way to import them."""

import base64
import json

import yaml

from moonpearl.generator.tables.questions import ask
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.imports.importing import import_file
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.tables import load_table


class Importer:
    """Writes another tool's data to a file, and imports that."""

    def __init__(self, folder):
        self.source, self.out = folder / "theirs.yaml", folder / "ours.yaml"

    def text(self, data, **how):
        self.source.write_text(data if isinstance(data, str) else yaml.safe_dump(data, sort_keys=False))
        import_file(str(self.source), self.out, force=True, **how)
        return self.out.read_text()

    def settings(self, data, **how):
        return yaml.safe_load(self.text(data, **how))

    def table(self, data):
        self.text(data)
        return load_table(self.out)

    def seed(self, data, number=1):
        """Generate from the file as it is, without importing it first."""
        self.source.write_text(data if isinstance(data, str) else json.dumps(data))
        return generate_seed(load_requests([self.source]), number)

    def odds(self, data, *terms, given=()):
        return ask(self.table(data), terms, given).probability


ZELDA, OCARINA = "A Link to the Past", "Ocarina of Time"


def archipelago(game=ZELDA, root=None, **options):
    return {"name": "Ann", "game": game, game: options, **(root or {})}


def coded(location):
    """Name a location as alttpr.com's customizer does."""
    return base64.b64encode(f"{location}:1".encode()).decode()


def alttpr(root=None, **settings):
    plain = {"glitches": "none", "item_placement": "advanced", "mode": "open", "hints": "off"}
    return {"goal_name": "a test", "settings": plain | settings, **(root or {})}


def mystery(**weights):
    return {"glitches_required": {"none": 1}, "goals": {"ganon": 3, "pedestal": 1}, **weights}
