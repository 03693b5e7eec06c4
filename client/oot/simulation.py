"""The engine's side of the inbox, the outbox and the save flags."""

from io import BytesIO

from moonpearl.client.simulation import SimulatedGame
from moonpearl.model.identity import rom_name
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.tables import LOCATIONS, STOCK, TRIFORCE_PIECE, Key, item_names
from moonpearl.model.seed import Pearl
from moonpearl.rom_layouts.oot import flags, ram, tables
from moonpearl.rom_layouts.oot.identity import identity_tables, signature

_KEY_SIZE = tables.KEY.sizeof()
_FROM_THE_CLIENT = tables.KEY.build({"scene": 0xFF, "type": 5, "flag": 0xFF})
_FIRST_SCENE = 0x34
_RUNNING_LOGO_STATE = 0x80000001
_EIGHT_MIB = 0x800000
_HEAP_FLAGS, _HEAP_FLAGS_SIZE = 0x510000, 0x100
_SAVED = ((ram.SAVE, ram.SAVE_SIZE), (ram.EXTRA_SAVE, ram.EXTRA_SAVE_SIZE), (_HEAP_FLAGS, _HEAP_FLAGS_SIZE))


class SimulatedOot(SimulatedGame):
    console = "n64"
    boot_frames = 40

    def __init__(self, pearl: Pearl) -> None:
        self._outbox: list[tuple[Key, int]] = []
        self._names = item_names(bool(pearl.world.settings.get("blue_fire_arrows")))
        shuffled = [name for name, placed in pearl.world.placements.items() if placed.item not in STOCK]
        on_heap = flags.heap_flags(pearl.world.rolls.get("mq_dungeons", ()))
        self._flags = {name: its_flags[0] for name, its_flags in flags.save_flags(shuffled).items()}
        self._flags |= {name: flag._replace(offset=_HEAP_FLAGS + flag.offset) for name, flag in on_heap.items()}
        super().__init__(pearl)

    def rom_image(self) -> bytes:
        return b""

    def number(self, offset: int, size: int) -> int:
        return int.from_bytes(self.device.ram[offset : offset + size])

    def put(self, offset: int, data: bytes) -> None:
        self.device.ram[offset : offset + len(data)] = data

    def boot(self, saved: bytes | None) -> None:
        self._outbox = []
        engine = [
            (tables.COOP_POINTER, tables.in_memory(tables.COOP_VERSION.offset)),
            (tables.COOP_VERSION, tables.KNOWN_COOP_VERSION),
        ]
        for table, value in [*engine, *identity_tables(self.pearl)]:
            self.put(ram.offset_of(table), table.layout.build(value))
        self.put(ram.MEMORY_SIZE, _EIGHT_MIB.to_bytes(4))
        self.put(ram.LOGO_STATE, _RUNNING_LOGO_STATE.to_bytes(4))
        self.put(ram.GAME_STATE_AT, ram.PLAY_MAIN.to_bytes(4))
        self.put(ram.SAVE_SIGNATURE, signature(rom_name(self.pearl.seed_id, self.pearl.world.slot)))
        self.put(ram.HEAP_FLAGS_POINTER, (ram.START + _HEAP_FLAGS).to_bytes(4))
        stored = BytesIO(saved or b"")
        for start, size in _SAVED:
            self.put(start, stored.read(size))
        self.put(ram.SAVE_MARK_AT, ram.SAVE_MARK)
        self._load_scene(_FIRST_SCENE)

    def saved_bytes(self) -> bytes:
        self._keep_scene_flags()
        return b"".join(self.device.ram[start : start + size] for start, size in _SAVED)

    def enter(self, scene: int) -> None:
        self._keep_scene_flags()
        self._load_scene(scene)

    def _keep_scene_flags(self) -> None:
        live = ram.LIVE_FLAGS.parse(self.device.ram[ram.LIVE_FLAGS_AT : ram.LIVE_FLAGS_AT + ram.LIVE_FLAGS.sizeof()])
        for field in ram.COPIED_FLAGS:
            self.put(ram.saved_flags_at(self.number(ram.SCENE, 1), field), live[field].to_bytes(4))

    def _load_scene(self, scene: int) -> None:
        saved = {field: self.number(ram.saved_flags_at(scene, field), 4) for field in ram.COPIED_FLAGS}
        self.put(ram.LIVE_FLAGS_AT, ram.LIVE_FLAGS.build(saved))
        self.put(ram.SCENE_STATE_AT, ram.SCENE_STATE.build({"running": 1, "frames": 1, "scene": scene}))

    def run_frame(self) -> None:
        self.put(ram.FRAMES, (self.number(ram.FRAMES, 4) + 1).to_bytes(4))
        self._fill_outbox()
        if self.number(ram.MODE, 4) != ram.PLAYING:
            return
        # An item waits a frame in the queue that is saved with the game.
        if self.number(ram.PENDING_KEY, _KEY_SIZE):
            self._take_pending_item()
        elif item := self.number(ram.INCOMING_ITEM, 2):
            self.put(ram.PENDING_KEY, _FROM_THE_CLIENT + item.to_bytes(2))

    def _take_pending_item(self) -> None:
        name = self._names[self.number(ram.PENDING_KEY + _KEY_SIZE, 2)]
        self.granted.append(CATALOG.item_ids[name])
        self._give(name)
        self.put(ram.PENDING_KEY, bytes(tables.OVERRIDE.sizeof()))
        self.put(ram.INCOMING_PLAYER, bytes(4))
        self.put(ram.RECEIVED, (self.number(ram.RECEIVED, 2) + 1).to_bytes(2))

    def _give(self, item: str) -> None:
        if item == TRIFORCE_PIECE:
            self.put(ram.TRIFORCE_PIECES, (self.number(ram.TRIFORCE_PIECES, 4) + 1).to_bytes(4))

    def _fill_outbox(self) -> None:
        if self._outbox and not self.number(ram.OUTGOING_KEY, _KEY_SIZE):
            key, owner = self._outbox.pop(0)
            self.put(ram.OUTGOING_PLAYER_BYTE, bytes([owner]))
            self.put(ram.OUTGOING_KEY, tables.KEY.build(key._asdict()))

    def pick_up(self, location: str) -> None:
        placed = self.pearl.world.placements[location]
        if placed.item in STOCK:
            return
        if location == flags.BY_POE_POINTS:
            self.put(ram.POE_POINTS, (1000).to_bytes(4))
        if location in self._flags:
            self._set(self._flags[location])
        if placed.owner == self.pearl.world.slot:
            self._give(placed.item)
        # The engine drops what its outbox has no room for.
        if len(self._outbox) < ram.OUTGOING_QUEUE_LENGTH:
            self._outbox.append((LOCATIONS[location].key, placed.owner))
        self._fill_outbox()

    def _set(self, flag: flags.Flag) -> None:
        """A scene's own flag is set in its live copy alone, so Link goes there first."""
        scene, within = divmod(flag.offset - ram.SCENE_FLAGS, ram.SCENE_FLAGS_SIZE)
        field = next((name for name, at in ram.COPIED_FLAGS.items() if at == within - within % 4), None)
        if field is None or not 0 <= scene < ram.SCENE_COUNT:
            self.device.ram[flag.offset] |= flag.mask
            return
        self.enter(scene)
        live = {name: self.number(ram.saved_flags_at(scene, name), 4) for name in ram.COPIED_FLAGS}
        live[field] |= flag.mask << 8 * (3 - within % 4)
        self.put(ram.LIVE_FLAGS_AT, ram.LIVE_FLAGS.build(live))

    def reach_goal(self) -> None:
        if pieces := self.number(ram.offset_of(tables.TRIFORCE_GOAL) + 2, 2):
            self.put(ram.TRIFORCE_PIECES, max(pieces, self.number(ram.TRIFORCE_PIECES, 4)).to_bytes(4))
        else:
            self.put(ram.WON, (1).to_bytes(4))
            self.save()
            self.put(ram.ENTRANCE, ram.ENDING_ENTRANCE.to_bytes(4))
            self.put(ram.PLAY_STATE_AT, ram.PLAY_STATE.build({"file": 0, "mode": 0, "layer": ram.ENDING_LAYER}))
