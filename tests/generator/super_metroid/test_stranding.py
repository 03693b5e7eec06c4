"""The shuffle mends what lies on the wrong side of a boss or a gate. The search is the judge."""

from moonpearl.generator.super_metroid.doors import fixed_caps
from moonpearl.generator.super_metroid.graph import build_graph
from moonpearl.generator.super_metroid.options import Setup
from moonpearl.generator.super_metroid.search import RoundTripSearch
from moonpearl.generator.super_metroid.shuffle import Shuffle
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid.zebes import SPOTS

SETUP = Setup(doors="rooms")


def is_whole(links):
    graph = build_graph(SETUP, links, dict.fromkeys(links, "blue") | fixed_caps(SETUP))
    return set(RoundTripSearch.of(graph).collect(graph.collectables)) >= set(SPOTS)


def test_freeing_stranded_doors_mends_most_broken_layouts():
    broken = mended = 0
    for number in range(10):
        shuffle = Shuffle(SETUP, {}, Stream(number))
        shuffle.stir(4)
        if not is_whole(shuffle.links):
            shuffle.free_stranded()
            broken, mended = broken + 1, mended + is_whole(shuffle.links)
    assert mended >= broken - 1 >= 3
