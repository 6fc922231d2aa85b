"""Chromium throttles a tab hardest after five minutes out of sight, so this takes the ten minutes itself."""

import time
from contextlib import ExitStack

from harness.brokers.serving import BROKERS, served
from harness.room.faults import ordinary_tab
from harness.room.party import LightParty, expect_host, player


def test_a_lone_host_is_joined_after_ten_minutes_in_a_hidden_tab_on_either_broker(playwright, visitors, site):
    with ExitStack() as stack:
        parties = []
        for broker in BROKERS.values():
            url = stack.enter_context(served(broker, site=site.site)).url
            tab = stack.enter_context(ordinary_tab(playwright, f"{url}#/paletteduck"))
            parties.append(party := LightParty(visitors, "paletteduck", url))
            party.create_on(tab.page, "Ann")
            stack.enter_context(tab.hidden())
        time.sleep(600)
        for party in parties:
            bo = party.join("Bo")
            expect_host(bo, "Ann")
            bo.get_by_test_id("ready").click()
            player(bo, "Bo").and_(bo.locator("[data-ready]")).wait_for()
            bo.context.close()
