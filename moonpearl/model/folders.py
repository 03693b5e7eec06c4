"""Where Moonpearl keeps things between runs. `MOONPEARL_HOME` puts them all in one folder."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """For downloads and anything else that can be made again."""
    home = os.environ.get("MOONPEARL_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("moonpearl", appauthor=False)


def data_folder() -> Path:
    """For what the user would miss: remembered paths, keys, saves and notes."""
    home = os.environ.get("MOONPEARL_HOME")
    return Path(home, "data") if home else platformdirs.user_data_path("moonpearl", appauthor=False)


def race_key_path(seed_id: str) -> Path:
    return data_folder() / "race-keys" / f"{seed_id}.key"
