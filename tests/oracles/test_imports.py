"""Archipelago's own templates, as it writes them."""

from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from tests.support.needs import oracle

FOLDER = oracle("imports") / "archipelago"


def test_the_templates_make_one_multiworld():
    templates = sorted(FOLDER.glob("*.yaml"))
    worlds = generate_seed(load_requests(templates), 1).seed.worlds
    assert templates and [world.name for world in worlds] == [f"Player{n}" for n in range(1, len(templates) + 1)]
