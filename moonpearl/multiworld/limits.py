"""What one client may cost a room."""

from moonpearl.model.files import MIB

LARGEST_MESSAGE = MIB
LARGEST_BACKLOG = 8 * MIB
"""A client with this much unread is dropped. It loses nothing: logging in again sends its whole list."""

MOST_CONNECTIONS = 4096
MOST_PER_SLOT = 8
MOST_NOT_LOGGED_IN = 300
LOGIN_SECONDS = 3600.0
"""A text client connects first, and then waits for its user to type a name."""
PING_SECONDS = 20.0
MOST_LOGIN_ATTEMPTS = 5

LONGEST_ALIAS = 16
MOST_TAGS = 32
LONGEST_TAG = 64
LARGEST_BOUNCE = 16 * 1024

LONGEST_KEY = 256
MOST_KEYS = 10_000
MOST_SUBSCRIPTIONS = 2048
MOST_OPERATIONS = 64
LARGEST_VALUE = 256 * 1024
LARGEST_STORAGE = 4 * MIB
LARGEST_INTEGER_BITS = 4096

REQUESTS_PER_SECOND = 500
BYTES_PER_SECOND = MIB
"""Counts what a client sends, and all that its requests make the room send to anyone."""
HINT_BYTES_PER_SECOND = 24 * 1024
BROADCAST_BYTES_PER_SECOND = 4 * MIB
"""For lists that the protocol sends whole at each change: one slot's hints, and the players."""
SHARE_OF_CORE = 0.1
BURST_SECONDS = 4.0

MOST_PLAYERS_IN_FULL_FEED = 16
"""In a larger room an item is announced only to its finder and its receiver."""
