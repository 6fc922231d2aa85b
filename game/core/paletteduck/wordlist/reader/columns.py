"""Which columns hold the words, their meanings and their readings.

A header says so. Without one, an even table is columns, and their scripts say what each is.
"""

from dataclasses import replace

from game.core.paletteduck.wordlist.named import NO_COLUMN, Choices
from game.core.paletteduck.wordlist.reader import contents
from game.core.paletteduck.wordlist.reader.contents import NUMBER, kind_of
from game.core.paletteduck.wordlist.reader.labels import Label, label_of, plain
from game.core.paletteduck.wordlist.reader.rows import Row
from game.core.paletteduck.wordlist.reading import Columns, Reason


class Grid:
    """The top of a list, by column."""

    def __init__(self, header: Row, body: list[Row], skipped: list[int]) -> None:
        self._body, self._names = body, {cell.column: plain(cell.text) for cell in header}
        self._cells: dict[int, list[str]] = {}
        for cell in sorted((cell for row in body for cell in row), key=lambda cell: cell.column):
            self._cells.setdefault(cell.column, []).append(cell.text)
        # A header over a single column says nothing about commas further down.
        self._labels = {cell.column: label_of(cell.text) for cell in header if header[1:]}
        self._kinds = {column: kind_of(cells) for column, cells in self._cells.items()}
        self.is_table = (
            len(self._cells) > 1
            and (bool(header) or max(map(len, self._cells.values())) > 1)
            and not all(NUMBER.fullmatch(cell.text) for row in body for cell in row)
        )
        self.is_guess = self.is_table and not self._headed("word")
        self.aside = self._aside(skipped)
        self.free = [column for column in self._cells if column not in self.aside]

    def _headed(self, label: Label) -> list[int]:
        return [column for column, found in self._labels.items() if found == label]

    def _aside(self, skipped: list[int]) -> dict[int, Reason]:
        columns = self._cells if self.is_table else {}
        details = [column for column, cells in columns.items() if contents.are_details(cells)]
        aside = [*skipped, *self._headed("meaning"), *self._headed("other"), *contents.categories(columns)]
        found: dict[int, Reason] = dict.fromkeys(aside + details * (len(details) < len(columns)), "column")
        return found | {n: "number" for n, cells in columns.items() if contents.most(cells, NUMBER.fullmatch)}

    def take(self, choices: Choices, are_cards: bool) -> tuple[Columns, ...]:
        """None, if each cell is a word."""
        words = self._word_columns(are_cards, alike=choices.guesses == "all")
        taken = [self._beside(word, words) for word in words]
        if choices.words == NO_COLUMN:
            return ()
        if choices.words is not None:
            # Taking the back of a card for the word makes its front the meaning.
            front = next((each.word for each in taken if each.meaning == choices.words), None)
            chosen = self._beside(
                choices.words, sorted({*words, choices.words}) if choices.words in words else []
            )
            taken = [chosen if front is None else replace(chosen, meaning=front)]
        if not taken and choices.meanings not in (None, NO_COLUMN):
            taken = [Columns(column) for column in self.free if column != choices.meanings]
            return tuple(replace(each, meaning=choices.meanings) for each in taken)
        return tuple(_overruled(each, each.word - taken[0].word, choices) for each in taken)

    def _word_columns(self, are_cards: bool, alike: bool) -> list[int]:
        headed = self._headed("word") or [column for column in self._headed("side") if column in self.free]
        if headed:
            return [column for column in headed if self._names[column] == self._names[headed[0]]]
        if not self.free or not (are_cards or self._headed("meaning") or self._are_columns(alike)):
            return []
        filled = self._filled() or self.free
        # Two pairs side by side repeat their kinds, which a word with its example does not.
        kinds = [self._kinds[column] for column in filled]
        for step in (2, 3):
            if len(set(kinds)) > 1 and kinds[:step] * (len(kinds) // step) == kinds:
                return filled[::step]
        return [next((column for column in filled if not self._kinds[column].is_wordy), filled[0])]

    def _filled(self) -> list[int]:
        return [column for column in self.free if 2 * len(self._cells[column]) >= len(self._body)]

    def _are_columns(self, alike: bool) -> bool:
        """Whether a table with no labels is columns, and not a grid of words."""
        filled = self._filled()
        rows = [[cell for cell in row if cell.column in self.free] for row in self._body]
        are_groups = all(
            row[0].end == "," and ": " in row[0].text for row in self._body
        )  # "fruit: fig, pear"
        if not self.is_table or len(filled) < 2 or are_groups:
            return False
        # A flashcard has a tab between its sides, or Latin letters on one of them.
        pairs = [row for row in rows if len(row) == 2]
        cards = sum(a.end == "\t" or (max(a.text) < "Ͱ") != (max(b.text) < "Ͱ") for a, b in pairs)
        if len(self.free) == 2 and 2 * cards > len(rows):
            return True
        first, *others = (self._kinds[column] for column in filled)
        is_tall = min(len(self._cells[column]) for column in filled) > 1
        if not (first.script and is_tall):
            return False
        if any(other.script not in ("", first.script) for other in others) and others[0].script:
            return True
        is_even = sum(len(row) == len(filled) for row in rows) >= max(3, len(filled), 0.9 * len(rows))
        if not (alike and is_even):
            return False
        if self._readings(filled[0], filled[1:]):
            return True
        # People type a space after a comma, and only Latin letters spell many languages.
        is_typed = any(cell.end == "," and cell.is_spaced for row in rows[:3] for cell in row[:1])
        are_latin = {first.script, *(other.script for other in others)} == {"LATIN"}
        return (are_latin and not is_typed) or any(other.is_wordy > first.is_wordy for other in others)

    def _beside(self, word: int, words: list[int]) -> Columns:
        """Where there are several columns of words, each has the columns as far as the next."""
        near = [column for column in self._cells if column != word]
        if len(words) > 1:
            lead = words[0] - min([words[0], *self._headed("meaning")])  # if a meaning stands before its word
            end = next((column - lead for column in words if column > word), max(self._cells) + 1)
            near = [column for column in near if word - lead <= column < end]
        readings = self._readings(word, near)
        rest = [column for column in near if column not in readings]
        return Columns(word, self._meaning(word, rest), tuple(readings))

    def _readings(self, word: int, near: list[int]) -> list[int]:
        """Only Chinese and Japanese have them: `sagwa` is no way to write 사과."""
        if word not in self._kinds or self._kinds[word].script != "CJK":
            return []
        if headed := [column for column in near if self._labels.get(column) == "reading"]:
            return headed
        unnamed = [column for column in near if column in self.free and self._labels.get(column) != "side"]
        found = [n for n in unnamed if contents.are_readings(self._cells[n], self._cells[word])]
        rest = [column for column in unnamed if column not in found]
        found += [column for column in rest[:-1] if contents.are_romaji(self._cells[column])]
        # One in each script: further columns of kana are a verb's forms.
        return sorted({self._kinds[column].script: column for column in reversed(found)}.values())

    def _meaning(self, word: int, near: list[int]) -> int | None:
        for label in ("meaning", "side", "word"):
            if headed := [column for column in near if self._labels.get(column) == label]:
                return headed[0]
        free = [column for column in near if column in self.free and not self._labels.get(column)]
        own = self._kinds.get(word)
        foreign = [column for column in free if own and self._kinds[column].script not in ("", own.script)]
        wordy = [column for column in free if self._kinds[column].is_wordy]
        # A header that names the words and no meanings has columns of something else.
        return next(iter(foreign or ([] if self._headed("word") else wordy or free)), None)


def _overruled(taken: Columns, offset: int, choices: Choices) -> Columns:
    """The owner chooses for the first column of words, and the others follow it."""
    meaning, readings = taken.meaning, taken.readings
    if choices.readings is not None:
        readings = () if choices.readings == NO_COLUMN else (choices.readings + offset,)
    if choices.meanings is not None:
        meaning = None if choices.meanings == NO_COLUMN else choices.meanings + offset
    elif meaning in readings:
        meaning = None
    readings = tuple(column for column in readings if column not in (taken.word, meaning))
    return Columns(taken.word, None if meaning == taken.word else meaning, readings)
