"""The things that go wrong in a simulated room. Each starts now, and arranges its own end."""

from game.core.room.view import Remove, Status
from game.core.room.wire.transport import NetworkChanged
from tests.room.simulation import forgers
from tests.room.simulation.owners import device_of
from tests.room.world import BROKER

BLACKOUT = 2.0


def reload(run, tab, seconds):
    if run.random.random() < 0.5:
        tab.hand_over()  # the page saw `pagehide`
    tab.kill()
    run.later(min(seconds, 3.0), run.come_back, tab.device)


def close(run, tab, seconds):
    tab.hand_over()
    tab.kill()
    run.later(seconds, run.come_back, tab.device)


def leave(run, tab, seconds):
    tab.leave()
    run.world.after(1.5, tab.kill)
    run.later(seconds + 2, run.come_back, tab.device)


def crash(run, tab, seconds):
    tab.kill(sockets_close=run.random.random() < 0.5)
    run.later(seconds, run.come_back, tab.device)


def die_mid_sentence(run, tab, seconds):
    """Its last frames reach only some of the others."""
    for end in tab.ends.values():
        end.silenced = run.random.random() < 0.5
    run.later(0.4, crash, run, tab, seconds)


def freeze(run, tab, seconds):
    tab.freeze()
    run.later(seconds, tab.thaw)


def lock_phone(run, tab, seconds):
    tab.hand_over()
    freeze(run, tab, seconds)


def unplug(run, tab, seconds):
    _cut(run, seconds, [tab.device], [*run.devices, BROKER])
    if run.random.random() < 0.5:
        tab.notice_offline()


def black_out(run, tab, seconds):
    run.later(min(seconds, BLACKOUT), run.party.darken(tab))


def stall(run, tab, seconds):
    """A slow device has a long piece of work."""
    freeze(run, tab, min(seconds, 2.8))


def move(run, tab, seconds):
    """From Wi-Fi to mobile data, often with a moment of neither. The browser may notice, or may not."""
    noticed = run.random.random()

    def arrive():
        tab.change_address()
        if noticed < 0.4:
            tab.when_running(tab.hear, NetworkChanged())

    gap = run.random.choice([0.0, min(seconds, 2.0)])
    tab.change_address()
    if noticed < 0.2:
        tab.notice_offline()
    _cut(run, gap, [tab.device], [*run.devices, BROKER])
    run.later(gap, arrive)


def throttle_broker(run, tab, seconds):
    run.world.broker.throttle = run.random.choice([1.0, 5.0, 20.0])
    run.later(seconds + 10, setattr, run.world.broker, "throttle", 0.0)


def go_deaf(run, tab, seconds):
    _cut(run, seconds, [*run.devices, BROKER], [tab.device], both_ways=False)


def go_mute(run, tab, seconds):
    _cut(run, seconds, [tab.device], [*run.devices, BROKER], both_ways=False)


def restart_broker(run, tab, seconds):
    run.world.broker.stop()
    run.later(seconds, setattr, run.world.broker, "up", True)


def cut_pair(run, tab, seconds):
    """Two devices lose their route, one way or both, while each still reaches the broker."""
    others = [device for device in run.devices if device != tab.device]
    hosts = [host.device for host in run.party.hosts() if host is not tab]
    pair = [tab.device, run.random.choice(hosts or others)]
    run.random.shuffle(pair)
    _cut(run, seconds, pair[:1], pair[1:], both_ways=run.random.random() < 0.5)


def split(run, tab, seconds):
    devices = run.random.sample(run.devices, len(run.devices))
    at = run.random.randrange(1, len(devices))
    broker = [BROKER] if run.random.random() < 0.25 else []
    _cut(run, seconds + 4, devices[:at], devices[at:] + broker)


def two_hosts(run, tab, seconds):
    """The host goes, and then whoever follows it, perhaps before anyone has heard of them."""

    def strike_again():
        rest = [other for other in run.party.present() if other.room.view.status is not Status.CONNECTING]
        for victim in (run.party.hosts() or rest)[:1]:
            run.inflict(run.random.choice([crash, freeze, unplug]), victim, seconds)

    run.inflict(run.random.choice([crash, freeze, unplug]), tab, seconds + 6)
    run.later(run.random.uniform(0.0, 5.0), strike_again)


def stale_copy(run, tab, seconds):
    """It closes, the others play on and close, and it reopens the room and plays before they are back."""
    run.inflict(close, tab, seconds + 2)
    run.later(seconds, run.lose_every_page, run.random.uniform(10, 40))


def removed_reopens(run, tab, seconds):
    """The same, but it was removed while away."""

    def remove():
        for other in run.party.present():
            view = other.room.view
            for seat in view.seats if view.me == view.in_charge and tab.device not in run.needed else ():
                if device_of(seat) == tab.device:
                    run.owners.sign(other, Remove(seat.id))

    stale_copy(run, tab, seconds + 2)
    run.later(1, remove)


def forge_charter(run, tab, seconds):
    """A past host or owner as likely as anyone. An owner whom the host still takes for one forges nothing."""
    for guest in run.party.present():
        page = guest.room._page
        if page.ledger.roster and page.keyring.key not in (page.charter.owner, page.roster.charter.owner):
            forged = run.random.choice(list(forgers.forgeries(page.roster.charter, page.keyring).values()))
            forgers.send_to_host(guest, forged)


def pose_as_host(run, tab, seconds):
    """A page that has never been in cannot tell another founder's room from this one, so that is left out."""
    if charter := tab.room._page.charter:
        keyring = forgers.strangers_keyring(run.party)
        forged = forgers.forgeries(charter, keyring)
        del forged["founds it anew"]
        forged.pop("goes back to the start", None)
        welcome = run.random.choice(list(forged.values()))
        poser = forgers.Poser(run.party, keyring, run.random.choice([charter, welcome]), welcome)
        run.later(seconds + 5, poser.tab.kill)
        run.later(seconds + 5, _check_poser, poser)


def _check_poser(poser):
    assert not poser.answers, "a proof was passed on"


def _cut(run, seconds, *sides, **ways):
    run.later(seconds, run.world.mend, run.world.cut(*sides, **ways))


# These end a page, and with it one copy of the room.
FATAL = [reload, close, leave, crash, die_mid_sentence]
# These befall one device, and leave the rest of the room whole.
SINGLE = [*FATAL, freeze, lock_phone, unplug, go_deaf, go_mute, black_out, stall, move, move]
# These must change no host.
BRIEF = [black_out, stall]
ANY = [
    *SINGLE,
    restart_broker,
    throttle_broker,
    cut_pair,
    cut_pair,
    split,
    split,
    split,
    two_hosts,
    two_hosts,
]
# One of these is added to half of the runs that have those.
CHEATS = [stale_copy, stale_copy, removed_reopens, removed_reopens, forge_charter, pose_as_host, pose_as_host]
