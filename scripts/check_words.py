"""How many of CLDR's names for emoji are right as guesses. Run: python -m scripts.check_words [LOCALE…]"""

import argparse

from game.cli.content.word_files import read_things
from game.core.words import Verdict, judge, normalise
from scripts.words.sources import annotations

LOCALES = ("en", "ko", "ja", "zh", "zh-Hant", "zh-Hant-HK", "es", "es-MX", "fr", "fr-CA", "de", "vi")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listed", nargs="*", metavar="LOCALE", help="list its names that are not right")
    listed = parser.parse_args().listed
    things, said = read_things(), annotations(LOCALES)
    by_name = {normalise(names["tts"][0]): emoji for emoji, names in said["en"].items() if "tts" in names}
    # The emoji that has a thing's English word for its name, or else the one that the duck draws.
    emojis = {
        thing: by_name.get(normalise(thing.word("en"))) or thing.emoji.replace("\ufe0f", "")
        for thing in things
    }
    for locale in LOCALES:
        language, verdicts = locale.partition("-")[0], []
        for thing, emoji in emojis.items():
            if (entry := thing.entry(language)) and (names := said[locale].get(emoji, {}).get("tts")):
                verdicts.append(verdict := judge(names[0], entry))
                if verdict is not Verdict.RIGHT and locale in listed:
                    print(f"  {thing.key}: {entry} | {names[0]}")
        right, wrong = (verdicts.count(each) / len(verdicts) for each in (Verdict.RIGHT, Verdict.WRONG))
        print(f"{locale}: {len(verdicts)} names, {right:.0%} right, {wrong:.0%} shown as wrong")


if __name__ == "__main__":
    main()
