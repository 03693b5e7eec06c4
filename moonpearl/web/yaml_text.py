"""Writes parsed settings back as YAML that reads the same."""

from collections.abc import Iterator

import yaml

from moonpearl.generator.settings.nodes import Items, Node, Text

_WIDTH = 100


def _events(node: Node, depth: int) -> Iterator[yaml.Event]:
    if isinstance(node, Text):
        yield yaml.ScalarEvent(None, None, (True, True), node.text, style='"' if node.quoted else None)
        return
    children = node.items if isinstance(node, Items) else [part for entry in node.entries for part in entry]
    on_one_line = depth > 0 and all(isinstance(child, Text) and child.text for child in children)
    start = yaml.SequenceStartEvent if isinstance(node, Items) else yaml.MappingStartEvent
    yield start(None, None, True, flow_style=on_one_line)
    for child in children:
        yield from _events(child, depth + 1)
    yield yaml.SequenceEndEvent() if isinstance(node, Items) else yaml.MappingEndEvent()


def yaml_text(root: Node) -> str:
    document = [yaml.DocumentStartEvent(), *_events(root, 0), yaml.DocumentEndEvent()]
    return str(yaml.emit([yaml.StreamStartEvent(), *document, yaml.StreamEndEvent()], allow_unicode=True, width=_WIDTH))
