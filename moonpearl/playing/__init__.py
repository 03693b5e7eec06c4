"""Workflows of a player: the client, the tracker and the doctor."""
