"""Take a sentence apart into clauses, and a clause into the things that it lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from assistant.reports import tagging
from assistant.reports.editing.attributes import PATTERNS, spelt_out
from assistant.reports.editing.grammar import agreeing, is_plural
from assistant.reports.editing.words import Span, drop, has, regex

_EXPLAINING = (
    r",? (?:(?:which|that|and|this) )?(?:(?:is|are) )?(?:(?:may|might|could)(?: also)?(?: be)? )?"
    r"(?:(?:@hedge_adverb|most|highly) )?@meaning |, (?:which (?:is|are) )?@hedge_adverb "
)
_LISTING = r",? @conjunction\.? |, |(?<=[a-z]{4})/(?=[a-z]{4})"
_JOINER = (
    rf"{_EXPLAINING}|,? (?:and )?@accompanying (?!@contrast_agent)"
    r"|,?(?: and| but)? (?=without (?!@contrast_agent))"
    rf"|; (?:@contrast,? )?| [-–—] |,? @contrast,? |{_LISTING}| (?=no )"
)
_OPENING = (
    r"(?:@discourse,? )?(?:note is (?:\w+ )?made of "
    r"|there (?:@copula(?: been)?|may be) (?:(?:also|again|now|still) )*)?"
)
_QUALIFIER = r"(?:@denial |(?:an? )?@hedge_lead )?"
_ONLY_MODIFIERS = (
    rf"@modifier|{PATTERNS['size']}|@article|@preposition|@conjunction"
    r"|@discourse|@zone_noun|ribs?|now|,"
)


@dataclass(frozen=True)
class Clause:
    """As in "[There is no ][effusion][ or ][edema][ seen]": lead, items, separators and tail."""

    joiner: str  # the words between it and the clause before
    start: int
    lead: str
    items: tuple[str, ...]
    separators: tuple[str, ...]
    tail: str

    @property
    def text(self) -> str:
        pairs = zip(("", *self.separators), self.items, strict=True)
        return self.lead + "".join(separator + item for separator, item in pairs) + self.tail

    @property
    def explains(self) -> bool:
        """Whether it gives the meaning of the clause before, as "likely atelectasis" does."""
        is_bare = self.joiner == ", " and has("versus|vs", "".join(self.separators))
        return is_bare or regex(_EXPLAINING).fullmatch(self.joiner) is not None

    @property
    def offers_choice(self) -> bool:
        return not has("@negation", self.lead) and has("or|versus|vs|/", "".join(self.separators))

    @property
    def is_one_thing(self) -> bool:
        """Whether its items are a thing and its parts: "a cavity with a fluid level is seen"."""
        return bool(self.separators) and has("^,? with $", self.separators[0])

    def span(self, index: int) -> Span:
        """Where an item stands in the sentence; an only item has the whole clause."""
        if len(self.items) == 1:
            return self.start, self.start + len(self.text)
        start = self.start + len(self.lead + "".join(self.items[:index] + self.separators[:index]))
        return start, start + len(self.items[index])

    def keeping(self, kept: Sequence[int]) -> str:
        """The clause with only those of its items."""
        if len(kept) in (0, len(self.items)):
            return self.text if kept else ""
        items = [self._whole(index, kept) for index in kept]
        lead, tail = self.lead, self.tail
        joining = [each for each in self.separators[: kept[-1]] if has("@conjunction", each)]
        last = (joining or self.separators)[-1]
        if len(items) < 3 and has("@conjunction", last):
            last = last.lstrip(",")
        if len(items) == 1:
            lead = regex(r"\bneither\b").sub("no", lead)
        if kept[0] and not has("@hedge_lead", lead):
            items[0] = items[0] if lead else drop("^@relative", items[0])
        elif kept[0]:
            lead, items[0] = drop(r"\ban?\b", lead) + " ", drop("^@article", items[0])
        plural = is_plural(items[0 if self.is_one_thing else -1]) or (
            len(items) > 1 and has("and", last)
        )
        if has(r"\bthere\b", lead):
            lead = agreeing(lead, is_plural(items[0]))
        listing = last.join(filter(None, (", ".join(items[:-1]), items[-1])))
        return lead + listing + agreeing(tail, plural)

    def _whole(self, index: int, kept: Sequence[int]) -> str:
        """An item with the noun that it shared: "pleural" in "pleural or pericardial effusion"."""
        item = self.items[index]
        dangles = has(r"(?:al|ic|ary|lar|ous|bony)$", item) and not has("@normal|@state", item)
        if dangles and not names_finding(item) and index + 1 not in kept:
            nouns = (later.partition(" ")[2] for later in self.items[index + 1 :] if " " in later)
            return f"{item} {next(nouns, '')}".strip()
        return item


@lru_cache(maxsize=4096)
def split(sentence: str) -> tuple[Clause, ...]:
    """The clauses, which with their joiners make up the sentence without its full stop."""
    groups: list[list[tuple[str, str]]] = []
    for joiner, piece in _glued(_pieces(sentence.rstrip(".! "))):
        if groups and _continues(groups[-1], joiner, piece):
            denies = has("@negation", groups[-1][0][1])
            if groups[-1][1:] and not denies and _opens_choice(groups[-1], joiner):
                groups.append([groups[-1].pop()])
            groups[-1].append((joiner, piece))
        else:
            groups.append([(joiner, piece)])
    clauses, start = [], 0
    for group in groups:
        (joiner, *separators), items = zip(*group, strict=True)
        clauses.append(_clause(joiner, start + len(joiner), list(items), tuple(separators)))
        start = clauses[-1].start + len(clauses[-1].text)
    return tuple(clauses)


def finding_names(text: str) -> list[Span]:
    """Where findings are named by a term, as opposed to an organ and its state."""
    return [(t.start, t.end) for clause in tagging.clauses(text) for t in clause.having("finding")]


def names_finding(text: str) -> bool:
    return bool(finding_names(text))


def _opens_choice(group: list[tuple[str, str]], joiner: str) -> bool:
    """As the last item does in "edema and [scar or atelectasis]" and "opacity, [scar vs ...]"."""
    is_explained = len(group) == 2 and group[1][0] == ", " and has("@appearance", group[0][1])
    return has(r"versus|vs|\bor\b", joiner) and (is_explained or has(" and ", group[-1][0]))


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    names = finding_names(text)
    whole = names + [match.span() for match in re.finditer(r"\(.*?\)", text)]
    joiner, start = "", 0
    for match in regex(_JOINER).finditer(text):
        at = match.start()
        # Dictation leaves out the stop in "no effusion no pneumothorax".
        goes_on = text[at : at + 4].lower() == " no " and not any(end == at for _, end in names)
        if start < at and not goes_on and not any(first <= at < last for first, last in whole):
            yield joiner, text[start:at]
            joiner, start = match[0], match.end()
    yield joiner, text[start:]


def _glued(pieces: Iterator[tuple[str, str]]) -> list[tuple[str, str]]:
    """Undo the cuts inside the words about one thing, as in "middle and lower lobe opacity"."""
    glued: list[tuple[str, str]] = []
    for joiner, piece in pieces:
        if glued and (_leads_on(glued[-1][1], joiner) or _is_detail(glued[-1][1], joiner, piece)):
            glued[-1] = (glued[-1][0], glued[-1][1] + joiner + piece)
        else:
            glued.append((joiner, piece))
    return glued


def _leads_on(piece: str, joiner: str) -> bool:
    rest = regex(f"^{_OPENING}{_QUALIFIER}").sub("", spelt_out(piece) + " ")
    about_lungs = has(r"^(?:the )?lungs?\b", rest)
    dangles = has("the (?:@side )?(?:@aspect )?(?:@zone_word|@level)$", piece)
    return _lists(joiner) and (dangles or not (about_lungs or drop(_ONLY_MODIFIERS, rest)))


def _is_detail(before: str, joiner: str, piece: str) -> bool:
    """Whether a piece has no subject of its own, and only goes on about the one before."""
    if ";" in joiner or names_finding(piece):
        return False
    if has("^(?:@own_part|which|@unseen|ha(?:s|ve) not)", piece):
        return not has("@advice", piece)
    if has("^(?:the )?lungs|@normal|@negation", piece):
        return False
    if has("^(?:now )?@verb", piece) and names_finding(before):
        return not has("@advice|@state", piece)
    bare = drop(_ONLY_MODIFIERS, spelt_out(piece))
    goes_on = has("(?:@preposition|@verb) .*@site$", before) and not drop("@site", bare)
    return has("^@detail", piece) or not bare or goes_on


def _lists(joiner: str) -> bool:
    return regex(_LISTING.replace("(?<=[a-z]{4})/(?=[a-z]{4})", "/")).fullmatch(joiner) is not None


def _continues(group: list[tuple[str, str]], joiner: str, piece: str) -> bool:
    """Whether a piece is one more item of the list, and not a statement of its own."""
    first = group[0][1]
    lead = _lead(first)
    if has(r"^(?:@discourse,? )?(?:@denial|there\b|@hedge_lead)", piece):
        return False
    if joiner == " with " and len(group) == 1:
        is_subject = not group[0][0] and not has("@verb|@negation|@seen", first)
        return is_subject and has("@verb", piece) and not has("which|that", piece)
    if not _lists(joiner):
        return False
    if has("@advice", piece):
        is_test = not (names_finding(first) or has("@verb|@normal|@state", first))
        return is_test and has(r"\band\b|\bor\b", joiner) and has("@advised", piece)
    if has("@verb| normal(?: limits)?$", first[len(lead) :]) or any(
        has("@verb", later) for _, later in group[1:]
    ):
        return False
    if not has("@verb|@negation", piece):
        return True
    is_subject = (
        has("@negation", lead)
        or has("or", joiner)
        or has(r"\b(?:are|were|have|appear|remain|persist)\b", piece)
    )
    return is_subject and not has("@verb", lead) and has("@conjunction", joiner)


def _lead(first: str) -> str:
    """The words that the first item shares with the others."""
    if advising := regex(r"(?:we |would )?(?:recommend|suggest|advise|consider) ").match(first):
        return advising[0]
    subject = regex(rf"(?!there |note )(.+?) @copula (?:\w+ly (?=@denial))?{_QUALIFIER}").match(
        first
    )
    if subject and not names_finding(subject[1]) and not has("@negation|there", subject[1]):
        return subject[0]
    opening = regex(
        rf"{_OPENING}(?:(?:the )?lungs (?=clear of))?{_QUALIFIER}(?:the |normal )?"
    ).match(first)
    return opening[0] if opening else ""


def _clause(joiner: str, start: int, items: list[str], separators: tuple[str, ...]) -> Clause:
    lead, tail = _lead(items[0]), ""
    items[0] = items[0][len(lead) :]
    ending = (
        r" (?:(?:@verb|@advised|(?:not )?@seen).*|(?:within )?normal(?: limits)?|unremarkable|wnl)$"
    )
    if len(items) > 1 and (match := regex(ending).search(items[-1])):
        items[-1], tail = items[-1][: match.start()], match[0]
    return Clause(joiner, start, lead, tuple(items), separators, tail)
