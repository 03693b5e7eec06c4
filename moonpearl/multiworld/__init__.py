"""The Archipelago wire protocol, rooms and their store."""
