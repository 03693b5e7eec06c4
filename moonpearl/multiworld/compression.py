"""Compresses large messages, such as a list of hints, which the protocol sends whole at each change."""

from collections.abc import Sequence

from websockets.extensions.base import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

_WORTH_COMPRESSING = 4096


class _LargeOnly(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        # The room never splits a message into frames, so each frame may go either way.
        return super().encode(frame) if len(frame.data) >= _WORTH_COMPRESSING else frame


class Compression(ServerPerMessageDeflateFactory):
    """It keeps nothing between messages, so it costs an idle connection no memory."""

    def __init__(self) -> None:
        super().__init__(server_no_context_takeover=True, client_no_context_takeover=True)

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _LargeOnly(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits, {"level": 3})
