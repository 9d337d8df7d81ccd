"""Find the passages that an operation means."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from assistant.reports.editing.attributes import (
    LOCATION,
    Phrase,
    canonical,
    conflicts,
    find_attributes,
    millimetres,
    spelt_out,
)
from assistant.reports.editing.clauses import finding_names, split
from assistant.reports.editing.grammar import is_plural
from assistant.reports.editing.instructions import rejected
from assistant.reports.editing.operations import NotFoundError, RefusalError
from assistant.reports.editing.passages import Passage, passages
from assistant.reports.editing.spelling import content_words, same_word
from assistant.reports.editing.words import drop, has, listed, regex, splice, table
from assistant.reports.labeler import Mention
from assistant.reports.vocabulary import CHEXPERT, family
from assistant.reports.words import split_words

WHEREABOUTS = (*LOCATION, "level")


@dataclass
class Request:
    """What one operation works on. `touched` collects the findings that it may change."""

    report: str
    instruction: str
    section: str = ""
    touched: set[str] = field(default_factory=set)
    original: str = ""
    """The report before the instruction's first operation."""

    @property
    def passages(self) -> list[Passage]:
        found = passages(self.report)
        return [
            p for p in found if not self.section or p.concludes == (self.section == "impression")
        ]

    @property
    def stated(self) -> list[Passage]:
        """The passages that say something is, or may be, there."""
        return [passage for passage in self.passages if not (passage.denied or passage.advises)]

    @property
    def denials(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.denied and not passage.advises]

    @property
    def advice(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.advises]

    @property
    def only_concludes(self) -> bool:
        """Whether there is an impression to work on, and no findings."""
        return all(passage.concludes for passage in self.passages)

    @property
    def values(self) -> set[str]:
        """Every attribute in the instruction, the old ones among them: "8 mm, not 6"."""
        found = find_attributes(spelt_out(drop("@sparing.*", self.instruction)))
        return {canonical(kind, match[0]) for kind, matches in found.items() for match in matches}

    @property
    def rejected(self) -> list[str]:
        return rejected(self.instruction)

    def touch(self, changed: Iterable[Passage]) -> None:
        """Allow their findings to change, unless a passage holds several unrelated ones."""
        for passage in changed:
            pairs = pairwise(sorted((m.start, m.end) for m in passage.mentions if not m.blanket))
            between = " ".join(passage.sentence.text[a[1] : b[0]] for a, b in pairs)
            states = len(passage.findings) > 1 and not (
                passage.denied or finding_names(passage.text)
            )
            if not (states or has("@verb|@preposition", drop(r"\bof\b", between))):
                self.touched |= passage.findings


def named(
    pool: list[Passage], phrase: Phrase, *, loosely: bool = False, or_kin: bool = False
) -> list[Passage]:
    """The passages about a term, whatever their side or size. The closest reading wins."""
    findings = phrase.findings
    readings: list[Callable[[Passage], object]] = [
        lambda p: findings & p.findings if findings else has_words(p, phrase.words),
        lambda p: any(covers(term, finding) for term in findings for finding in p.findings),
    ]
    if findings == {"support_devices"} or phrase.words == ["line"]:  # whichever is called that
        readings[:0] = [
            lambda p: is_device(p.findings) and set(phrase.words) <= set(p.words),
            lambda p: is_device(p.findings) and _has_all(p.words, phrase.words),
        ]
        if drop("@any_device", " ".join(phrase.words)):  # a name that no other device answers to
            del readings[2:]
    if has("@sign", phrase.text):  # to the labeler, honeycombing is any fibrosis
        return [passage for passage in pool if has_words(passage, phrase.words)]
    # "No effusion" leaves a pericardial one alone; "no hernia" means whichever there is.
    if loosely or findings.isdisjoint({*CHEXPERT, "emphysema"}):
        readings.append(
            lambda p: has_words(p, phrase.words) and not _other_device(findings, p.findings)
        )
    if or_kin and findings != {"support_devices"}:
        readings.append(lambda p: akin(findings, p.findings))
    pool = [p for p in pool if not other_part(phrase.text, p.alone)]
    if has("heart|cardiac", phrase.text) and not has("failure|border", phrase.text):
        pool = [
            p for p in pool if "cardiomegaly" in p.findings or not has("failure|border", p.text)
        ]
    for reading in readings:
        found = [p for p in pool if reading(p)]
        if not loosely:
            found = [p for p in found if not qualifiers(phrase) or has_words(p, qualifiers(phrase))]
        if found and loosely and not is_device(findings):
            # The labeler may name it differently in each section: "rounded opacity" and "opacity".
            sections = {passage.concludes for passage in found}
            others = [p for p in pool if p.concludes not in sections]
            found += [p for p in others if has_words(p, phrase.words) and _same_place(p, found)]
        if found:
            return (
                _best_worded(found, phrase) if findings else _with_restatements(found, phrase, pool)
            )
    return []


def qualifiers(phrase: Phrase) -> list[str]:
    """The words beside a finding's name, as "tension" in "tension pneumothorax"."""
    rest, names = phrase.core, finding_names(phrase.core)
    for span in reversed(names):
        rest = splice(rest, span, " ")
    return content_words(rest) if names else []


def has_words(passage: Passage, words: list[str]) -> bool:
    return _has_all(passage.words + content_words(passage.sentence.heading), words)


def _has_all(written: list[str], typed: list[str]) -> bool:
    return bool(typed) and all(any(same_word(word, other) for other in written) for word in typed)


def covers(general: str, finding: str) -> bool:
    # "No edema" is commonly said beside congestion, and "no emphysema" beside hyperinflation.
    is_kind = family(finding) == general and general not in ("edema", "emphysema")
    return general == finding or is_kind or finding in listed("kinds", general)


def is_device(findings: set[str]) -> bool:
    return any(family(finding) == "support_devices" for finding in findings)


def _other_device(first: set[str], second: set[str]) -> bool:
    """Whether both are devices of known kinds, as a chest tube and an enteric tube are."""
    return all(is_device(findings - {"support_devices"}) for findings in (first, second))


def akin(first: Collection[str], second: Collection[str]) -> bool:
    groups = [set(listed("kin", name)) for name in table("kin")] + [{name} for name in first]
    return any(group.intersection(first) and group.intersection(second) for group in groups)


def other_part(first: str, second: str) -> bool:
    """Whether they are about different bones, or different groups of nodes."""

    def parts(text: str) -> set[str]:
        text = regex("vertebra|compression|spin").sub("spine", text.lower())
        nodes = r"|(?:hilar|mediastinal)(?=.*(?:adenopathy|node))"
        return {word[:3] for word in regex(rf"@bone|\bribs\b|\bspine{nodes}").findall(text)}

    return bool(parts(first) and parts(second)) and not parts(first) & parts(second)


def at(found: list[Passage], phrase: Phrase, kinds: tuple[str, ...] = WHEREABOUTS) -> list[Passage]:
    """Those that can be where the phrase says. A bilateral finding is on either side."""

    def fits(passage: Passage) -> bool:
        differing = conflicts(passage.attributes, phrase.attributes, kinds)
        return not differing or (
            differing == ["side"] and "bilateral" in (side(passage), side(phrase))
        )

    return list(filter(fits, found))


def side(source: Passage | Phrase) -> str:
    written = source.attributes.get("side")
    return canonical("side", written) if written else ""


def one_thing(found: list[Passage], phrase: Phrase, request: Request) -> list[Passage]:
    """Narrow passages to those about a single thing, or refuse to guess."""
    every = is_plural(phrase.core) or has("@everywhere", request.instruction)
    if has("@ranked", phrase.text) and (sized := [p for p in found if "size" in p.attributes]):
        meant = (min if has("small", phrase.text) else max)(sized, key=_millimetres)
        found = [p for p in found if not _differ(p, meant)]
    elif has("@ranked", phrase.text) and every:
        raise RefusalError(f'I could not tell which is the "{phrase.text}". Give its side.')
    if has("carina", request.instruction):
        found = [
            p for p in found if p.findings & {"endotracheal_tube", "tracheostomy_tube"}
        ] or found
    for values in ({canonical(*pair) for pair in phrase.attributes.items()}, request.values):
        if _rivals(found) and values:
            shared = [
                len(values & {canonical(*pair) for pair in p.attributes.items()}) for p in found
            ]
            best = [p for p, count in zip(found, shared, strict=True) if count == max(shared)]
            found = [p for p in found if p in best or not any(_differ(p, other) for other in best)]
    if (rivals := _rivals(found)) and not every:
        first, second = (passage.alone for passage in rivals)
        raise RefusalError(f'That could mean "{first}" or "{second}". Say which one.')
    return found


def related(targets: list[Passage], pool: list[Passage]) -> list[Passage]:
    """Other passages about the same thing: its explanation, and its name in the other section."""
    linked = [p for p in pool if p not in targets and any(_linked(p, t) for t in targets)]
    sections = {target.concludes for target in targets}
    echoes = [
        p
        for p in pool
        if p.concludes not in sections
        and not p.denied
        and any(same_thing(p, own) for own in targets + linked)
    ]
    echoes += [p for p in pool if p not in echoes and any(_linked(p, echo) for echo in echoes)]
    return linked + echoes + _follow_ons(targets, pool)


def consequences(targets: list[Passage], pool: list[Passage]) -> list[Passage]:
    """What a finding causes on its own side: "with compressive atelectasis of the left base"."""
    return [
        after
        for passage, after in pairwise(pool)
        if passage in targets
        and after.sentence == passage.sentence
        and side(after) == side(passage) != "bilateral"
        and has("@accompanying", after.clause.joiner)
        and has("@relative|compressive|passive|collapse", after.text)
    ]


def with_dependents(targets: list[Passage], pool: list[Passage]) -> list[Passage]:
    """With what can't stand without them, as "suspicious for malignancy" can't."""
    guesses = [
        p
        for p in pool
        if p.clause.explains
        and has("@hedge", p.clause.joiner)
        and p not in targets
        and all(
            q in targets
            for q in pool
            if q.sentence == p.sentence and q.clause.start < p.clause.start
        )
    ]
    return targets + guesses + _follow_ons(targets, pool)


def _follow_ons(targets: list[Passage], pool: list[Passage]) -> list[Passage]:
    """The sentence after a finding, if it only goes on about it: "It measures 8 mm"."""
    nexts = [after.sentence for p, after in pairwise(pool) if p in targets]
    own = {target.sentence for target in targets}
    found = [p for p in pool if p.sentence in nexts and p.sentence not in own]
    return [p for p in found if has("^@pronoun", p.sentence.text) and not p.findings]


def term_in(passage: Passage, phrase: Phrase) -> str:
    """The words with which a passage names the thing."""
    start, end = passage.span
    inside = [m for m in passage.mentions if start <= m.start and m.end <= end]
    words = [w for w in split_words(passage.text) if content_words(passage.text[w.start : w.end])]
    typed = [w for w in words if any(same_word(word, w.text) for word in phrase.words)]
    if inside and (
        phrase.findings or not typed or any(_is_worded(passage, m, phrase) for m in inside)
    ):
        mention = min(
            inside,
            key=lambda m: (not _is_worded(passage, m, phrase), m.finding not in phrase.findings),
        )
        return passage.sentence.text[mention.start : mention.end]
    plain = [w for w in words if w.text in passage.phrase.words]
    return next((passage.text[word.start : word.end] for word in typed + plain), "")


def not_found(phrase: Phrase) -> RefusalError:
    return NotFoundError(f'I could not find "{phrase.text}" in the report.')


def _same_place(passage: Passage, found: list[Passage]) -> bool:
    placed = [p for p in found if side(p) and side(p) == side(passage)]
    return any(not conflicts(p.attributes, passage.attributes, WHEREABOUTS) for p in placed)


def _best_worded(found: list[Passage], phrase: Phrase) -> list[Passage]:
    """Of two enteric tubes, "orogastric tube" means the one that is called so."""
    exact = [passage for passage in found if has_words(passage, phrase.words)]
    sentences = {passage.sentence for passage in exact}
    found = [p for p in found if p in exact or p.sentence not in sentences]
    if not (is_device(phrase.findings) or qualifiers(phrase)):
        return found
    sections = {passage.concludes for passage in exact}
    return [p for p in found if p in exact or p.concludes not in sections]


def _with_restatements(found: list[Passage], phrase: Phrase, pool: list[Passage]) -> list[Passage]:
    """ "Heart" finds "the heart is enlarged", and through that "cardiomegaly"."""
    meant = {m.finding for p in found for m in p.mentions if _is_worded(p, m, phrase)}
    sections = {passage.concludes for passage in found}
    return [p for p in pool if p in found or (p.concludes not in sections and meant & p.findings)]


def _is_worded(passage: Passage, mention: Mention, phrase: Phrase) -> bool:
    own = content_words(passage.sentence.text[mention.start : mention.end])
    return any(same_word(word, other) for word in phrase.words for other in own)


def _millimetres(passage: Passage) -> float:
    return millimetres(passage.attributes["size"])[0]


def _rivals(found: list[Passage]) -> tuple[Passage, Passage] | None:
    return next((pair for pair in combinations(found, 2) if _differ(*pair)), None)


def _differ(first: Passage, second: Passage) -> bool:
    if first.advises and second.advises:
        return bool(conflicts(first.attributes, second.attributes, ("interval",)))
    if _linked(first, second) or first.advises or second.advises:
        return False
    if first.concludes != second.concludes:
        return {side(first), side(second)} == {"left", "right"}
    return not same_thing(first, second) or bool(
        conflicts(first.attributes, second.attributes, ("size",))
    )


def same_thing(first: Passage, second: Passage) -> bool:
    if first.findings and second.findings:
        placed = "place" in first.attributes and "place" in second.attributes
        seen_as = has("@appearance", first.alone) and "atelectasis" in second.findings
        seen_as |= has("@appearance", second.alone) and "atelectasis" in first.findings
        alike = akin(first.findings, second.findings) or (placed and seen_as)
        alike |= placed and first.attributes.get("size", "") == second.attributes.get("size")
    else:
        alike = any(has_words(first, [word]) for word in second.phrase.words)
    elsewhere = conflicts(first.attributes, second.attributes, WHEREABOUTS)
    return alike and not elsewhere and not other_part(first.alone, second.alone)


def _linked(first: Passage, second: Passage) -> bool:
    """Whether one explains the other, or they are offered as alternatives."""
    if first.sentence != second.sentence:
        return False
    clauses = split(first.sentence.text)
    low, high = sorted(clauses.index(passage.clause) for passage in (first, second))
    between = clauses[low + 1 : high + 1]
    if not between:
        start, end = sorted((first.index, second.index))
        apart = has(r"\band\b(?!/)", "".join(first.clause.separators[start:end]))
        return (first.clause.offers_choice and not apart) or first.clause.is_one_thing
    *passed, last = between
    return last.explains and all(
        clause.explains or has("^@relative", clause.text) for clause in passed
    )
