"""Bots for the room's fault simulation. They also read every frame on the wire, looking for the word."""

import json
import re
from itertools import count, product

from game.core.drawing.operations import More, Stroke, Undo
from game.core.gallery import Rate, hung, kept
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import Phase
from game.core.room.evening.reading import evening_of
from game.core.room.match import Put
from tests.room.simulation import Bots

# Each place has syllables of its own, so a word can be searched for with all else taken out of a frame.
WORDS = Words("own", (), tuple(map("".join, product("가나다라마바", "고노도로모", "구누두루무"))))
NOT_HANGUL = re.compile("[^가-힣]+")
SAID = re.compile(r'say\\",\d+,\\"[^"]*",null,(?P<turn>\d+)')
PASTED = re.compile(r'\[\\"Pasted\\",(?P<game>\d+),.*?\]",')


class DuckBots(Bots):
    game = GAME
    words = WORDS
    longest_game = 240.0

    def __init__(self, random):
        super().__init__(random)
        self._own_words = (f"뷁{chr(ord('쀼') + number)}쉛" for number in count())
        self._drawn = {}  # by drawing: the word, which bots "recognise" from the picture
        self._spellings = {}  # by drawing: that word in each language of the room
        self._points_before = {}  # by drawing
        self._pieces = {}
        self._list_on_the_wire = json.dumps(GAME.values.encode(self.words), ensure_ascii=False)

    def act(self, tab, view):
        replica = tab.room.replica
        turn, secret = r.turn_of(replica), replica.state(s.SECRET, s.Secret)
        if view.me == view.in_charge and not replica.state(s.WORDS, Words):
            tab.send(c.Configure(self.settings()))
            tab.send(c.UseWords(self.words))
        if not turn or not turn.has_secret:
            return
        if view.me != turn.drawer:
            self._guess(tab, turn)
        elif turn.phase is Phase.DRAWING:
            self._draw(tab, turn)
        elif secret and self.random.random() < 0.3:
            tab.send(c.Say(turn.id, secret.choices[0]))
            tab.send(c.ChooseOwn(turn.id, next(self._own_words)))
        else:
            tab.send(c.Choose(turn.id, self.random.randrange(2)))

    def settings(self):
        return Settings(draw_time=30, choices=2, turn_limit=2)

    def _draw(self, tab, turn):
        chance, point = self.random.random(), (self.random.randrange(99), 7)
        if chance < 0.1:
            kind = self.random.choice(["initial", "letter"])
            tab.send(c.GiveHint(turn.id, kind, turn.initials + turn.letters))
        elif chance < 0.5:
            operation = self.random.choice([Stroke(0, 8, point), More(point), Undo()])
            tab.send(c.Draw(turn.id, turn.sheet, (operation,)))

    def _guess(self, tab, turn):
        word, chance = self._drawn.get(drawing(turn)), self.random.random()
        if spellings := self._spellings.get(drawing(turn)):
            word = spellings[tab.room.me % len(spellings)]
        chatter = 0.5 / len(turn.guessers or "1")
        if word and chance < 0.15:
            plays = any(seat.id == tab.room.me and seat.player for seat in tab.room.view.seats)
            tab.send(c.Say(turn.id, word if plays and tab.room.me in turn.guessers else signed(tab, word)))
        elif word and chance < 0.15 + chatter:
            lines = [c.Say(turn.id, signed(tab, word)), c.Say(turn.id, "no idea"), Rate(turn.id, "like")]
            tab.send(self.random.choice(lines))

    def points(self, replica):
        standings = r.standings_of(replica)
        return {(standings.game, seat): points for seat, points in standings.points.items()}

    def over(self, replica):
        turn = r.turn_of(replica)
        return turn is not None and turn.phase in (Phase.PODIUM, Phase.LOBBY)

    def shared(self, replica):
        states = [replica.state(key, object) for key in (s.TURN, s.STANDINGS, s.SETTINGS, s.WORDS)]
        logs = [replica.log(key, object) for key in (s.PICTURE, s.AWARDS, s.OFFERED, s.SPOKEN)]
        return states, logs, r.gallery(replica), hung(replica), kept(replica)

    def watch(self, tab, updates):
        if not any(isinstance(update, Put) or getattr(update, "key", "") == s.AWARDS for update in updates):
            return
        replica = tab.room.replica
        turn, secret = r.turn_of(replica), replica.state(s.SECRET, s.Secret)
        if secret:
            assert tab.room.me in turn.knowers, f"the word is on the screen of {tab.device}"
        if turn and turn.phase is Phase.DRAWING:
            if secret:
                assert self._drawn.setdefault(drawing(turn), secret.word) == secret.word, "the word changed"
                self._spellings[drawing(turn)] = secret.wording.entries
            self._check_points(turn, r.standings_of(replica), replica.log(s.AWARDS, s.Award))

    def _check_points(self, turn, standings, awards):
        """Take this turn's awards from the totals, and the same must be left on any screen at any time."""
        assert len(turn.knowers) == 1 + len(awards), "a guess was awarded twice"
        points = dict(standings.points)
        for award in turn.awards:
            points[award.seat] -= award.arithmetic.guesser_points
            points[turn.drawer] -= award.drawer_award
        assert self._points_before.setdefault(drawing(turn), points) == points, "points with no award"

    def overhear(self, sender, receiver, frame):
        piece = frame.split(" ", 2)[2]
        if piece[0] == "-":
            return
        message = self._pieces.pop((sender, receiver), "") + piece[1:]
        if piece[0] == "+":
            self._pieces[sender, receiver] = message
        elif not message.startswith('["Submission"') and not message.isascii():  # orders go to the host alone
            # The album's pictures of earlier games have their words, which a short list soon deals again.
            playing = evening_of(sender.room._ledger.lobby).started
            message = PASTED.sub(lambda each: "" if int(each["game"]) < playing else each[0], message)
            self._check_message(sender, receiver, message)

    def _check_message(self, sender, receiver, message):
        ledger = sender.room._ledger
        turn = r.turn_of(ledger.replica)
        if not turn or not turn.has_secret:
            return
        if any(
            seat.id in turn.knowers and seat.name == f"P{receiver.device}" for seat in ledger.roster.seats
        ):
            return
        # A new host has not been told the word yet, but may hold messages that contain it.
        ours = set(self._spellings.get(drawing(turn), [self._drawn.get(drawing(turn))]))
        hidden = set(ours)
        for entry in ledger.store.row(GAME.name, s.SECRET):
            hidden |= {*entry.value.choices, entry.value.entry} if entry.value else set()
            hidden |= {word for each in getattr(entry.value, "wordings", ()) for word in each.entries}
        # The list is whole and unshuffled, and a player's own line tells them nothing.
        rest = re.sub(signed(receiver, "[가-힣]+"), "", message.replace(self._list_on_the_wire, ""))
        # A line with the word of the other part of a split is plain chat here, unless it is ours too.
        others = [key for key in self._drawn if key[0] == turn.id and key != drawing(turn)]
        for word in {word for key in others for word in self._spellings.get(key, [self._drawn[key]])} - ours:
            rest = re.sub(rf'say\\",\d+,\\"(<\d+> says )?{word}\\"', "", rest)
        # A line that was heard in an earlier turn was said before this word was drawn from the deck.
        if not turn.replayed:
            rest = SAID.sub(lambda line: "" if int(line["turn"]) < turn.id else line[0], rest)
        letters = NOT_HANGUL.sub("", rest)
        leaked = [word for word in hidden if word and word in letters]
        assert not leaked, f"the word was sent to {receiver.device}: {leaked} in {rest}"


def drawing(turn):
    """Tells drawings apart, even those of the two parts of a split room."""
    return turn.id, turn.drawer, turn.began, turn.guessers


def signed(tab, text):
    return f"<{tab.device}> says {text}"
