"""The things that go wrong in a simulated room. Each starts now, and arranges its own end."""

from game.core.room.view import Status
from game.core.room.wire.transport import NetworkChanged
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
