"""Change a report's text as text: words, quoted passages, numbered items and whole sections."""

import re

from assistant.reports.editing.attributes import Phrase, canonical, read_phrase
from assistant.reports.editing.grammar import agreeing, as_sentence, is_plural
from assistant.reports.editing.layout import item_number, rewrite
from assistant.reports.editing.operations import RefusalError, unwordable
from assistant.reports.editing.placement import take_out
from assistant.reports.editing.spelling import content_words
from assistant.reports.editing.targets import Request, not_found
from assistant.reports.editing.words import has, regex
from assistant.reports.labeler import label
from assistant.reports.sections import Sentence, sentences

COUNTED = r"(@ordinal|last|final) (sentence|line|item|point|bullet)|(?:item|point|number) #?(\d+)"


def replace_words(request: Request, old: str, new: str) -> bool:
    """Put words in the place of others wherever they stand. False if they stand nowhere."""
    pattern = r"[\s/:,.-]*".join(map(re.escape, re.findall(r"\w+(?:\.\d+)?", old)))
    around = (
        "(?:@test_detail )*{}(?: @test_detail)*"
        if has("@test_detail|biops|scop|pet", new)
        else "{}"
    )
    words = regex(r"(?<![\w.])" + around.format(pattern) + r"(?!\w)")
    changes = {
        sentence: as_sentence(_in_place(words, new, sentence.text), sentence.text)
        for sentence in sentences(request.report)
        if pattern and words.search(sentence.text) and request.section in ("", sentence.section)
    }
    if " " in new and any(f"{new} {new}".lower() in text.lower() for text in changes.values()):
        raise unwordable(new)  # those words were there already, beside the old ones
    clinical = {sentence: text for sentence, text in changes.items() if sentence.clinical}
    request.report = rewrite(request.report, clinical or changes)
    return bool(changes)


def _in_place(words: re.Pattern[str], new: str, text: str) -> str:
    first, *rest = words.split(text)
    first = "" if has("^the $", first) and has("^no ", new) else first
    if has("^ (?:in [^,;]* )?(?:is|are) @advice|^ (?:is|are) ", rest[-1]) and new:
        rest[-1] = agreeing(rest[-1], is_plural(new))
    return new.join([first, *rest])


def swap_sides(request: Request) -> None:
    """Left for right and right for left, except in the names of the heart's chambers."""
    sides = regex(r"\b(left|right)(?=\b|ward)(?! atri| ventric)")
    changes = {
        sentence: as_sentence(
            sides.sub(lambda side: "right" if has("left", side[0]) else "left", sentence.text),
            sentence.text,
        )
        for sentence in sentences(request.report)
        if sentence.clinical and sides.search(sentence.text)
    }
    if any(
        has(r"\b(?:[lr]|lt|rt|[lr][uml][lz]|lingula\w*|middle lobe)\b", p.text)
        for p in request.passages
    ):
        raise RefusalError("Not every side in this report can be mirrored. Name the finding.")
    request.touched |= set(label(request.report))
    request.report = rewrite(request.report, changes)


def is_in_header(request: Request, phrase: Phrase) -> bool:
    """Whether its words stand in the history or the like, and not in the findings."""
    holding = [
        s for s in sentences(request.report) if set(phrase.words) <= set(content_words(s.text))
    ]
    return bool(phrase.words and holding) and not any(sentence.clinical for sentence in holding)


def is_quoted(request: Request, phrase: Phrase) -> bool:
    """Whether it is a stretch of the report's own words, and more than a finding's description."""
    is_more = has("@copula|@conjunction|@normal|@asymmetry|but|^@meaning|^dr\\b", phrase.text)
    return is_more and phrase.text.lower() in " ".join(request.report.lower().split())


def replace_quoted(request: Request, old: Phrase, new: Phrase) -> None:
    before = set(label(request.report).items())
    replace_words(request, old.text, new.text)
    request.touched |= old.findings | new.findings
    request.touched |= {finding for finding, _ in before ^ set(label(request.report).items())}


def heading(request: Request, phrase: Phrase) -> list[Sentence]:
    """The sentences under "Comparison" or the like, if the phrase names that."""
    if not has("^@heading$", phrase.text):
        return []
    section = phrase.text.lower().replace("history", "indication").replace("prior", "comparison")
    return [sentence for sentence in sentences(request.report) if sentence.section == section]


def fill_heading(request: Request, own: list[Sentence], text: str) -> None:
    changes = dict.fromkeys(own, "") | {own[0]: as_sentence(text, own[0].text)}
    request.report = rewrite(request.report, changes)


def add_to_history(request: Request, phrase: Phrase) -> None:
    if not (own := heading(request, read_phrase("history"))):
        raise not_found(read_phrase("history"))
    text = f"{own[-1].text.rstrip('.')}. {as_sentence(phrase.text, own[-1].text)}"
    request.report = rewrite(request.report, {own[-1]: text})


def is_counted(phrase: Phrase) -> bool:
    return regex(COUNTED).fullmatch(phrase.text) is not None


def remove_counted(request: Request, phrase: Phrase) -> None:
    [(nth, unit, figure)] = regex(COUNTED).findall(phrase.text)
    pool = request.passages
    is_item = bool(figure) or not has("sentence|line", unit)
    if is_item:
        pool = [passage for passage in pool if passage.concludes] or pool
    every = list(dict.fromkeys(passage.sentence for passage in pool))
    numbers = [item_number(request.report, sentence) for sentence in every]
    if not (is_item and any(numbers)):
        numbers = list(range(1, len(every) + 1))
    is_last = has("last|final", nth)
    wanted = max(numbers, default=0) if is_last else int(figure or canonical("level", nth))
    chosen = [sentence for sentence, number in zip(every, numbers, strict=True) if number == wanted]
    if not chosen:
        raise not_found(phrase)
    take_out(request, [passage for passage in pool if passage.sentence in chosen])


def replace_impression(request: Request, new: Phrase) -> None:
    """The user's own conclusion stands as given; the findings are theirs to bring in line."""
    if not (new.words or has("@normal", new.text)):
        raise unwordable(new.text)
    own = [passage for passage in request.passages if passage.concludes]
    stating = list(dict.fromkeys(p.sentence for p in own if not p.advises))
    request.touch(own)
    request.touched |= set(label(new.text))
    if stating:
        fill_heading(request, stating, new.text)
    else:
        request.report = f"{request.report.rstrip()}\nImpression: {as_sentence(new.text)}"
