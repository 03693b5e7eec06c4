"""Live play of Ocarina of Time."""

from moonpearl.client.oot.adapter import OotAdapter

ADAPTER = OotAdapter()
