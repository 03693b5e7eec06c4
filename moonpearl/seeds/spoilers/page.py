"""The spoiler as one self-contained web page, which builds itself from the report as JSON."""

from functools import cache
from pathlib import Path

import msgspec

from moonpearl.seeds.spoilers.report import Report


@cache
def _frame() -> list[str]:
    html, style, script = (Path(__file__).with_suffix(suffix).read_text("utf-8") for suffix in (".html", ".css", ".js"))
    return html.replace("/*style*/", style).replace("/*script*/", script).split("/*report*/")


def as_page(report: Report) -> str:
    # With no "<" left, no name can close the script element that holds the report.
    return msgspec.json.encode(report).decode().replace("<", "\\u003c").join(_frame())
