"""Changing a page's language, as the list does."""

from playwright.sync_api import Page

CHOOSE = """async (code) => {
  const list = document.querySelector("[data-testid=language-list]");
  list.value = code;
  list.dispatchEvent(new Event("change"));
  for (let looks = 0; list.dataset.value !== code; looks++) {
    if (looks > 3000) throw new Error(`the page did not change to ${code}`);
    await new Promise((done) => setTimeout(done, 10));
  }
  document.body.getBoundingClientRect(); // which asks for the language's face
  await document.fonts.ready;
}"""


def speak(page: Page, code: str) -> None:
    """Works behind a modal dialog too."""
    page.evaluate(CHOOSE, code)


def switch_language(page: Page) -> None:
    """From English to the page's other language, or back."""
    known = page.evaluate("({...document.documentElement.dataset})")
    speak(page, known["otherLanguage"] if known["language"] == "en" else "en")
