"""The whole form that makes a seed. It is kept in a file, so that a restart loses nothing."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import msgspec
from msgspec import Struct, field

from moonpearl.games import GAMES
from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput
from moonpearl.model.files import write_whole
from moonpearl.model.folders import data_folder
from moonpearl.model.seed import check_world_count
from moonpearl.model.storage import JSON_ERRORS
from moonpearl.seeds.generation import default_name
from moonpearl.seeds.player_names import filled_in, named
from moonpearl.web.drafts import Draft
from moonpearl.web.loading import Upload


def _path() -> Path:
    return data_folder() / "make-form.json"


class Undo(Struct):
    """It touches only the players that the step touched, so what has been typed for others since then stays."""

    step: str
    before: list[tuple[int, Draft]]
    added: list[str]


class MakeForm(Struct):
    drafts: list[Draft] = field(default_factory=lambda: [Draft(GAMES[0])])
    last_shown: str = ""
    number: str = ""
    race: bool = False
    undo: Undo | None = None
    upload: Upload | None = None
    """Files that wait for an answer."""

    @classmethod
    def read(cls) -> "MakeForm":
        with suppress(OSError, *JSON_ERRORS):
            form = msgspec.json.decode(_path().read_bytes(), type=cls)
            if form.drafts and all(draft.game in GAMES for draft in form.drafts):
                return form
        return cls()

    def write(self) -> None:
        # A full disk must not stop the form from working.
        with suppress(BadInput):
            write_whole(_path(), msgspec.json.encode(self), force=True)

    def names(self) -> list[str]:
        """Return the players' names, with `{number}` and the like filled in."""
        requests = named([Request(draft.name or None, draft.game) for draft in self.drafts])
        return [request.name or default_name(slot) for slot, request in enumerate(requests, 1)]

    def find(self, draft_id: str | None) -> Draft | None:
        return next((draft for draft in self.drafts if draft.id == draft_id), None)

    def shown(self, draft_id: str | None) -> Draft:
        return self.find(draft_id) or self.find(self.last_shown) or self.drafts[0]

    def change(self, step: str, drafts: list[Draft]) -> None:
        """Put a new list of players in place, so that the step can be undone. No draft may be changed in place."""
        check_world_count(len(drafts))
        after = {draft.id: draft for draft in drafts}
        before = [(index, deepcopy(old)) for index, old in enumerate(self.drafts) if after.get(old.id) != old]
        self.undo = Undo(step, before, [draft.id for draft in drafts if self.find(draft.id) is None])
        self.drafts = drafts

    def replace(self, step: str, draft: Draft) -> None:
        self.change(step, [draft if old.id == draft.id else old for old in self.drafts])

    def take_back(self) -> Draft:
        """Undo the last step, and return a player whom that brings back."""
        if self.undo is None:
            raise BadInput("There is nothing to undo.")
        gone = {*self.undo.added, *(draft.id for _, draft in self.undo.before)}
        drafts = [draft for draft in self.drafts if draft.id not in gone]
        for index, draft in self.undo.before:
            drafts.insert(index, draft)
        shown = self.undo.before[0][1] if self.undo.before else None
        self.drafts, self.undo = drafts or [Draft(GAMES[0])], None
        return shown or self.drafts[0]

    def load(self, loaded: list[Draft]) -> None:
        """Each takes the place of the player of its name, or of its file if it has no fixed name, or else is added."""
        drafts = [] if len(self.drafts) == 1 and self.drafts[0].is_untouched else list(self.drafts)
        earlier = dict(enumerate(drafts))
        for new in loaded:
            index = next((index for index, old in earlier.items() if _is_same_player(old, new)), None)
            if index is None:
                drafts.append(new)
            else:
                new.id, drafts[index] = earlier.pop(index).id, new
        self.change("loading", drafts)


def _is_same_player(old: Draft, new: Draft) -> bool:
    if new.name and filled_in(new.name) == new.name:
        return old.name.casefold() == new.name.casefold()
    return old.file_name == new.file_name
