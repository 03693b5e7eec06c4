"""Refuses flags that would do nothing."""

from moonpearl.model.errors import BadInput


def _given(flags: dict[str, object]) -> list[str]:
    names = [name for name, value in flags.items() if value is not None and value is not False]
    return [name if name.isupper() else f"--{name.replace('_', '-')}" for name in names]


def only_with(flag: str, value: object, /, **others: object) -> None:
    if not _given({flag: value}) and (given := _given(others)):
        raise BadInput(f"{given[0]} does nothing without {flag}. Add that, or leave it out.")


def refuse_together(flag: str, value: object, /, **others: object) -> None:
    if _given({flag: value}) and (given := _given(others)):
        raise BadInput(f"{flag} cannot be used with {given[0]}. Leave one of them out.")
