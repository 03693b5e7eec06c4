"""Opens a WebSocket to a room, and says why one could not be opened."""

import ssl
from typing import Literal

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidProxy, InvalidStatus, ProxyError, WebSocketException

from moonpearl.model.errors import certificate_remedy
from moonpearl.model.files import MIB
from moonpearl.multiworld.protocol.links import JoinLink, is_loopback

_LARGEST_MESSAGE = 16 * MIB
LINK_ERRORS = (OSError, EOFError, ValueError, WebSocketException, ImportError)
"""ImportError is how websockets refuses a SOCKS proxy, which it takes from the system's settings."""


def open_socket(link: JoinLink, url: str) -> connect:
    proxy: Literal[True] | None = None if is_loopback(link.host) else True
    return connect(url, max_size=_LARGEST_MESSAGE, proxy=proxy, ping_interval=10, close_timeout=1)


def reason_for(error: Exception) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            return (
                f"Its certificate is not trusted: {str(error.verify_message).rstrip('.')}. "
                f"If the host made it, set SSL_CERT_FILE to a copy.{certificate_remedy()}"
            )
        case ImportError() | InvalidProxy() | ProxyError():
            return "This system's proxy cannot reach it. To go round the proxy, set no_proxy=*."
        case InvalidStatus():
            return f"It answered HTTP {error.response.status_code}. Check the link."
        case TimeoutError():
            return "It does not answer."
        case ConnectionClosed():
            return "The connection was lost."
        case OSError():
            return "Nothing answers there. Is the host running, and its port open?"
    return "What answers there does not speak as a room does. Check the link's port, and its ws:// or wss://."
