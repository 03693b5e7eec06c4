"""Workflows that patch, inspect, play-test and upload ROMs."""
