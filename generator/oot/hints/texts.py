"""The hints that always stand in one place: the altar, Ganondorf, Dampe's diary, merchants, warps and others."""

from collections.abc import Iterator

from msgspec.structs import replace

from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import hyrule, places
from moonpearl.generator.oot.entrances.pools import of_kind
from moonpearl.generator.oot.hints.wording import area_name, item_name, own_item_name, place_name, sentence
from moonpearl.generator.oot.items import ROAMING
from moonpearl.generator.oot.rolls import rolls_of
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot import speakers
from moonpearl.model.oot.entrances import BOSSES
from moonpearl.model.oot.starting import starting_items
from moonpearl.model.oot.tables import BOSS_DUNGEONS, MEDALLIONS, REWARDS, SPIRITUAL_STONES
from moonpearl.model.seed import Claim, Hint, Settings, World

_COUNTED = {
    "stones": ("stones", "Spiritual Stone"),
    "medallions": ("medallions", "Medallion"),
    "dungeons": ("rewards", "dungeon reward"),
    "tokens": ("tokens", "Gold Skulltula Token"),
    "hearts": ("hearts", "heart"),
}
_KEY_PLACES = {
    "remove": "Ganondorf's door is #not locked#.",
    "vanilla": "Ganondorf's key is #in its chest in the tower#.",
    "dungeon": "Ganondorf's key is #somewhere in his castle#.",
    "regional": "Ganondorf's key is #in his castle, or in the fields, ranch or town around it#.",
    "overworld": "Ganondorf's key is #outside every dungeon#.",
    "any_dungeon": "Ganondorf's key is #in some dungeon#.",
    "keysanity": "Ganondorf's key #may be anywhere#.",
}


def told_elsewhere(settings: Settings) -> set[str]:
    """Return the locations whose item somebody names before it is earned."""
    return {location for kind, (_, location) in speakers.PRIZE_GIVERS.items() if kind in settings["misc_hints"]}


def _asked(prefix: str, condition: str, settings: Settings) -> str:
    if condition == "vanilla":
        return "the #Shadow and Spirit Medallions#" + (" and the #Light Arrows#" if prefix == "bridge" else "")
    setting, thing = _COUNTED[condition]
    count = settings[f"{prefix}_{setting}"]
    return f"#{count} {thing}{'' if count == 1 else 's'}#"


def conditions_text(settings: Settings) -> str:
    """Say what the bridge and the last door ask for."""
    bridge, key = settings["bridge"], settings["shuffle_ganon_bosskey"]
    first = "The rainbow bridge #already stands#."
    if bridge != "open":
        first = f"The rainbow bridge takes {_asked('bridge', bridge, settings)}."
    if settings["triforce_hunt"]:
        return f"{first} The quest ends with #{settings['triforce_goal_per_world']} Triforce Pieces#."
    if key == "on_lacs":
        return f"{first} Zelda gives Ganondorf's key for {_asked('lacs', settings['lacs_condition'], settings)}."
    if key in _COUNTED:
        return f"{first} The sages give Ganondorf's key for {_asked('ganon_bosskey', key, settings)}."
    return f"{first} {_KEY_PLACES[key]}"


def _joined(claims: list[Claim]) -> Claim:
    return replace(claims[0], also=tuple(claims[1:])) if claims else Claim()


def _rewards_roam(settings: Settings) -> bool:
    return settings["shuffle_dungeon_rewards"] in ROAMING


def _slot_and_area(spot: Spot, multiverse: Multiverse) -> tuple[int, str]:
    return spot[0], multiverse.puzzles[spot[0]].areas[spot[1]]


class _Texts:
    def __init__(self, world: World, multiverse: Multiverse) -> None:
        self._world, self._multiverse, self._settings = world, multiverse, world.settings
        self._wanted, self._held = world.settings["misc_hints"], starting_items(world.settings)

    def _first(self, item: str) -> Spot:
        """Return where the copy lies that a player can get soonest."""
        multiverse = self._multiverse
        spots = [spot for spot in multiverse.spots_of(self._world.slot) if multiverse.at(spot).item == item]
        if len(spots) == 1:
            return spots[0]
        return min(spots, key=lambda spot: multiverse.depths.get(spot, len(multiverse.spheres)))

    def _claim(self, spot: Spot, *, area: bool = True) -> Claim:
        return claim_about(spot, self._world.slot, self._multiverse, area=area)

    def _whereabouts(self, item: str) -> tuple[str | None, list[Claim]]:
        """Return the name of an item's place, or None if the player starts with it, and the claim to that."""
        if self._held[item]:
            return None, []
        spot = self._first(item)
        is_given = spot[0] == self._world.slot and spot[1] in self._world.rolls.get("skipped_locations", ())
        return None if is_given else place_name(spot, self._world.slot, self._multiverse), [self._claim(spot)]

    def _rewards(self, spot: str, rewards: tuple[str, ...], *closing: str) -> Hint:
        lines, claims = [], []
        for reward in rewards:
            place, claim = self._whereabouts(reward)
            lines.append(sentence(f"#{own_item_name(reward)}# " + (f"is at {place}" if place else "is yours already")))
            claims += claim
        return Hint(spot, "altar", " ".join([*lines, *closing]), _joined(claims))

    def altar(self) -> Iterator[Hint]:
        settings = self._settings
        by_compass = settings["enhance_map_compass"]
        if "altar" in self._wanted:
            if not by_compass:
                yield self._rewards(speakers.CHILD_ALTAR, SPIRITUAL_STONES)
            yield self._rewards(speakers.ADULT_ALTAR, () if by_compass else MEDALLIONS, conditions_text(settings))

    def reward_areas(self) -> dict[str, tuple[int, str]]:
        roaming = [reward for reward in REWARDS if _rewards_roam(self._settings) and not self._held[reward]]
        return {reward: _slot_and_area(self._first(reward), self._multiverse) for reward in roaming}

    def compasses(self) -> Iterator[Hint]:
        """In a multiworld the same line greets another player's compass, so only the pause menu tells the reward."""
        settings, world = self._settings, self._world
        is_found = settings["shuffle_mapcompass"] not in ("remove", "startwith")
        mode = settings["shuffle_dungeon_rewards"]
        if (
            not (settings["enhance_map_compass"] and is_found and len(self._multiverse.worlds) == 1)
            or mode == "dungeon"
        ):
            return
        for dungeon, boss in zip(BOSS_DUNGEONS, _bosses_in_order(), strict=True):
            found, area = f"You found the #Compass# of {area_name(places.AREA_OF[dungeon])}!", places.AREA_OF[dungeon]
            if mode in ("vanilla", "reward"):
                areas = self._multiverse.puzzles[world.slot].areas
                spot = (world.slot, next(name for name in places.REWARD_SPOTS if areas[name] == area))
                text = f"{found} Its boss guards #{own_item_name(self._multiverse.at(spot).item)}#."
                yield Hint(speakers.compass(dungeon), "compass", text, self._claim(spot))
            else:
                told = self._rewards(speakers.compass(dungeon), (places.PLACES[boss],))
                yield replace(told, kind="compass", text=f"{found} {told.text}")

    def item_finders(self) -> Iterator[Hint]:
        if "ganondorf" in self._wanted:
            place, claims = self._whereabouts("Light Arrows")
            text = f"You cannot hurt me without the Light Arrows, and they lie at {place}!"
            text = text if place else "So you brought the #Light Arrows#. Try them, then!"
            yield Hint(speakers.GANONDORF, "light_arrows", text, _joined(claims))
        if "dampe_diary" in self._wanted:
            place, claims = self._whereabouts("Progressive Hookshot")
            text = f"Dear diary, I have mislaid my Hookshot. I last had it at {place}."
            text = text if place else "Dear diary, a boy in green has my #Hookshot#. He may keep it."
            yield Hint(speakers.DAMPES_DIARY, "dampe_diary", text, _joined(claims))

    def _offer(self, spot: str, kind: str, location: str, words: str) -> Iterator[Hint]:
        if placed := self._world.placements.get(location):
            item = item_name(placed, self._world.slot, self._multiverse, exact=True)
            yield Hint(spot, kind, words.format(item), self._claim((self._world.slot, location), area=False))

    def offers(self) -> Iterator[Hint]:
        for kind, (spot, location) in speakers.PRIZE_GIVERS.items():
            if kind in self._wanted:
                task = "Finish our last concert" if kind == "frogs2" else f"Bring me #{kind[:2]} tokens#"
                yield from self._offer(spot, kind, location, task + ", and you shall have {}.")
        for location, price in speakers.MERCHANTS.items() if "unique_merchants" in self._wanted else ():
            words = f"I am selling {{}}, at #{price} Rupees#."
            yield from self._offer(speakers.spot_at(location), "unique_merchants", location, words)
        for location in speakers.LAST_MASKS if "mask_shop" in self._wanted else ():
            yield from self._offer(speakers.spot_at(location), "mask_shop", location, "This is {}.")

    def journeys(self) -> Iterator[Hint]:
        if "warp_songs_and_owls" not in self._wanted:
            return
        areas = hyrule.region_areas(self._world.entrances)
        for entrance in of_kind("WarpSong", "OwlDrop"):
            if target := self._world.entrances.get(entrance):
                area = areas[hyrule.destination(target)]
                words = "Hold tight! I am flying you to #{}#." if "Owl" in entrance else "Warp to #{}#?"
                claim = Claim(entrance=entrance, target=target, area=area)
                yield Hint(speakers.start_of(entrance), "warp_songs_and_owls", words.format(area_name(area)), claim)


def _bosses_in_order() -> list[str]:
    """Return the location of each dungeon's original reward."""
    rooms = {boss.door.name.partition(" Before Boss")[0]: hyrule.destination(boss.door.name) for boss in BOSSES}
    return [rooms[dungeon].removesuffix(" Boss Room") for dungeon in BOSS_DUNGEONS]


def texts_of(world: World, multiverse: Multiverse) -> list[Hint]:
    texts = _Texts(world, multiverse)
    return [*texts.altar(), *texts.compasses(), *texts.item_finders(), *texts.offers(), *texts.journeys()]


def reward_areas(world: World, multiverse: Multiverse) -> dict[str, tuple[int, str]]:
    """Return the world and area that the pause menu gives for each reward that can be anywhere."""
    return _Texts(world, multiverse).reward_areas()


def text_faults(world: World, multiverse: Multiverse) -> Iterator[str]:
    """Their claims about items are proved for all games. An older seed may lack texts, which the engine then writes."""
    listed, spots = (
        rolls_of(world).reward_areas,
        multiverse.spots_of(world.slot) if _rewards_roam(world.settings) else (),
    )
    true_areas = {(multiverse.at(spot).item, _slot_and_area(spot, multiverse)) for spot in spots}
    if listed.keys() != reward_areas(world, multiverse).keys() or not true_areas.issuperset(listed.items()):
        yield "rolls.reward_areas does not say where the rewards are"
    expected = {hint.spot: hint for hint in texts_of(world, multiverse)} if world.texts else {}
    for hint in world.texts:
        due = expected.get(hint.spot)
        if due is None:
            yield f"no text can stand at {hint.spot} under these settings"
        elif _topics(due.claim) != _topics(hint.claim) or (due.claim == hint.claim and _facts(due) != _facts(hint)):
            yield f"the text at {hint.spot} does not say what is so: {hint.text}"


def _topics(claim: Claim) -> list[object]:
    """Return what a claim is about. Of an item with several copies, a text may name any."""
    return [(each.item, each.entrance, each.area if each.entrance else None) for each in (claim, *claim.also)]


def _facts(hint: Hint) -> list[str]:
    """Return the coloured spans, which carry the names and numbers."""
    return [span.casefold() for span in hint.text.split("#")[1::2]]
