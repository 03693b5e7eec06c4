"""Live play of Z3M3."""

from moonpearl.client.z3m3.adapter import Z3m3Adapter

ADAPTER = Z3m3Adapter()
