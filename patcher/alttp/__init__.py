"""The patcher for A Link to the Past."""

from moonpearl.patcher.alttp.image import AlttpPatcher
from moonpearl.patcher.alttp.source import ENGINE, ENGINE_RESULT_MD5, JAPAN_1_0

PATCHER = AlttpPatcher(JAPAN_1_0, ENGINE, ENGINE_RESULT_MD5)
