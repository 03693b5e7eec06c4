"""Live play of Super Metroid."""

from moonpearl.client.super_metroid.adapter import SuperMetroidAdapter

ADAPTER = SuperMetroidAdapter()
