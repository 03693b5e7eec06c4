"""Steps that show the goal out of reach while anything that it needs is missing, and then reach it."""

from collections.abc import Iterator, Mapping
from functools import partial

from moonpearl.model.alttp.rolls import Rolls
from moonpearl.patcher.alttp.world import Settings
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import HOUSE_ENTRANCE, Driver, outdoor_spot
from moonpearl.playtest.alttp.fights import strike
from moonpearl.playtest.alttp.gear import lend
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.alttp.pickups import PICKUPS, act, go_to_pickup
from moonpearl.playtest.client import Client
from moonpearl.playtest.steps import Step, expect, require

_GANONS_ROOM = 0x7B
_GANON, _STUNNED_GANON, _MURAHDAHLA = 0xD6, 0xD7, 0x16
_LAST_PHASE, _LIT_TORCHES = 0x11, 0x4C5
_TOWER_CLEARED = at.AREA_FLAGS + 0x5B
_CASTLE = 0x1B
_FRAMES_TO_BEAT_GANON = 600


def _crystals(count: int) -> int:
    return (1 << count) - 1


def expect_victory(driver: Driver, client: Client) -> None:
    require(driver.run_until(lambda: driver.mode == Mode.TRIFORCE_ROOM, 600, tap="a"), "the ending does not start")
    require(client.look().goal, "the client does not see the goal")


class Goal:
    def __init__(self, driver: Driver, client: Client, settings: Settings, rolls: Rolls) -> None:
        self._driver, self._client, self._settings = driver, client, settings
        self._pieces = rolls.triforce_pieces_required

    def steps(self) -> Iterator[Step]:
        goal, crystals = self._settings.goal, self._settings.ganon_crystals
        everything = {at.CRYSTALS: 0x7F, at.PENDANTS: 0x07, at.PROGRESS: 3, _TOWER_CLEARED: 0x20}
        if goal in ("pedestal", "triforce_hunt"):
            yield Step("goal", "Ganon cannot be hurt", partial(self._expect_ganon_unhurt, everything))
            if goal == "pedestal" or self._pieces:
                yield Step("goal", "The Triforce", self._pull_pedestal if goal == "pedestal" else self._hand_in_pieces)
            return
        needs = {"a crystal": (at.CRYSTALS, _crystals(crystals))} if crystals else {}
        if goal != "fast_ganon":
            needs["the tower's top"] = (_TOWER_CLEARED, 0x20)
        if goal == "all_dungeons":
            needs |= {"a pendant": (at.PENDANTS, 0x07), "Agahnim": (at.PROGRESS, 3)}
        enough = dict(needs.values())
        for name, (offset, bits) in needs.items():
            lacking = enough | {offset: 2 if offset == at.PROGRESS else bits >> 1 & bits}
            yield Step("goal", f"Ganon cannot be hurt for want of {name}", partial(self._expect_ganon_unhurt, lacking))
        yield Step("goal", "The Triforce", partial(self._beat_ganon, enough))

    def _fight_ganon(self, save: Mapping[int, int]) -> bool:
        """Fight his last phase, which is the one that the goal guards. Return whether he falls."""
        driver, ram = self._driver, self._driver.ram
        driver.go_inside(_GANONS_ROOM)
        driver.write(save)
        ganon = driver.sprite(_GANON, "Ganon")
        driver.write({at.SPRITE_PHASE + ganon.slot: _LAST_PHASE, at.SPRITE_HEALTH + ganon.slot: 1})
        driver.put(*driver.position, layer=ganon.layer)
        swordless = self._settings.swords == "swordless"
        # The Master Sword stuns him only with a spin.
        blade = "Hammer" if swordless else "Tempered Sword"
        for frame in range(_FRAMES_TO_BEAT_GANON):
            if ram[at.SPRITE_STATE + ganon.slot] != 9:
                return True
            ganon = next(each for each in driver.sprites() if each.slot == ganon.slot)
            ram[_LIT_TORCHES] = 2
            weapon = "Silver Bow" if ganon.kind == _STUNNED_GANON else blade
            strike(driver, weapon, ganon.x, ganon.y - 8, frame, swordless)
        return False

    def _expect_ganon_unhurt(self, save: Mapping[int, int]) -> None:
        require(not self._fight_ganon(save), "Ganon falls")

    def _beat_ganon(self, save: Mapping[int, int]) -> None:
        driver = self._driver
        require(self._fight_ganon(save), "Ganon cannot be beaten")
        require(not self._client.look().goal, "the client sees the goal too soon")
        driver.put(0x178, 0x40)
        driver.ram[at.THROUGH_WALLS] = 0
        require(driver.run_until(lambda: driver.mode != Mode.INDOORS, 2000, "up"), "the last door does not open")
        expect_victory(driver, self._client)

    def _pull_pedestal(self) -> None:
        driver, pedestal = self._driver, PICKUPS["Master Sword Pedestal"]
        go_to_pickup(driver, pedestal)
        require(not self._client.look().goal, "the client sees the goal too soon")
        for frame in range(2000):
            if driver.mode == Mode.TRIFORCE_ROOM:
                break
            act(driver, pedestal, frame)
        expect_victory(driver, self._client)

    def _hand_in_pieces(self) -> None:
        driver = self._driver
        for pieces in (self._pieces - 1, self._pieces):
            driver.go_inside(HOUSE_ENTRANCE)
            lend(driver, "Moon Pearl")
            driver.ram[at.TRIFORCE_PIECES] = pieces
            driver.come_out_at(outdoor_spot(_CASTLE, 0x120, 0x1A0))
            driver.wait_until_free()
            keeper = driver.sprite(_MURAHDAHLA, "Murahdahla")
            driver.remove_sprites(_MURAHDAHLA)
            driver.put(keeper.x, keeper.y + 20)
            spoken = driver.run_until(lambda: driver.mode != Mode.OUTDOORS, 120, "up", tap="a")
            require(spoken, "Murahdahla does not answer")
            if pieces < self._pieces:
                driver.wait_until_free()
                expect(self._client.look().goal, False, "the goal, with one piece too few,")
        expect_victory(driver, self._client)
