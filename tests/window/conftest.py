import pytest

from tests.desktop import desktop


@pytest.fixture
def desk():
    with desktop() as made:
        yield made
