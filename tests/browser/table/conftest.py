import pytest

from tests.browser.rummy_page import RummyPage


@pytest.fixture
def table(phone) -> RummyPage:
    return RummyPage(phone)
