"""Ocarina of Time's world, entrances and gossip stones."""

from moonpearl.generator.oot.game import OcarinaOfTime

GAME = OcarinaOfTime()
