"""A clash among many changed settings."""

import pytest

from moonpearl.generator import diagnosis
from moonpearl.generator.oot import GAME
from moonpearl.generator.pipeline import Entrant, Unfinishable
from moonpearl.generator.settings.common import complete
from tests.generator.oot.mixed import mixed_settings


def test_the_two_that_clash_are_named_after_few_trials(monkeypatch):
    # This chest is the only place for the first key.
    clash = {"mq_dungeons_mode": "mq", "disabled_locations": ["Forest Temple MQ First Room Chest"]}
    defaults = complete(GAME, {})
    wide = {name: value for name, value in mixed_settings(1).items() if not name.startswith(("shuffle_", "empty_"))}
    settings = defaults | wide | clash
    changed, trials, place_items = sum(settings[name] != defaults[name] for name in settings), [], diagnosis.place_items
    monkeypatch.setattr(diagnosis, "_LAYOUTS_PER_TRIAL", 1)
    monkeypatch.setattr(diagnosis, "place_items", lambda *given: trials.append(1) or place_items(*given))
    entrant = Entrant("Ann", GAME, settings, layouts_tried=1)
    with pytest.raises(Unfinishable) as failure:
        place_items([entrant], 1, lambda *_: None)
    assert diagnosis.diagnose(entrant, failure.value).endswith("change one: disabled_locations, mq_dungeons_mode.")
    assert len(trials) < changed / 2
