"""Keeps the import paths of earlier releases working. Nothing in this project imports by them."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each old module, then its new one, then any `OldName=NewName`. A name that went to a third module
# is `OldName=that.module:NewName`.
MOVED = {
    "game.core.room.candidacy": "game.core.room.guest.candidacy",
    "game.core.room.clock": "game.core.room.replica.clock",
    "game.core.room.codec": "game.core.room.wire.codec",
    "game.core.room.election": "game.core.room.guest.election",
    "game.core.room.lease": "game.core.room.wire.broker_id Lease=BrokerId",
    "game.core.room.ledger": "game.core.room.replica.ledger",
    "game.core.room.letters": "game.core.room.graphemes",
    "game.core.room.lines": "game.core.room.host.delivery Lines=Delivery",
    "game.core.room.link": "game.core.room.wire.link",
    "game.core.room.lookout": "game.core.room.host.rival_watch Lookout=RivalWatch",
    "game.core.room.messages": "game.core.room.wire.messages Order=Submission Play=Command",
    "game.core.room.network": "game.core.room.wire.network",
    "game.core.room.page": "game.core.room.peer_state Page=PeerState",
    "game.core.room.referee": "game.core.room.host.referee",
    "game.core.room.roster": "game.core.room.replica.roster",
    "game.core.room.search": "game.core.room.guest.search",
    "game.core.room.shapes": "game.core.room.wire.schema",
    "game.core.room.store": "game.core.room.replica.store",
    "game.core.room.transport": "game.core.room.wire.transport",
    "game.core.fireworks.relay": "game.core.fireworks.aim_throttle AimRelay=AimThrottle",
    "game.core.fireworks.shell": "game.core.fireworks.body Shell=Body",
    "game.core.paletteduck.course": "game.core.paletteduck.phases Course=Phases",
    "game.core.paletteduck.picture": "game.core.drawing.operations",
    "game.core.paletteduck.picture_drawing": "game.core.drawing.picture",
    "game.core.paletteduck.picture_history": "game.core.drawing.history",
    "game.core.paletteduck.picture_limits": "game.core.drawing.limits",
    "game.core.paletteduck.picture_pen": "game.core.drawing.pen",
    "game.core.paletteduck.picture_raster": "game.core.drawing.raster",
    "game.core.paletteduck.picture_region": "game.core.drawing.region",
    "game.core.paletteduck.record": "game.core.paletteduck.host_state Record=HostState",
    "game.core.paletteduck.table": "game.core.paletteduck.wordlist.cells"
    " read_cells=game.core.paletteduck.wordlist.reading:read_cells"
    " quoted_if_needed=game.core.paletteduck.wordlist.rows:quoted_if_needed",
    "game.core.paletteduck.textfile": "game.core.paletteduck.wordlist.textfile",
    "game.web.paletteduck.hand": "game.web.drawing.input Hand=ToolInput"
    " PALM_SIZE=game.core.drawing.gestures:PALM_SIZE STYLUS_MEMORY=game.core.drawing.gestures:STYLUS_MEMORY"
    " SECOND_THOUGHTS=game.core.drawing.gestures:SECOND_THOUGHTS",
    "game.web.paletteduck.opinions": "game.web.paletteduck.likes Opinions=Likes",
    "game.web.paletteduck.painter": "game.web.drawing.painter",
    "game.web.paletteduck.sheet": "game.web.drawing.sheet",
    "game.web.paletteduck.studio": "game.web.paletteduck.sync Studio=TurnPicture",
    "game.web.paletteduck.teacher": "game.web.paletteduck.owner_controls Teacher=OwnerControls",
    "game.web.paletteduck.typing_box": "game.web.room.typing_box",
    "game.web.paletteduck.tools": "game.web.drawing.tools",
    "bench.bots": "harness.fireworks",
    "bench.bots.fireworks": "harness.fireworks.bot",
}


class _Redirect:
    """Answers an old path with the new module itself, so that there is one copy of each class."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        path, *renames = MOVED[placeholder.__name__].split()
        module = sys.modules[placeholder.__name__] = import_module(path)
        for rename in renames:
            old, new = rename.split("=")
            home, _, name = new.rpartition(":")
            setattr(module, old, getattr(import_module(home or path), name))


def install() -> None:
    sys.meta_path.insert(0, _Redirect())
