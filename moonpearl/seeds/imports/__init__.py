"""Reads other tools' settings as ours. `formats.py` lists the formats, and `ruleset.py` is what each one fills in."""
