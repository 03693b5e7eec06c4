import pytest

from moonpearl.generator.settings.common import allows
from moonpearl.generator.settings.nodes import Mistakes, from_data
from moonpearl.generator.settings.schema import Counts
from moonpearl.generator.settings.values import read_value


@pytest.mark.parametrize(("lowest", "expected"), [(1, {"Bow": 2}), (0, {"Bow": 2, "Lamp": 0})])
def test_a_count_of_zero_is_kept_only_where_it_means_something(lowest, expected):
    option = Counts("counts", "", ("Bow", "Lamp"), lowest=lowest)
    assert read_value(option, from_data({"Lamp": 0, "Bow": 2}, "t"), Mistakes()) == expected
    assert allows(option, {"Lamp": 0}) == (lowest == 0)
