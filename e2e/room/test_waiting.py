"""What four people do while they wait, and what the owner and the others can do about it."""

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PLAIN_HOST
from harness.room.faults import cut_off
from harness.room.party import (
    LightParty,
    choose,
    enter,
    expect_failure,
    expect_notice,
    expect_owner,
    player,
    wait_until_seated,
)

MARKUP = "<img src=x onerror=alert(1)><b>hi</b> &amp;"
# In one go, so that no time passes between them.
SEND_ALL = """(box, lines) => lines.forEach((line) => { box.value = line; box.form.requestSubmit(); })"""
REACT = "(button, times) => { while (times--) button.click(); }"
WATCH_ROWS = """(list) => {
  window.repainted = new Set();
  const note = (changes) => changes.forEach(({target}) => repainted.add(target.closest("li")?.dataset.name));
  new MutationObserver(note).observe(list, {subtree: true, attributes: true, childList: true});
}"""
WATCH_FLOATS = """
window.floats = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const moves = "transform" in given[0];
  if (this.dataset.from) floats.push({face: this.textContent, x: parseFloat(this.style.left), moves});
  return animate.apply(this, given);
};
"""


def invite_without_a_clipboard(page):
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    page.evaluate("addEventListener('copy', () => { window.copied = getSelection().toString(); })")
    page.get_by_test_id("copy-link").click()
    expect(page.get_by_test_id("invite-note")).to_have_text("Link copied.")
    link = f"{page.url}/fireworks"
    assert page.evaluate("copied") == link
    page.get_by_test_id("enlarge").click()
    expect(page.locator("dialog .room-qr")).to_have_attribute("data-value", link)
    page.get_by_test_id("dismiss").click()


def pass_the_tablet(teacher, tablet, before, after):
    """Returns the seat that the next pupil gets."""
    tablet.get_by_role("button", name=f"Not {before}?").click()
    tablet.get_by_test_id("confirm").click()
    expect(tablet.get_by_test_id("nickname")).to_have_value("")
    enter(tablet, after)
    wait_until_seated(tablet)
    expect(player(teacher, before)).to_have_count(0)
    return player(teacher, after).get_attribute("data-seat")


def test_chat_reactions_muting_a_vote_a_new_owner_and_a_shared_tablet_on_plain_http(visitors, site):
    party = LightParty(visitors, "fireworks", site.url.replace("127.0.0.1", PLAIN_HOST))
    ann = party.create("Ann", script=WATCH_FLOATS)
    bo, cy, dee = (party.knock(name, script=WATCH_FLOATS) for name in ("Bo", "Cy", "Dee"))
    party.pages += bo, cy, dee
    for page in party.pages:
        expect(page.get_by_test_id("player")).to_have_count(4)
    invite_without_a_clipboard(bo)
    choose(bo, "Bo", "change-avatar")
    assert len(set(bo.get_by_test_id("avatar-choice").all_inner_texts())) >= 24
    assert_accessible(bo)
    ann.locator(".members ul").evaluate(WATCH_ROWS)
    bo.get_by_role("button", name="Octopus").click()
    expect(player(ann, "Bo").locator(".avatar")).to_have_attribute("data-face", "🐙")
    assert ann.evaluate("[...repainted]") == ["Bo"]

    lines = [MARKUP, "two", "three", "four", "five"]
    dee.get_by_test_id("chat").evaluate(SEND_ALL, [*lines, "one too many"])
    expect(dee.get_by_test_id("chat-note")).to_contain_text("Too fast")
    expect(dee.get_by_test_id("chat")).to_have_value("one too many")
    expect(cy.get_by_test_id("chat-line")).to_have_text([f"Dee {line}" for line in lines])
    expect(cy.locator("[data-testid=chat-line] :is(img, b)")).to_have_count(0)
    expect(ann.get_by_test_id("unread")).to_have_text("5")
    ann.get_by_test_id("unread").click()
    expect(ann.get_by_test_id("chat-line").last).to_be_in_viewport()
    expect(ann.get_by_test_id("unread")).to_be_hidden()
    dee.get_by_test_id("reaction").nth(1).evaluate(REACT, 6)
    expect(dee.get_by_test_id("reaction-note")).to_contain_text("Too fast")
    ann.wait_for_function("() => floats.length === 5 && floats.every(({face}) => face.endsWith('😂'))")

    choose(ann, "Dee", "mute")
    expect_notice(dee, "muted")
    expect(dee.get_by_test_id("chat")).to_be_disabled()
    expect(cy.get_by_test_id("chat-line")).to_have_count(0)
    dee.get_by_test_id("reaction").first.click()
    expect(dee.get_by_test_id("reaction-note")).to_contain_text("muted")
    assert_accessible(dee)
    choose(ann, "Dee", "mute")
    expect_notice(dee, "unmuted")
    expect(cy.get_by_test_id("chat-line")).to_have_count(5)

    ann.get_by_test_id("room-options").click()
    ann.get_by_test_id("allow-votes").uncheck()
    expect(player(bo, "Dee").get_by_test_id("player-menu")).to_be_hidden()
    ann.get_by_test_id("allow-votes").check()
    choose(bo, "Dee", "vote")
    expect(player(bo, "Ann").get_by_test_id("player-menu")).to_be_hidden()
    bo.get_by_test_id("confirm").click()
    expect(player(ann, "Dee").get_by_test_id("votes")).to_have_text("Votes 1/2")
    expect_notice(cy, "vote")
    cy.get_by_test_id("remedy").click()
    expect_failure(dee, "voted-out")
    expect(cy.get_by_test_id("lobby")).not_to_contain_text("Dee")
    ann.get_by_test_id("readmit").click()
    expect(ann.get_by_test_id("removed")).to_have_count(0)
    dee.get_by_test_id("retry").click()
    wait_until_seated(dee)

    with cut_off(dee):
        dee.get_by_test_id("chat").evaluate(SEND_ALL, ["lost"])  # before the page can know
        expect(dee.get_by_test_id("ready")).to_be_disabled()
        dee.get_by_test_id("chat").evaluate(SEND_ALL, ["kept"])
        expect(dee.get_by_test_id("chat-note")).to_contain_text("You are cut off")
        expect(dee.get_by_test_id("chat")).to_have_value("lost kept", timeout=30_000)
    expect_notice(dee, "unsent")
    choose(ann, "Dee", "remove")
    ann.get_by_test_id("confirm").click()
    expect_failure(dee, "removed")
    party.pages.remove(dee)
    dee.get_by_test_id("create-room").click()
    expect_owner(dee, "Dee")
    dee.close()

    choose(ann, "Bo", "make-owner")
    ann.get_by_test_id("confirm").click()
    expect_notice(bo, "owner")
    expect_owner(cy, "Bo")
    expect(ann.get_by_test_id("lock")).to_be_hidden()
    party.start()

    ann.get_by_test_id("react").click()
    ann.get_by_test_id("reaction").first.click()
    rising = cy.wait_for_function("() => floats.find(({face}) => face.endsWith('👍'))").json_value()
    face = player(cy, "Ann").locator(".avatar").bounding_box()
    assert face["x"] < rising["x"] < face["x"] + face["width"]
    assert not rising["moves"], "these pages ask for reduced motion"

    bo.get_by_test_id("room-menu").click()
    bo.get_by_test_id("end-game").click()
    bo.get_by_test_id("confirm").click()
    expect_notice(cy, "cut-short")
    expect(cy.get_by_test_id("final-score")).to_be_attached()
    strip, menu = (cy.get_by_test_id(name).bounding_box() for name in ("room-notice", "room-menu"))
    assert strip["y"] + strip["height"] <= min(menu["y"], cy.get_by_test_id("stage").bounding_box()["y"])

    for control in ("leave", "switch-paletteduck", "class-mode"):
        bo.get_by_test_id(control).click()
    first = player(bo, "Cy").get_attribute("data-seat")
    assert pass_the_tablet(bo, cy, "Cy", "Eun") != first
    assert pass_the_tablet(bo, cy, "Eun", "Cy") == first
    choose(bo, "Cy", "remove")
    bo.get_by_test_id("confirm").click()
    expect(ann.get_by_test_id("room-news")).to_have_text("A player was removed from the room.")
    expect_failure(cy, "removed")
    cy.evaluate("localStorage.removeItem('madang.nickname')")
    cy.reload()
    enter(cy, "Fay")
    expect_failure(cy, "removed")
