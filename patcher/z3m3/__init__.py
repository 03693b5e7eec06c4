"""Patches Z3M3."""

from moonpearl.patcher.alttp.source import JAPAN_1_0
from moonpearl.patcher.super_metroid.source import JAPAN_USA, pinned_engine
from moonpearl.patcher.z3m3.image import Z3m3Patcher

ENGINE = pinned_engine("zsm.ips.gz", "deb5225282f024c11ce04b95be13e094be76ae299d0bef9f9e8e157524e752ea")
PATCHER = Z3m3Patcher(JAPAN_USA, JAPAN_1_0, ENGINE)
