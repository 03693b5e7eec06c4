"""Live play of A Link to the Past."""

from moonpearl.client.alttp.adapter import AlttpAdapter

ADAPTER = AlttpAdapter()
