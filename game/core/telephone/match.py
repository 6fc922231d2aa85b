"""Telephone's rules: steps until the books are full, and then the album."""

from dataclasses import replace
from random import Random
from typing import Any, assert_never

from game.core.room import (
    Append,
    Drop,
    Effects,
    Finish,
    Game,
    HandInCommand,
    Presence,
    Put,
    Replica,
    Table,
)
from game.core.telephone import messages as m
from game.core.telephone import passing
from game.core.telephone.binder import Binder, reminder
from game.core.telephone.books import is_silenced, settings_of, stage_of
from game.core.telephone.messages import Phase
from game.core.telephone.results import result
from game.core.telephone.steps import Steps

LAST_INK = 1.0  # seconds for what was on a page at the bell to arrive


class Telephone:
    def __init__(self, replica: Replica, random: Random, *, one_phone: bool = False) -> None:
        self._effects: list[Put[m.Value] | Append[m.Value] | Drop | Finish] = []
        self._random, self._one_phone = random, one_phone
        self._settings = m.Settings("no-clock") if one_phone else settings_of(replica)
        self._stage = self._told = stage_of(replica)
        self._binder = Binder(replica, self._effects.append, keeps_secrets=not one_phone)
        self._steps = Steps(replica, random, self._binder, self._effects.append)
        self._turn_due = False

    def start(self, table: Table) -> Effects[m.Value]:
        seats = [seat.id for seat in table.seats if seat.player and seat.presence is not Presence.GONE]
        self._steps.hand_in.clear()
        if self._one_phone:
            self._binder.begin(passing.plan_one_phone(seats))
        else:
            self._binder.begin(passing.plan_room(seats, self._settings, self._random))
        self._stage = m.Stage(self._stage.game + 1, turns_itself=self._stage.turns_itself)
        self._open_step(0, table)
        return self._changes()

    def stop(self, table: Table) -> Effects[m.Value]:
        if self._stage.phase is not Phase.OVER:
            self._enter(Phase.LOBBY)
        return self._changes()

    def end_early(self, table: Table) -> Effects[m.Value]:
        """A game that is cut short still has its album, and an album that is cut short has its medals."""
        match self._stage.phase:
            case Phase.WORKING | Phase.COLLECTING:
                self._enter(Phase.COLLECTING, deadline=table.now + LAST_INK, is_last=True)
            case Phase.REVIEW | Phase.ALBUM:
                self._enter(Phase.CLOSING, withheld=self._stage.phase is Phase.REVIEW)
            case Phase.OVER:
                self._effects.append(Finish())
        return self._changes()

    def apply(self, seat: int, command: m.Command, table: Table) -> Effects[m.Value]:
        stage, books = self._stage, self._binder.books
        if isinstance(command, HandInCommand):
            is_open = stage.phase is Phase.WORKING or (
                stage.phase is Phase.COLLECTING and not self._due(table)
            )
            self._steps.hand_in.obey(seat, command, is_open=is_open)
        elif isinstance(command, m.ReturnPage):
            self._binder.take_back(seat, command, stage.step, table)
        elif isinstance(command, m.GiveHeart):
            is_up = (
                stage.phase is Phase.ALBUM and command.round == stage.round and command.page in books.shown
            )
            if is_up and (giver := self._giver(seat, books.slips[command.page])) is not None:
                self._binder.note(m.Heart(command.page, giver))
        elif seat == table.in_charge:
            self._obey(command, table)
        return self._changes()

    def advance(self, table: Table) -> Effects[m.Value]:
        if self._stage.phase is not Phase.LOBBY:
            self._steps.rebind(table)
        if self._stage.phase is Phase.WORKING:
            self._work(table)
        if self._stage.phase is Phase.COLLECTING and self._due(table):
            self._collect(table)
        if self._stage.phase is Phase.REVIEW:
            self._review(table)
        if self._stage.phase is Phase.ALBUM and (self._turn_due or self._due(table)):
            self._turn(table)
        if self._stage.phase in (Phase.ALBUM, Phase.CLOSING, Phase.OVER):
            self._catch_up(table)
        return self._changes()

    def _obey(self, command: m.Control, table: Table) -> None:
        stage, books = self._stage, self._binder.books
        phase = stage.phase
        match command:
            case m.Configure(settings) if not table.playing:
                self._settings = settings
                self._effects.append(Put(m.SETTINGS, settings))
            case m.Pause(True) if phase in (Phase.WORKING, Phase.ALBUM) and stage.paused is None:
                self._stage = replace(stage, paused=table.now)
            case m.Pause(False) if stage.paused is not None:
                deadline = stage.deadline and stage.deadline + table.now - stage.paused
                self._stage = replace(stage, paused=None, deadline=deadline)
            case m.EndStep(stage.round) if phase is Phase.WORKING:
                self._enter(Phase.COLLECTING, deadline=table.now + LAST_INK)
            case m.OpenAlbum(stage.round, seen) if phase is Phase.REVIEW and books.pages.keys() <= seen:
                for slip in list(books.after(-1)):
                    if slip.id not in seen:
                        self._binder.strike(slip.id)
                self._open_album()
            case m.TurnPage(stage.round, stage.page) if phase is Phase.ALBUM:
                self._turn(table)
            case m.TurnByThemselves(on) if phase is Phase.ALBUM:
                self._enter(Phase.ALBUM, turns_itself=on, deadline=table.now + passing.LOOK if on else None)
            case m.Strike(stage.round, page) if phase not in (Phase.LOBBY, Phase.WORKING, Phase.COLLECTING):
                # A stand-in has no control over the owner.
                if page in books.pages and (
                    books.slips[page].author != table.owner or table.owner == table.in_charge
                ):
                    self._binder.strike(page)
            case (
                m.Configure()
                | m.Pause()
                | m.EndStep()
                | m.OpenAlbum()
                | m.TurnPage()
                | m.TurnByThemselves()
                | m.Strike()
            ):
                pass  # late
            case _:
                assert_never(command)

    def _giver(self, seat: int, slip: m.Slip) -> int | None:
        """Round one phone, each tap is the heart of one more person at the table."""
        spent = {slip.author, *self._binder.books.hearts.get(slip.id, ())}
        givers = self._binder.plan.seats if self._one_phone else [seat]
        return next((each for each in givers if each not in spent and slip.author != m.NOBODY), None)

    def _open_step(self, step: int, table: Table) -> None:
        is_last = step + 1 == len(self._binder.plan.hands)
        self._enter(Phase.WORKING, step=step, round=self._random.randrange(1, 2**30), is_last=is_last)
        tasks = self._steps.open(self._stage, table, deals=self._settings.dealt or step > 0)
        seconds = passing.step_seconds(map(tasks.__getitem__, self._steps.here(table)), self._settings.pace)
        self._enter(Phase.WORKING, seconds=seconds, deadline=table.now + seconds if seconds else None)
        self._steps.hand_out(self._stage, table)

    def _work(self, table: Table) -> None:
        stage, steps = self._stage, self._steps
        steps.hand_out(stage, table)
        if stage.paused is not None:
            return
        here = steps.here(table)
        done = len(here & steps.hand_in.done)
        may_return = (seat.presence is Presence.AWAY and seat.player for seat in table.seats)
        if self._due(table) or (done == len(here) and (here or not any(may_return))):
            self._enter(Phase.COLLECTING, deadline=table.now + LAST_INK * (not self._one_phone))
        elif stage.deadline and done and 4 * done >= 3 * len(here):
            self._stage = replace(stage, deadline=min(stage.deadline, table.now + passing.HURRY))

    def _collect(self, table: Table) -> None:
        if not self._steps.collect(self._stage, table):
            return
        if self._one_phone:
            self._steps.release_work()
        if not self._stage.is_last:
            self._open_step(self._stage.step + 1, table)
        elif self._looks_first(table):
            self._enter(Phase.REVIEW)
        else:
            self._open_album()

    def _looks_first(self, table: Table) -> bool:
        is_watching = table.in_charge == table.owner and table.owner not in self._binder.plan.seats
        return self._settings.look_first and is_watching

    def _review(self, table: Table) -> None:
        if self._looks_first(table):
            self._binder.preview(table.in_charge)
        else:
            self._open_album()

    def _open_album(self) -> None:
        """Round one phone it stays shut until it has been laid where all can see."""
        self._binder.end_previews()
        self._enter(Phase.ALBUM)
        self._turn_due = not self._one_phone

    def _turn(self, table: Table) -> None:
        stage, books = self._stage, self._binder.books
        self._turn_due = False
        for slip in books.after(stage.page):
            if self._steps.awaits(slip, stage, table):
                self._turn_due = True
                return
            if (page := books.pages.get(slip.id)) and not is_silenced(slip, table.seats):
                self._binder.show(page)
                seconds = passing.page_seconds(page, ends_book=slip == books.book(slip.book)[-1])
                self._enter(
                    Phase.ALBUM, page=slip.id, deadline=table.now + seconds if stage.turns_itself else None
                )
                return
        self._enter(Phase.CLOSING)

    def _catch_up(self, table: Table) -> None:
        """Sends the pages that the album has passed over, as far as the next picture."""
        stage, books = self._stage, self._binder.books
        unshown = set() if stage.withheld else books.pages.keys() - books.shown
        if stage.phase is Phase.ALBUM:
            here = books.place(stage.page)
            unshown = {each for each in unshown if (books.slips[each].book, each) <= here}
        for page_id in sorted(unshown):
            if not is_silenced(books.slips[page_id], table.seats):
                self._binder.show(books.pages[page_id])
                if books.slips[page_id].is_picture:
                    return
        if stage.phase is Phase.CLOSING and not any(
            self._steps.awaits(s, stage, table) for s in books.after(-1)
        ):
            self._steps.release_work()
            self._enter(Phase.OVER, settled=len(books.shown | books.struck))

    def _due(self, table: Table) -> bool:
        stage = self._stage
        return stage.deadline is not None and stage.paused is None and table.now >= stage.deadline

    def _enter(self, phase: Phase, **fields: Any) -> None:
        self._stage = replace(replace(self._stage, phase=phase, deadline=None, paused=None), **fields)

    def _changes(self) -> Effects[m.Value]:
        if self._stage != self._told:
            self._told = self._stage
            self._effects.append(Put(m.STAGE, self._stage))
        effects, self._effects[:] = self._effects[:], []
        return effects


GAME: Game[m.Command, m.Value] = Game(
    "telephone",
    m.FEWEST,
    m.MOST,
    late_join=False,
    commands=m.COMMANDS,
    values=m.VALUES,
    host=Telephone,
    reminder=reminder,
    result=result,
    expendable=(m.SHOWN, m.PREVIEWS),
)
