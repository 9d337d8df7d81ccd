"""Refuse an edit that changed more than it should, or that left the report at odds with itself."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assistant.reports.editing.differences import changes
from assistant.reports.editing.operations import MisreadError, RefusalError
from assistant.reports.editing.passages import passages
from assistant.reports.editing.spelling import content_words
from assistant.reports.editing.surgery import altered
from assistant.reports.editing.words import drop, has, listed, regex, table
from assistant.reports.labeler import Mention
from assistant.reports.review import contradictions
from assistant.reports.vocabulary import display_name

# Of the other rivals, one sentence may well have two: "interstitial and alveolar edema".
_EXCLUSIVE = regex("symmetric|chamber|routine|walled")


def check_kept(before: str, after: str, touched: set[str]) -> None:
    """By the labeler, other findings keep their assertion, side and size, and none is new."""
    for concludes in (False, True):
        old, new = (_claims(text, touched, concludes=concludes) for text in (before, after))
        if changed := altered(old, new):
            raise RefusalError(
                f"That would also change what the report says of the {display_name(changed[0])}."
                " Edit that sentence yourself, or name both findings."
            )


def check_consistent(before: str, after: str) -> None:
    """Denials are left to the editor, which tells hilar nodes from mediastinal ones."""
    old, new = (
        [f for f in contradictions(text) if f.kind != "presence"] for text in (before, after)
    )
    if len(new) > len(old):
        flag = next((flag for flag in new if flag not in old), new[-1])
        raise RefusalError(f"The report would then contradict itself. {flag.message}")


def check_worded(before: str, after: str, given: Sequence[str]) -> None:
    """A changed sentence may not stutter, nor call a thing both better and worse, or the like.

    What the old sentences or the `given` words do already is the user's own choice.
    """
    lines = changes(before, after)
    old, new = ([s.text for sign, s in lines if sign == own] for own in "-+")
    counts: list[Callable[[str], int]] = [_repeats, _courses]
    counts += [partial(_rivals, about) for about in table("rivals") if _EXCLUSIVE.search(about)]
    if sum(has("@garble", text) for text in new) > sum(has("@garble", text) for text in old):
        raise MisreadError("That would leave a sentence broken. Please reword it.")
    for count in counts if old else ():
        if max(map(count, new), default=0) > max(1, *map(count, [*old, *given])):
            raise MisreadError("That would leave a sentence at odds with itself. Please reword it.")


def _repeats(text: str) -> int:
    if has(r"\b(left|right) and (?:@severity )?\1 (?!@place|atri|ventri)", text):
        return 2
    words = Counter(content_words(drop("@modifier|pleural", text)))
    return max((count for word, count in words.items() if len(word) > 2), default=0)


def _courses(text: str) -> int:
    return sum(has(each, text) for each in listed("lists", "directions"))


def _rivals(about: str, text: str) -> int:
    return sum(has(rf"(?<![\w-])(?:{each})(?![\w-])", text) for each in listed("rivals", about))


def _claims(report: str, touched: set[str], *, concludes: bool) -> list[Mention]:
    """Its mentions, without a size that the labeler lent them from advice or another finding."""
    return [
        mention if "size" in passage.attributes else replace(mention, size="")
        for passage in passages(report)
        for mention in passage.mentions
        if passage.concludes == concludes and mention.finding not in touched
    ]
