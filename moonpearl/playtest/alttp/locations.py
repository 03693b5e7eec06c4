"""Steps that empty each location, and compare the item and the client's list of checks with the world."""

from collections.abc import Iterator
from functools import partial

from moonpearl.generator.alttp.items import LEVELS
from moonpearl.model.alttp.bosses import ARENAS
from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.seed import Pearl
from moonpearl.patcher.alttp.items import shown_placements
from moonpearl.patcher.alttp.world import Capped, Settings
from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.chests import stand_at_chest
from moonpearl.playtest.alttp.doors import Doors, expect_outside
from moonpearl.playtest.alttp.driver import Driver, tapping
from moonpearl.playtest.alttp.fights import FIGHTS, fight
from moonpearl.playtest.alttp.files import load_file, save_and_quit
from moonpearl.playtest.alttp.goal import expect_victory
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.alttp.pickups import PICKUPS, act, go_to_pickup
from moonpearl.playtest.alttp.places import CAVE_ENTRANCE, DUNGEON_ENTRANCES
from moonpearl.playtest.alttp.receipts import NO_ITEM, Receipt
from moonpearl.playtest.client import Client
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.rom_layouts.alttp.bosses import ARENA_ROOMS
from moonpearl.rom_layouts.alttp.items import LOCATIONS
from moonpearl.rom_layouts.alttp.ram import FLAGS, PRIZE_FLAGS

_HEART_CONTAINER = 0xEA
_BOSS_EXITS = {
    "Desert Palace": "Desert Palace Exit (North)",
    "Skull Woods": "Skull Woods Final Section Exit",
    "Turtle Rock": "Turtle Rock Exit (Front)",
}
_BLIND_REVEALED = {at.ROOM_FLAGS + 2 * 0xAC + 1: 0x02}
_ON_A_PLATFORM = (0x118, 0x108)
_WALLS_AND_PITS = (0x01, 0x02, 0x20)
_CAPS: dict[str, Capped] = {
    "Progressive Sword": "swords",
    "Progressive Shield": "shields",
    "Progressive Mail": "mail",
    "Progressive Bow": "bows",
    "Bottle": "bottles",
    "Boss Heart Container": "heart_containers",
    "Piece of Heart": "heart_pieces",
}
_HAVE_LEVELS = {*LEVELS, *(level for levels in LEVELS.values() for level in levels)}


def _room_and_chest(location: str) -> tuple[int, int]:
    flag = FLAGS[location]
    return flag.offset // 2, (flag.mask << 8 * (flag.offset % 2)).bit_length() - 5


class Locations:
    def __init__(
        self, driver: Driver, client: Client, doors: Doors, pearl: Pearl, settings: Settings, rolls: Rolls
    ) -> None:
        self._driver, self._client, self._doors, self._rolls = driver, client, doors, rolls
        self._placements, self._slot = shown_placements(pearl), pearl.world.slot
        self._swordless, self._replacements = settings.swords == "swordless", settings.limit_replacements

    def steps(self) -> Iterator[Step]:
        chests = [name for name in LOCATIONS if name not in PICKUPS and not name.endswith(" - Boss")]
        for name in sorted(chests, key=lambda name: (LOCATIONS[name].dungeon or "", _room_and_chest(name))):
            yield Step("chest", name, partial(self._open_chest, name))
        for name in PICKUPS:
            yield Step("item", name, partial(self.pick_up, name))
        for arena, details in ARENAS.items():
            yield Step("boss", arena, partial(self._beat_boss, arena))
            if details.location and not self._wins(f"{details.location} - Boss"):
                yield Step("prize", f"{details.location} - Prize", partial(self._take_prize, arena))

    def _wins(self, location: str) -> bool:
        placed = self._placements[location]
        return (placed.item, placed.owner) == ("Triforce", self._slot)

    def _expect(self, receipt: Receipt, location: str, lent: tuple[str, ...] = ()) -> None:
        item, owner = self._placements[location].item, self._placements[location].owner
        own = owner == self._slot
        # The merchant's price would cancel out.
        lent += ("Rupees (100)",) if location == "Bottle Merchant" else ()
        in_hand = (*lent, *self._rolls.start_inventory)
        cap = _CAPS.get(item.partition(" (")[0])
        instead = cap and self._replacements.get(cap, "Rupees (20)")
        receipt.expect(item, own, instead, held=item in in_hand or (item in _HAVE_LEVELS and bool(in_hand)))
        if self._wins(location):
            expect_victory(self._driver, self._client)
            return
        self._driver.wait_until_free()
        if self._driver.ram[at.ITEM_RECEIVED] == NO_ITEM:
            # The game notes a key from the floor only as Link leaves the room.
            save_and_quit(self._driver)
            load_file(self._driver)
        self._client.expect_checks([location])

    def _open_chest(self, location: str) -> None:
        driver, (room, number) = self._driver, _room_and_chest(location)
        dungeon = "Sewers" if location.startswith(("Sewers", "Sanctuary")) else LOCATIONS[location].dungeon

        def get_there() -> None:
            driver.go_to_room(DUNGEON_ENTRANCES[dungeon] if dungeon else CAVE_ENTRANCE, room)
            driver.remove_sprites()
            # With the enemies gone, a shutter may open or a chest appear.
            driver.ram[at.ROOM_TAGS : at.ROOM_TAGS + 2] = bytes(2)

        driver.remembered(("room", room), get_there)
        stand_at_chest(driver, number, big=location.endswith("Big Chest"))
        receipt = Receipt(driver)
        receipt.wait(lambda frame: driver.run(1, "up", *tapping("a", frame + 2)), 90)
        self._expect(receipt, location, ("Big Key",))

    def pick_up(self, location: str) -> None:
        driver, pickup = self._driver, PICKUPS[location]
        go_to_pickup(driver, pickup, LOCATIONS[location].dungeon, self._doors.number_of_door_to(location))
        receipt = Receipt(driver)
        receipt.wait(partial(act, driver, pickup), 2000)
        self._expect(receipt, location, (*pickup.needs, "Moon Pearl"))

    def _beat_boss(self, arena: str) -> None:
        self._driver.remembered(("boss", arena), partial(self._fight_in, arena))

    def _fight_in(self, arena: str) -> None:
        driver, place, location = self._driver, ARENA_ROOMS[arena], ARENAS[arena].location
        boss = self._rolls.bosses.get(arena, ARENAS[arena].boss)
        driver.go_inside(DUNGEON_ENTRANCES[ARENAS[arena].dungeon])
        driver.set_bits(_BLIND_REVEALED if boss == "Blind" else {})
        x, y = _ON_A_PLATFORM if place.x % 0x100 else (place.x + 0x78, place.y + 0xC0)
        driver.warp(place.room, x, y, corner=(place.x, place.y))
        start = driver.position
        inventory = bytes(driver.ram[at.INVENTORY])
        if not location:
            driver.ram[at.SHUTTERS_SHUT] = 1
            fight(driver, boss, lambda: not any(driver.sprites(*(part.kind for part in FIGHTS[boss]))), self._swordless)
            self._expect_way_on(arena)
            return
        fight(driver, boss, lambda: next(driver.sprites(_HEART_CONTAINER), None), self._swordless)
        driver.ram[at.INVENTORY] = inventory
        heart = driver.sprite(_HEART_CONTAINER, "the boss's item")
        tile = (heart.y + 8) % 512 // 8 * 64 + (heart.x + 8) % 512 // 8
        on_the_floor = driver.ram[at.TILE_KINDS + tile] not in _WALLS_AND_PITS
        require(on_the_floor or not self._rolls.bosses, "the boss's item falls out of reach")
        receipt = Receipt(driver)

        def touch(frame: int) -> None:
            for heart in driver.sprites(_HEART_CONTAINER):
                driver.put(heart.x, heart.y)
            driver.run()

        receipt.wait(touch, 600)
        driver.put(*start)
        self._expect(receipt, f"{location} - Boss")
        require(not self._client.look().local_items, "the client counts a prize that Link has not taken")

    def _expect_way_on(self, arena: str) -> None:
        """In the tower a boss leaves no item. The shutters open, or on the platform the room's tag shows a chest."""
        driver = self._driver
        waits = at.ROOM_TAGS if arena == "Ganons Tower Top" else at.SHUTTERS_SHUT
        require(driver.run_until(lambda: not driver.ram[waits], 600), "the room does not open")
        driver.wait_until_free()
        require(driver.run_until(lambda: driver.mode == Mode.TEXT, 60, tap="start"), "the menu stays locked")

    def _take_prize(self, arena: str) -> None:
        driver, location = self._driver, ARENAS[arena].location
        self._beat_boss(arena)
        driver.forget(("boss", arena))
        ram, prize = driver.ram, self._placements[f"{location} - Prize"].item

        def held() -> list[str]:
            return [name for name, (offset, mask) in PRIZE_FLAGS.items() if ram[at.ROOM_FLAGS + offset] & mask]

        for _ in range(900):
            for slot in range(10):
                if ram[at.EFFECTS.start + slot] == 0x29 and driver.is_free():
                    driver.put(
                        ram[0xC04 + slot] | ram[0xC18 + slot] << 8, (ram[0xBFA + slot] | ram[0xC0E + slot] << 8) - 8
                    )
            if held():
                break
            driver.run()
        expect(held(), [prize], "the list of Link's prizes")
        require(
            driver.run_until(lambda: driver.mode == Mode.OUTDOORS, 3000, tap="a"), "Link does not leave the dungeon"
        )
        expect_outside(driver, self._doors.exits[_BOSS_EXITS.get(arena, f"{arena} Exit")])
        driver.wait_until_free()
        expect(sorted(self._client.look().local_items), [prize], "the client's list of prizes")
