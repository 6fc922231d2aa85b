"""The pictures that a room holds, with no game round them."""

from game.core.drawing import More, Stroke, unpack
from game.core.gallery import Hung, Kept, Picture, Rate, Tally, Wall, hung, kept
from game.core.room import Codec, Drop
from game.core.room.replica.store import Shelf, Store

VALUES = Codec(Hung | Kept)
LINE = [Stroke(0, 8, (0, 0)), *(More((x, x % 7)) for x in range(1, 1500))]


def room():
    """A seat's replica, and a way to build the wall as each new host does."""
    store = Store()
    replica = Shelf(store, "game", 9)

    def write(effect):
        store.write("game", effect, "" if isinstance(effect, Drop) else VALUES.encode(effect.value))

    return replica, lambda: Wall(replica, write)


def test_pictures_and_likes_outlive_the_host_and_go_when_the_wall_is_cleared():
    replica, new_host = room()
    for picture in (7, 8):
        new_host().hang(picture, artist=picture - 7)
    new_host().keep(7, LINE)
    for seat, opinion in [(0, "like"), (1, "like"), (2, "like"), (2, "dislike"), (3, "like"), (3, "none")]:
        new_host().rate(seat, Rate(7, opinion))
    assert {picture: unpack(packed) for picture, packed in kept(replica).items()} == {7: LINE}
    first, second = hung(replica)
    assert (first.tally(2), second) == (Tally(1, 1, "dislike", may_rate=True), Hung(8, 1))
    assert first.tally(0, dislikes=False) == Tally(1)
    new_host().clear()
    assert (hung(replica), kept(replica)) == ([], {})


def test_a_removed_picture_cannot_be_liked_or_put_back():
    replica, new_host = room()
    wall = new_host()
    wall.hang(7, artist=0)
    wall.keep(7, LINE)
    wall.remove(7)
    wall.keep(7, LINE)
    wall.rate(1, Rate(7, "like"))
    assert (hung(replica), kept(replica)) == ([Hung(7, 0, removed=True)], {})


def test_a_picture_among_many_is_thinned_to_its_share():
    replica, new_host = room()
    new_host().hang(7, artist=0)
    new_host().keep(7, LINE, expected=400)
    assert 100 < sum(len(operation.points) // 2 for operation in unpack(kept(replica)[7])) <= 500


def test_a_file_name_is_fit_for_any_system():
    names = [Picture("telephone", title, "Ann", b"").file_name("gif") for title in ("a/b: 곰?", "..")]
    assert names == ["telephone-ab곰.gif", "telephone.gif"]
