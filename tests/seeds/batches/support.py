import time

BATCH = ("generate", "--game", "golden_sun", "--seed", 1)


def contents(folder):
    """Every file but those of a write that was killed."""
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix(): (folder / path).read_bytes() for path in files if not path.parts[0].startswith(".")}


def until(condition):
    deadline = time.monotonic() + 180
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result
