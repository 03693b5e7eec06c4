"""Draws all that a world leaves to chance before its items are placed, and checks what a stored seed drew."""

from pathlib import Path

import yaml

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.oot import hyrule, melodies, places, pool, shops
from moonpearl.generator.oot.entrances.layout import draw_entrances
from moonpearl.generator.oot.items import KEY_RING_PLACES, PUZZLES
from moonpearl.generator.oot.limits import Limits
from moonpearl.generator.oot.options.rules import HOURS
from moonpearl.generator.oot.puzzle import logic_and_setup
from moonpearl.generator.oot.rolls import Rolls, stored
from moonpearl.generator.oot.settle import settle
from moonpearl.model.errors import BadInput
from moonpearl.model.oot.tables import BOSS_DUNGEONS, DUNGEONS, OCARINA_BUTTONS, TRIALS
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream

_LISTS = {"key_rings": KEY_RING_PLACES, "dungeon_shortcuts": BOSS_DUNGEONS, "silver_rupee_pouches": PUZZLES}
_RANDOM_BRIDGES = ("open", "vanilla", "stones", "medallions", "dungeons")
_PASSWORD_LENGTH = 6


def _in_order(drawn: list[str], order: tuple[str, ...]) -> list[str]:
    return [name for name in order if name in drawn]


def _main_rules(settings: Settings, stream: Stream) -> Settings:
    choices = yaml.load(Path(__file__).with_name("main_rules.yaml").read_bytes(), yaml.CSafeLoader)
    drawn = settings | {name: stream.choice(values) for name, values in choices.items()} | {"randomize_settings": False}
    try:
        settle(drawn)
    except BadInput as error:
        raise DeadEnd(f"the drawn rules clash: {error}") from error
    return drawn


def resolved(settings: Settings, stream: Stream) -> Settings:
    """Return the settings with a value in the place of each `random`."""
    settings = _main_rules(settings, stream.fork("rules")) if settings["randomize_settings"] else dict(settings)
    if settings["starting_age"] == "random":
        settings["starting_age"] = "child" if settings["open_forest"] == "closed" else stream.choice(hyrule.AGES)
    if settings["starting_tod"] == "random":
        settings["starting_tod"] = stream.choice(HOURS)
    if settings["bridge"] == "random":
        settings["bridge"] = stream.choice(_RANDOM_BRIDGES)
        settings |= {"bridge_stones": 3, "bridge_medallions": 6, "bridge_rewards": 9}
    if settings["chicken_count_random"]:
        settings["chicken_count"] = stream.between(0, 7)
    if settings["big_poe_count_random"]:
        settings["big_poe_count"] = stream.between(1, 10)
    if settings["trials_random"]:
        settings["trials"] = stream.between(len(settings["plando_trials"]), len(TRIALS))
    for name, everything in _LISTS.items():
        if settings[f"{name}_choice"] == "all":
            settings[name] = list(everything)
        elif settings[f"{name}_choice"] == "random":
            settings[name] = _in_order(stream.sample(everything, stream.between(0, len(everything))), everything)
            settings[f"{name}_choice"] = "choice"
    return settings


def _preferring(names: tuple[str, ...], avoided: list[str], count: int, stream: Stream) -> list[str]:
    return _in_order(sorted(stream.shuffled(names), key=lambda name: name in avoided)[:count], names)


def _draw_dungeons(settings: Settings, rolls: Rolls, stream: Stream) -> None:
    """A Master Quest dungeon is completed from the start only if the counts leave no other way."""
    listed = settings["mq_dungeons_specific"] if settings["mq_dungeons_mode"] == "specific" else []
    match settings["empty_dungeons_mode"]:
        case "specific":
            rolls.empty_dungeons = _in_order(settings["empty_dungeons_specific"], DUNGEONS)
        case "count":
            rolls.empty_dungeons = _preferring(BOSS_DUNGEONS, listed, settings["empty_dungeons_count"], stream)
        case "rewards":
            # Rauru may hold one of the rewards, which leaves one dungeon fewer.
            holders = stream.sample([*BOSS_DUNGEONS, "Rauru"], len(settings["empty_dungeons_rewards"]))
            rolls.empty_dungeons = _in_order(holders, DUNGEONS)
    match settings["mq_dungeons_mode"]:
        case "mq":
            rolls.mq_dungeons = list(DUNGEONS)
        case "specific":
            rolls.mq_dungeons = _in_order(listed, DUNGEONS)
        case "count":
            rolls.mq_dungeons = _preferring(DUNGEONS, rolls.empty_dungeons, settings["mq_dungeons_count"], stream)
        case "random":
            rolls.mq_dungeons = [dungeon for dungeon in DUNGEONS if stream.below(2)]


def first_rolls(settings: Settings, stream: Stream) -> Rolls:
    """Return the rolls that do not depend on the entrances."""
    others = [trial for trial in TRIALS if trial not in settings["plando_trials"]]
    rolls = Rolls(trials=_preferring(TRIALS, others, settings["trials"], stream))
    _draw_dungeons(settings, rolls, stream)
    rolls.songs = melodies.draw_melodies(settings, stream)
    rolls.deals = shops.draw_deals(settings, stream)
    rolls.scrub_prices = shops.draw_scrub_prices(settings, rolls, stream)
    pool.draw_pool(settings, rolls, stream)
    if settings["password_lock"]:
        rolls.password = "".join(stream.choice(OCARINA_BUTTONS) for _ in range(_PASSWORD_LENGTH))
    return rolls


def _draw_stock(world: World, rolls: Rolls, stream: Stream) -> dict[str, str]:
    settings = world.settings
    logic, setup = logic_and_setup(world, rolls)
    search = logic.search(setup)
    search.give([*pool.item_pool(settings, rolls), *places.fixed(settings).values()])
    adult_forms = [form for form in logic.forms if form.startswith("adult")]
    return shops.shelve(settings, rolls, search, adult_forms, hyrule.location_regions(), stream)


def _major_counts(settings: Settings, rolls: Rolls) -> dict[str, int]:
    dungeons = [name for name in DUNGEONS if settings["one_item_per_dungeon"] and name not in rolls.empty_dungeons]
    return {dungeon: 2 if dungeon == "Spirit Temple" else 1 for dungeon in dungeons}


def _draw_major_spots(world: World, rolls: Rolls, stream: Stream) -> list[str]:
    settings, spots = world.settings, []
    limits = Limits(settings, rolls, hyrule.location_areas(settings, rolls, world.entrances), ())
    for dungeon, count in _major_counts(settings, rolls).items():
        candidates = limits.spots_for_majors(dungeon, count)
        if len(candidates) < count:
            raise DeadEnd(f"{dungeon} has no location left for its major item")
        spots += stream.sample(candidates, count)
    return spots


def lay_out(world: World, stream: Stream) -> None:
    world.settings = settings = resolved(world.settings, stream.fork("settings"))
    rolls = first_rolls(settings, stream.fork("rolls"))
    world.entrances = draw_entrances(settings, rolls, stream.fork("entrances"))
    if settings["shopsanity"] != "off":
        rolls.stock = _draw_stock(world, rolls, stream.fork("stock"))
    if settings["one_item_per_dungeon"]:
        rolls.major_spots = _draw_major_spots(world, rolls, stream.fork("major items"))
    world.rolls = stored(rolls)


def _is_choice_of(drawn: list[str], names: tuple[str, ...], counts: range | list[int]) -> bool:
    return len(set(drawn).intersection(names)) == len(drawn) and len(drawn) in counts


def _dungeons_fit(settings: Settings, rolls: Rolls) -> dict[str, bool]:
    rewards = len(settings["empty_dungeons_rewards"])
    mq = {
        "vanilla": _is_choice_of(rolls.mq_dungeons, DUNGEONS, [0]),
        "mq": _is_choice_of(rolls.mq_dungeons, DUNGEONS, [len(DUNGEONS)]),
        "specific": sorted(rolls.mq_dungeons) == sorted(settings["mq_dungeons_specific"]),
        "count": _is_choice_of(rolls.mq_dungeons, DUNGEONS, [settings["mq_dungeons_count"]]),
        "random": _is_choice_of(rolls.mq_dungeons, DUNGEONS, range(len(DUNGEONS) + 1)),
    }
    empty = {
        "none": not rolls.empty_dungeons,
        "specific": sorted(rolls.empty_dungeons) == sorted(settings["empty_dungeons_specific"]),
        "count": _is_choice_of(rolls.empty_dungeons, BOSS_DUNGEONS, [settings["empty_dungeons_count"]]),
        "rewards": _is_choice_of(rolls.empty_dungeons, BOSS_DUNGEONS, [rewards - 1, rewards]),
    }
    return {"mq_dungeons": mq[settings["mq_dungeons_mode"]], "empty_dungeons": empty[settings["empty_dungeons_mode"]]}


def roll_faults(settings: Settings, rolls: Rolls) -> list[str]:
    undrawn = ("starting_age", "starting_tod", "bridge", *(f"{name}_choice" for name in _LISTS))
    if left := [name for name in undrawn if settings[name] == "random"]:
        return [f"{name} is still random" for name in left]
    shuffled = places.shuffled(settings, rolls.mq_dungeons)
    fits = {
        "trials": _is_choice_of(rolls.trials, TRIALS, [settings["trials"]]),
        **_dungeons_fit(settings, rolls),
        "unknown_dungeons": not rolls.unknown_dungeons,
        "songs": melodies.melodies_fit(settings, rolls.songs),
        **shops.shops_fit(settings, rolls),
        **pool.pool_fits(settings, rolls),
        "major_spots": _is_choice_of(
            rolls.major_spots, tuple(shuffled), [sum(_major_counts(settings, rolls).values())]
        ),
        "password": len(rolls.password) == (_PASSWORD_LENGTH if settings["password_lock"] else 0)
        and set(rolls.password) <= set(OCARINA_BUTTONS),
    }
    return [f"rolls.{name} does not fit the settings" for name, is_sound in fits.items() if not is_sound]
