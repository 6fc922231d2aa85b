"""One case in one game: puts the players on their networks, gathers them, and plays."""

import time
from collections.abc import Sequence

from playwright.sync_api import Page, expect

from bench.networks.games import GAMES
from bench.networks.lab import Kind, Lab, Network
from bench.networks.players import Player
from bench.networks.servers import Servers
from harness.room.activities import agreed

_SETTLING = 2.5  # Chromium cancels its requests for a moment after each change of network


class Trial:
    def __init__(self, lab: Lab, servers: Servers, everyone: Sequence[Player], game: str) -> None:
        self.lab, self.servers = lab, servers
        self.players = everyone
        self.game = GAMES[game]()
        self.code = ""
        self.route = game

    @property
    def pages(self) -> list[Page]:
        return [player.page for player in self.players]

    @property
    def host(self) -> Player:
        rows = "[data-testid=player][data-host]"
        name = agreed(self.pages, lambda page: page.locator(rows).get_attribute("data-name"))
        return next(player for player in self.players if player.name == name)

    def arrive(self, *networks: Kind | Network, relay: bool = True) -> None:
        """One player on each network, with the game open and a nickname given. The first makes a room."""
        self.players = self.players[: len(networks)]
        for player in self.players:
            player.come_to_the_door(self.route)
        for player, network in zip(self.players, networks, strict=True):
            player.device.connect(self.lab.network(network) if isinstance(network, Kind) else network)
        began = time.monotonic()
        self.servers.restart_broker(relay=relay)
        time.sleep(max(began + _SETTLING - time.monotonic(), 0))
        self.code = self.players[0].create()

    def gather(self, *networks: Kind | Network, relay: bool = True) -> float:
        """Returns the seconds that the slowest guest took to get in."""
        self.arrive(*networks, relay=relay)
        return max(guest.join(self.code) for guest in self.players[1:])

    def start(self) -> None:
        owner, *guests = self.pages
        self.game.prepare(owner)
        for page in guests:
            page.get_by_test_id("ready").click()
        owner.get_by_test_id("start-game").click()
        self.play()

    def play(self) -> None:
        self.game.begin(self.pages)
        self.game.move(self.pages)
        self.game.expect_move(self.pages)

    def expect_whole(self) -> None:
        for page in self.pages:
            expect(page.locator("[data-testid=player]:not([data-away])")).to_have_count(len(self.players))
            expect(page.get_by_test_id("room-status")).to_be_hidden()

    def hosts_since(self, then: float) -> set[str]:
        return {name for player in self.players for _, name in player.changes("host", then) if name}
