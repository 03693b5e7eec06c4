"""Plays a patched ROM in an emulator, and compares the running game with its world. Each game's steps have a folder."""
