import pytest

from harness.browsers import PHONE, Visitors
from harness.paletteduck.play import use_words
from harness.room.party import Party

# As some browsers do against fingerprinting. The tests' own reading goes by an OffscreenCanvas.
NOISY_CANVAS = """
const read = CanvasRenderingContext2D.prototype.getImageData;
CanvasRenderingContext2D.prototype.getImageData = function (...given) {
  const image = read.apply(this, given);
  image.data.forEach((value, at) => { image.data[at] = value + Math.floor(Math.random() * 3) - 1; });
  return image;
};
"""


@pytest.fixture(scope="module")
def lasting_visitors(browser, site):
    visitors = Visitors(browser, site.url)
    yield visitors
    visitors.close()


@pytest.fixture(scope="module")
def lasting_room(lasting_visitors):
    party = Party(lasting_visitors, "paletteduck")
    host = party.create("Ann", script=NOISY_CANVAS, **PHONE)
    party.join("Bo", script=NOISY_CANVAS)
    host.get_by_test_id("draw-time").fill("240")
    host.get_by_test_id("rounds").fill("10")
    use_words(host, ["<img src=x onerror=f>", "<b>bold<b>"])
    party.start()
    return party


@pytest.fixture
def room(lasting_room):
    """One game for a whole module. Ann is host, on a phone, and draws first; Bo has a desktop."""
    yield lasting_room
    assert lasting_room.visitors.faults() == []
