import pytest

from tests.support.importer import Importer


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)
