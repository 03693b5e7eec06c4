"""Turns settings files, ours or another tool's, into the players of the form."""

import json
import re
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from moonpearl.generator.settings.nodes import Entries, Node, Text
from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.settings_files import Document, documents_in
from moonpearl.web import fields, kept_tables
from moonpearl.web.drafts import Draft
from moonpearl.web.yaml_text import yaml_text

_TABLE_LINE_OF_0_1 = re.compile(rb'^# Use this with: --random-settings (".*")\s*$', re.MULTILINE)
_COUNTS = ("quantity", "world_count")


class Upload(Struct):
    """Files that are being loaded, with what the user has said of them so far."""

    files: list[tuple[str, bytes]]
    preset: str | None = None
    is_lenient: bool = False
    question: str = ""
    """Why they are not loaded yet."""
    needs_preset: bool = False


class NeedsAnswer(BadInput):
    """The files can be loaded once the user has chosen a preset, or agreed to leave something out."""

    def __init__(self, cause: str, *, needs_preset: bool) -> None:
        super().__init__(cause)
        self.needs_preset = needs_preset


def _table_in_comment(data: bytes) -> str:
    """Moonpearl 0.1.0 saved a player's random table as a comment."""
    with suppress(ValueError):
        return str(json.loads(line[1])) if (line := _TABLE_LINE_OF_0_1.search(data)) else ""
    return ""


def _without(root: Node, *keys: str) -> Node:
    if not isinstance(root, Entries):
        return root
    return replace(root, entries=[entry for entry in root.entries if loose(entry[0].text) not in keys])


def _draft_of(request: Request, document: Document) -> Draft:
    draft = Draft(request.game, request.name or "", notices=list(request.notices), file_name=document.label)
    if request.one_of or (request.table and not (document.secret or document.table)):
        draft.draws_name = len({each.name for each in request.alternatives}) > 1
        root = _without(document.root, *_COUNTS, *([] if draft.draws_name else ["name"]))
        if document.table and isinstance(root, Entries):
            root = replace(root, entries=[*root.entries, (Text("", "random_settings"), document.table)])
        draft.text, draft.name = yaml_text(root), "" if draft.draws_name else draft.name
    elif document.secret:
        draft.table_name = kept_tables.keep_table_from(document.label, _without(document.root, *_COUNTS, "name"))
    else:
        if isinstance(document.table, Entries):
            draft.table_name = kept_tables.keep_table_from(document.label, document.table)
        elif request.table:
            draft.table_name = request.table.source
        draft.preset = "" if request.table and request.preset == request.table.preset else request.preset or ""
        draft.update(fields.texts_of(draft.generator, request.choices))
    return draft


def _documents(upload: Upload) -> list[list[Document]]:
    """Return each file's. All that cannot be honoured is asked about at once."""
    documents, unsupported = [], []
    for name, data in upload.files:
        try:
            documents.append(documents_in(data, name, preset=upload.preset, lenient=upload.is_lenient))
        except BadInput as error:
            if error.field == "preset":
                raise NeedsAnswer(error.cause, needs_preset=True) from None
            # Whatever stops a lenient reading too is a plain mistake.
            documents_in(data, name, preset=upload.preset, lenient=True)
            unsupported.append(error.cause)
    if unsupported:
        raise NeedsAnswer("\n".join(unsupported), needs_preset=False)
    return documents


def drafts_in(upload: Upload) -> list[Draft]:
    documents = _documents(upload)
    # Together first, so that every mistake is listed at once.
    load_requests([document for own in documents for document in own])
    drafts = []
    for (_, data), own in zip(upload.files, documents, strict=True):
        table_name = _table_in_comment(data)
        for document in own:
            for request in load_requests([document], numbered=False):
                drafts.append(_draft_of(request, document))
                drafts[-1].table_name = drafts[-1].table_name or table_name
    return drafts
