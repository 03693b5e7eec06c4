"""The Archipelago wire protocol, shared by the room and the client.

A WebSocket message is a JSON list of packets, each an object named by its `cmd`.
"""
