"""One slot's connection to a room, ours or Archipelago's. It logs in again by itself after any loss."""

import asyncio
import itertools
import re
import time
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import UNSET
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from moonpearl.client.room_socket import LINK_ERRORS, open_socket, reason_for
from moonpearl.client.status import LinkState
from moonpearl.model.errors import BadInput
from moonpearl.model.identity import parse_rom_name
from moonpearl.model.remedies import Give
from moonpearl.multiworld.protocol import packets, records
from moonpearl.multiworld.protocol.chat_text import checked_chat
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.names import Line, Names
from moonpearl.multiworld.protocol.proofs import proof_of
from moonpearl.multiworld.protocol.records import DEATH_LINK, PROGRESS_KEY, Hint, NetworkItem, Progress

LOGIN_SECONDS = 20.0
_ADMIN_LOGIN = re.compile(r"!admin\s+login\s+(\S+)\s*", re.IGNORECASE)
_LONGEST_WAIT = 32
"""As a multiple of the first wait between attempts."""


class _Refused(Exception):
    pass


class RoomLink:
    def __init__(
        self,
        link: JoinLink,
        rom_name: bytes,
        game: str,
        *,
        death_link: bool,
        on_line: Callable[[Line], None],
        retry_seconds: float,
    ) -> None:
        self.link = link
        self._rom_name = rom_name
        self._game = game
        self._death_link = death_link
        self._on_line = on_line
        self._retry_seconds = retry_seconds

        self.state = LinkState(False, f"Connecting to {link.address}.")
        self.names = Names()
        self.slot = 0
        self.items: list[NetworkItem] = []
        self.locations: frozenset[int] = frozenset()
        self.checked: set[int] = set()
        self.hints: list[Hint] = []
        self.players: list[Progress] = []
        self.hint_points = 0
        self.hint_cost = 0
        self.death_pending = False

        self._is_encrypted = False
        self._challenge: str | None = None
        self._unconfirmed: set[int] = set()
        self._goal = False
        self._hints_key = ""
        self._own_death_time = 0.0
        self._checksums: dict[str, str] = {}
        self._outbox: asyncio.Queue[packets.Request] = asyncio.Queue()

    def report(self, checks: Iterable[int], goal: bool) -> None:
        """Tell the room, now or after the next login."""
        new = set(checks) - self.checked - self._unconfirmed
        self._unconfirmed |= new
        if new & self.locations:
            self._send_if_up(packets.LocationChecks(sorted(new & self.locations)))
        if goal and not self._goal:
            self._goal = True
            self._send_if_up(packets.StatusUpdate(records.ClientStatus.GOAL))

    def say(self, text: str) -> None:
        if not self.state.up:
            raise BadInput("The room is not connected, so that was not sent.")
        text = checked_chat(text)
        if self._challenge and (login := _ADMIN_LOGIN.fullmatch(text)):
            text = f"!admin login {proof_of(login[1], self._challenge)}"
        self._send_if_up(packets.Say(text))

    @property
    def hint_price(self) -> int:
        return max(1, self.hint_cost * len(self.locations) // 100) if self.hint_cost else 0

    def ask_for_players(self) -> None:
        self._send_if_up(packets.Get([PROGRESS_KEY]))

    def send_death(self) -> None:
        if self._death_link:
            self._own_death_time = time.time()
            data = {"time": self._own_death_time, "source": self.names.player(self.slot)}
            self._send_if_up(packets.Bounce(tags=[DEATH_LINK], data=data))

    def _send_if_up(self, request: packets.Request) -> None:
        if self.state.up:
            self._outbox.put_nowait(request)

    async def run(self) -> None:
        """Ends only with BadInput, for a wrong password."""
        wait = 1
        urls = itertools.cycle(self.link.urls)
        url = next(urls)
        while True:
            try:
                await self._converse(url)
            except (*LINK_ERRORS, packets.Malformed, _Refused) as error:
                if self.state.up:
                    wait = 1
                elif not isinstance(error, _Refused):
                    url = next(urls)
                reason = str(error) if isinstance(error, _Refused) else reason_for(error)
                self.state = LinkState(False, f"{self.link.address}: {reason} Trying again.")
            await asyncio.sleep(wait * self._retry_seconds)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _converse(self, url: str) -> None:
        self._is_encrypted = url.startswith("wss:")
        self._outbox = asyncio.Queue()
        async with (
            asyncio.timeout(LOGIN_SECONDS) as deadline,
            open_socket(self.link, url) as socket,
        ):
            writer = asyncio.create_task(self._write(socket))
            try:
                while True:
                    # No pause within a message: `Connected` empties the list that the next packet fills.
                    for raw in packets.split(await socket.recv()):
                        self._hear(raw)
                    if self.state.up:
                        deadline.reschedule(None)
            finally:
                writer.cancel()

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await socket.send(packets.encode([await self._outbox.get()]), text=True)

    def _hear(self, raw: msgspec.Raw) -> None:
        try:
            packet = packets.decode(raw, packets.REPLIES)
        except packets.Malformed as error:
            # These carry whatever other players' programs put in them.
            if error.command in ("PrintJSON", "Bounced", "SetReply"):
                return
            raise
        match packet:
            case packets.RoomInfo():
                self._log_in(packet)
            case packets.DataPackage():
                for game, data in packet.data.games.items():
                    self.names.learn_game(game, data)
                    self._checksums[game] = data.checksum
            case packets.ConnectionRefused():
                self._refused(packet.errors)
            case packets.Connected():
                self._connected(packet)
            case packets.ReceivedItems():
                if packet.index not in (0, len(self.items)):
                    raise _Refused("Its items arrived out of step.")
                self.items[packet.index :] = packet.items
            case packets.RoomUpdate():
                self._confirm(packet.checked_locations or ())
                self.names.learn_aliases(packet.players or ())
                self.hint_points = self.hint_points if packet.hint_points is UNSET else packet.hint_points
                self.hint_cost = self.hint_cost if packet.hint_cost is UNSET else packet.hint_cost
            case packets.PrintJSON():
                self._on_line(self.names.line(packet))
            case packets.InvalidPacket():
                self._on_line(Line("Text", f"The room refused a request: {packet.text}"))
            case packets.Bounced(data=dict() as death) if self._death_link and DEATH_LINK in packet.tags:
                if death.get("time") != self._own_death_time:
                    self.death_pending = True
                    self._on_line(Line(DEATH_LINK, str(death.get("cause") or f"{death.get('source')} died.")))
            case packets.Retrieved():
                self._learn_values(packet.keys)
            case packets.SetReply():
                self._learn_values({packet.key: packet.value})

    def _password_for(self, info: packets.RoomInfo) -> str | None:
        """Only Archipelago's own rooms are ever sent the password itself without TLS, as they take nothing else."""
        password = self.link.password
        if password and info.challenge:
            return proof_of(password, info.challenge)
        if not (password and info.password):
            return None
        if not self._is_encrypted and parse_rom_name(self._rom_name):
            raise BadInput(
                f"The room at {self.link.address} would have the password sent readable, so it was not sent. "
                "Ask its host to upgrade Moonpearl."
            )
        return password

    def _log_in(self, info: packets.RoomInfo) -> None:
        self.hint_cost, self._challenge = info.hint_cost, info.challenge
        # One game a request, as all of a large room's names together can pass the size of a message.
        for game, checksum in info.datapackage_checksums.items():
            if self._checksums.get(game) != checksum:
                self._outbox.put_nowait(packets.GetDataPackage([game]))
        request = packets.Connect(
            name=records.login_name(self._rom_name),
            password=self._password_for(info),
            version=records.PROTOCOL_VERSION,
            game=self._game,
            uuid=uuid.uuid4().hex,
            items_handling=records.ItemsHandling.OTHER_WORLDS.value,
            tags=[DEATH_LINK] if self._death_link else [],
            slot_data=False,
        )
        self._outbox.put_nowait(request)

    def _refused(self, errors: list[str]) -> None:
        if "InvalidPassword" in errors:
            fault = "has another password" if self.link.password else "needs a password"
            raise BadInput(
                f"The room at {self.link.address} {fault}. In a race, each racer has a link of their own.",
                Give("link"),
                field="link",
            )
        if "InvalidSlot" in errors or "InvalidGame" in errors:
            raise _Refused("This ROM is from another seed, or another player's. Load the ROM that goes with this link.")
        raise _Refused(f"It refused the login ({', '.join(errors)}).")

    def _connected(self, packet: packets.Connected) -> None:
        self.slot, self.hint_points = packet.slot, packet.hint_points
        self.names.learn_slots(packet.slot_info)
        self.names.learn_aliases(player for player in packet.players if player.team == packet.team)
        self.locations = frozenset(packet.missing_locations + packet.checked_locations)
        self.items, self.checked = [], set()
        self._confirm(packet.checked_locations)
        self._hints_key = records.hints_key(packet.team, packet.slot)
        self.state = LinkState(True, self.link.address)
        unconfirmed, goal = self._unconfirmed, self._goal
        self._unconfirmed, self._goal = set(), False
        self.report(unconfirmed, goal)
        self._send_if_up(packets.SetNotify([self._hints_key]))
        self._send_if_up(packets.Get([self._hints_key]))

    def _confirm(self, checks: Iterable[int]) -> None:
        self.checked.update(checks)
        self._unconfirmed -= self.checked

    def _learn_values(self, values: dict[str, Any]) -> None:
        with suppress(msgspec.ValidationError):
            if self._hints_key in values:
                self.hints = msgspec.convert(values[self._hints_key] or [], list[Hint])
            if PROGRESS_KEY in values:
                self.players = msgspec.convert(values[PROGRESS_KEY] or [], list[Progress])
