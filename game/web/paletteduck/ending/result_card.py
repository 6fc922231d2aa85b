"""A finished game as one picture to share: the podium, the next places, and its most liked pictures."""

from functools import partial

from game.web.drawing import free_canvas
from game.web.gallery import make_file, painted
from game.web.paletteduck.play.scene import Scene
from game.web.room import colour
from game.web.shell.card import INK, SOFT_INK, Card, isolated, load_art
from game.web.shell.dom import Js
from game.web.shell.language import number, text
from game.web.shell.saving import save_picture
from game.web.shell.scope import Scope

WIDTH, MIDDLE, GROUND = 1080, 540, 700
STEP_WIDTH, STEP_MIDDLES = 230, (470, 230, 710)  # first, second and third
STEPS = {1: (230, "#ffd64a"), 2: (170, "#d5d9e0"), 3: (120, "#e8a871")}  # by place: height and metal
MOST_OTHERS, ROW_HEIGHT = 8, 66
MOST_PICTURES, PICTURES_HEIGHT = 3, 350


def save_result_card(scene: Scene) -> None:
    make_file(("result", scene.turn.id), partial(_make, scene))


async def _make(scene: Scene, work: Scope, _: object) -> None:
    liked = sorted(scene.pictures, key=lambda turn: -scene.tallies[turn].likes)
    pictures = [scene.pictures[turn] for turn in liked if scene.pictures[turn].packed]
    key, winners = scene.outcome
    mascot = "duck-proud.svg" if winners else "duck-puzzled.svg"
    duck, confetti, face = await load_art(mascot, "duck-confetti.svg", "duck-face.svg")
    ducks = {seat.id: face for seat in scene.seats if seat.computer}
    # In a team, the duck beside the podium is the team-mate.
    places = [each for each in scene.standings.places() if not (scene.team and each[1] in ducks)]
    steps = [each for each in places[: len(STEPS)] if each[2]]
    others, pictures = places[len(steps) :][:MOST_OTHERS], pictures[:MOST_PICTURES]
    shift = 110 * (len(STEPS) - len(steps))  # closes the gap where there is no third step
    below = GROUND + 40 + ROW_HEIGHT * ((len(others) + 1) // 2)
    card = Card(WIDTH, below + PICTURES_HEIGHT * bool(pictures) + 100, "#fdefcf")
    if winners:
        card.image(confetti, 0, 0, WIDTH, WIDTH * 2 / 3)
        card.image(duck, 830 - shift, GROUND - 215, 230, 230)
    else:
        card.image(duck, MIDDLE - 230, GROUND - 430, 460, 460)
    card.text(text(key, name=isolated(winners)), MIDDLE, 110, 76, WIDTH - 120)
    for middle, (place, seat, points) in zip(STEP_MIDDLES, steps, strict=False):
        x = middle + shift * (len(steps) > 1)
        _step(card, scene, x, place, seat, points)
        _face(card, scene.face(seat), ducks.get(seat), x, GROUND - STEPS[place][0] - 172, 92)
    card.box(60, GROUND, WIDTH - 120, 10, INK, 5)
    for index, (place, seat, points) in enumerate(others):
        x, y = 70 + index % 2 * 480, GROUND + 40 + index // 2 * ROW_HEIGHT
        card.box(x, y, 460, 54, "#fff", 27)
        card.text(str(place) if points else "–", x + 40, y + 29, 30, 50, SOFT_INK, display=True)
        _face(card, scene.face(seat), ducks.get(seat), x + 94, y + 29, 30)
        card.text(isolated(scene.name(seat)), x + 120, y + 29, 30, 206, align="left")
        card.text(number(points), x + 438, y + 29, 32, 100, align="right", display=True)
    for index, picture in enumerate(pictures):
        x = MIDDLE + 10 + 330 * index - 165 * len(pictures)
        card.box(x, below + 20, 310, 300, "#fff", 8, "#e6d2ad")
        card.image(await painted(work, picture.packed), x + 7, below + 27, 296, 222)
        card.text(picture.title, x + 155, below + 284, 36, 280)
    card.sign("paletteduck", size=34)
    save_picture(Scope(), card.canvas, "paletteduck-result.png")
    free_canvas(card.canvas)


def _face(card: Card, emoji: str, art: Js, x: int, y: int, size: int) -> None:
    if art:
        card.image(art, x - size * 0.6, y - size * 0.65, size * 1.2, size * 1.125)
    else:
        card.text(emoji, x, y, size, STEP_WIDTH)


def _step(card: Card, scene: Scene, middle: int, place: int, seat: int, points: int) -> None:
    height, metal = STEPS[place]
    top, name = GROUND - height, scene.name(seat)
    card.box(middle - STEP_WIDTH / 2, top, STEP_WIDTH, height + 6, metal, 10, INK)
    card.text("★" if scene.team else str(place), middle, top + height / 2, 96, STEP_WIDTH, display=True)
    card.text(number(points), middle, top - 30, 46, STEP_WIDTH, display=True)
    room = min(card.measure(name, 36) + 40, STEP_WIDTH)
    card.box(middle - room / 2, top - 116, room, 54, colour(seat), 27)
    card.text(name, middle, top - 87, 36, room - 24, "#fff")
    if place == 1 and not scene.team:
        card.text("👑", middle, top - 244, 60, STEP_WIDTH)
