from typing import Annotated

import typer


def doctor(
    room_url: Annotated[str | None, typer.Argument(help="A join link to test. The last one is remembered.")] = None,
    device: Annotated[str | None, typer.Option(metavar="URI", help="Test this device instead of finding one.")] = None,
    report: Annotated[bool, typer.Option("--report", help="Add versions, ports and timing, to send to us.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole report as one JSON object.")] = False,
) -> None:
    """Test port, permission, device, ROM, save and room in turn, and say how to mend the first that fails."""
    import asyncio
    import json

    from moonpearl.cli.wording import worded
    from moonpearl.model.errors import CheckFailed
    from moonpearl.model.text import printable
    from moonpearl.playing.doctor import diagnose

    diagnosis = asyncio.run(diagnose(room_url, device))
    if as_json:
        # In ASCII, as a pipe on Windows is not UTF-8.
        findings = [
            {"step": each.step, "outcome": each.outcome, "text": worded(each.message)} for each in diagnosis.findings
        ]
        print(json.dumps({"findings": findings, "facts": diagnosis.facts}))
    else:
        lines = [f"{name}: {value}" for name, value in diagnosis.facts.items()] if report else []
        for finding in diagnosis.findings:
            # The remedy follows on standard error, but a report must be whole when it is sent to a file.
            text = worded(finding.message) if report or finding.outcome == "ok" else ""
            lines.append(f"{finding.step:<12}{finding.outcome:<12}{text}".rstrip())
        print(printable("\n".join(lines)), flush=True)
    if diagnosis.fault:
        raise CheckFailed(diagnosis.fault.text, *diagnosis.fault.remedies)
