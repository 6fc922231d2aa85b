"""Paints the box and the sky, each in its own frames and only while something in it moves."""

from collections.abc import Callable, Sequence

from game.core.fireworks.aiming import Aiming
from game.core.fireworks.pace import Pace
from game.core.fireworks.physics.pile import Merged
from game.core.fireworks.playback import Playback
from game.web.fireworks.paint.box import Box
from game.web.fireworks.paint.looks import when_digits_load
from game.web.fireworks.paint.sky import Sky
from game.web.shell import clock
from game.web.shell.canvas import keep_buffers
from game.web.shell.dom import Js, find, reduced_motion
from game.web.shell.scope import Scope

PICTURE_BUDGET = 0.004  # seconds into a frame by which new pictures must be done
PREPARE_SHARE = 1 / 3  # of the time while nothing moves
BUSY_PAUSE = 0.1

PACE = Pace()  # of the device, so it outlasts a game


class Scene:
    def __init__(
        self,
        scope: Scope,
        page: Js,
        playback: Playback,
        aiming: Aiming,
        room_clock: Callable[[], float],
        on_merges: Callable[[Sequence[Merged]], object],
    ) -> None:
        self._scope, self._page, self._playback, self._aiming = scope, page, playback, aiming
        self._room_clock, self._on_merges = room_clock, on_merges
        self.paused = False
        self.box = Box(find(page, "box"), reduced_motion())
        self._sky = Sky(find(page, "sky"), reduced_motion(), PACE)
        self._box_frames, self._sky_frames = (
            scope.animation(self._paint_box),
            scope.animation(self._paint_sky),
        )
        self._last_frame: float | None = None  # of the box, while it moves
        self._sky_took = (0.0, 0.0)  # in which frame, and how many seconds
        self._preparing = False  # whether a timer is set for it
        scope.defer(self.box.close)
        scope.on_resize(find(page, "holder"), self._fit)
        scope.on_resize(page, self._fit)
        scope.listen(find(page, "box"), "contextrestored", lambda _: self._fit())
        when_digits_load(scope, self._repaint)

    def wake(self) -> None:
        self._box_frames.wake()

    def celebrate(self, merge: Merged) -> None:
        now = clock.now()
        self.box.marks.add(merge, now)
        self.box.moods.merged(merge, now)
        if merge.child:
            self._sky.launch(merge.child.size, self.box.in_window(merge.x, merge.y), now)
            self._sky_frames.wake()
        else:
            self.finale(22, 3.0)

    def finale(self, bursts: int, seconds: float) -> None:
        self._sky.fill(bursts, seconds, clock.now())
        self._sky_frames.wake()

    def keep_buffers(self) -> None:
        for name in ("sky", "box"):
            keep_buffers(find(self._page, name))

    def _prepare_after(self, seconds: float) -> None:
        if not self._preparing:
            self._preparing = True
            self._scope.after(seconds, self._prepare)

    def _prepare(self) -> None:
        """A little at a time: all at once, it would hold a slow host up for long enough to lose the room."""
        began, self._preparing = clock.now(), False
        if self._last_frame is None and not self._sky.lit and self.box.prepare() | self._sky.prepare():
            self._prepare_after(min((clock.now() - began) * (1 / PREPARE_SHARE - 1), BUSY_PAUSE))

    def _repaint(self) -> None:
        self.box.close()
        self.wake()

    def _fit(self) -> None:
        holder = find(self._page, "holder")
        self.box.fit(holder.clientWidth, holder.clientHeight)
        self._sky.fit()
        self.wake()

    def _paint_sky(self, now: float) -> bool:
        began = clock.now()
        self._sky.paint(now)
        self._sky_took = now, clock.now() - began
        if not self._sky.lit:
            self._prepare_after(BUSY_PAUSE)
        return self._sky.lit

    def _paint_box(self, now: float) -> bool:
        playback, hand = self._playback, self._aiming.hand
        # The sky may have gone first in this frame, and its time is not the box's.
        began = now + (self._sky_took[1] if self._sky_took[0] == now else 0.0)
        # The frame's own time steps evenly, where the moment that this code runs does not.
        room_time = self._room_clock() - (clock.now() - now)
        self._on_merges(playback.advance(room_time))
        hand.advance(min(now - (self._last_frame or now), 0.1))
        held = hand if self._aiming.in_view(room_time) else None
        fading = self.box.paint(playback.fall, playback.lag(room_time), held, now, began + PICTURE_BUDGET)
        PACE.note(clock.now() - began)
        busy = fading or (not self.paused and (playback.moving or (held is not None and hand.moving)))
        self._last_frame = now if busy else None
        if not busy:
            self._prepare_after(BUSY_PAUSE)
        return busy
