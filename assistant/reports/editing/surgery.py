"""Take passages out of a sentence, and leave the rest saying what it said."""

from collections.abc import Collection

from assistant.reports import glossary
from assistant.reports.editing.attributes import LOCATION, read_phrase
from assistant.reports.editing.clauses import Clause, finding_names, split
from assistant.reports.editing.grammar import as_sentence, uncapitalised
from assistant.reports.editing.passages import Passage, passages_of, read_under
from assistant.reports.editing.rewording import reworded
from assistant.reports.editing.words import drop, has, regex
from assistant.reports.labeler import Mention, mentions
from assistant.reports.sections import Sentence
from assistant.reports.vocabulary import family


def without(sentence: str, findings: Collection[str]) -> str | None:
    """The sentence with no mention of those findings or their kinds.

    It is "" if nothing is left, and None if what it says of other findings would change.
    """

    def unwanted(mention: Mention) -> bool:
        return mention.finding in findings or family(mention.finding) in findings

    before = mentions(sentence)
    if not any(map(unwanted, before)):
        return sentence
    whole = Sentence(" ".join(sentence.split()), 0, len(sentence), "", "")
    rest = cut(whole, [p for p in passages_of(whole) if any(map(unwanted, p.mentions))])
    after = mentions(rest)
    kept = [mention for mention in before if not unwanted(mention)]
    return None if any(map(unwanted, after)) or altered(kept, after) else rest


def altered(before: list[Mention], after: list[Mention]) -> list[str]:
    """The findings that lost their assertion, side or size, and those newly stated.

    A phrase such as "the lungs are clear" may go, since it can only go whole.
    """

    def survives(old: Mention) -> bool:
        sideless = not old.side or (old.side, old.assertion) == ("bilateral", "absent")
        return any(
            (new.finding, new.assertion) == (old.finding, old.assertion)
            and (sideless or new.side == old.side)
            and old.size in ("", new.size)
            for new in after
        )

    known = {(mention.finding, mention.assertion) for mention in before}
    lost = [m for m in before if not m.blanket and not survives(m)]
    gained = [m for m in after if m.assertion != "absent" and (m.finding, m.assertion) not in known]
    return [mention.finding for mention in lost + gained]


def cut(sentence: Sentence, unwanted: Collection[Passage]) -> str:
    clauses = split(sentence.text)
    kept = [
        [p for p in passages_of(sentence) if p.clause == clause and p not in unwanted]
        for clause in clauses
    ]
    for index in range(1, len(clauses)):
        before, clause = clauses[index - 1], clauses[index]
        describes = has("@accompanying", clause.joiner) and not is_glossed_finding(clause.text)
        describes |= has("^previously", clause.text)
        goes_on = clause.explains or (describes and not has("@normal|@negation", clause.text))
        is_orphan = not (kept[index - 1] if describes else any(kept[:index]))
        if goes_on and is_orphan and not any(p.mentions for p in kept[index]):
            kept[index] = []
        if not kept[index] and has("^@empty_subject(?: @copula)?$", before.text):
            kept[index - 1] = []
    text = ""
    for index, (clause, own) in enumerate(zip(clauses, kept, strict=True)):
        if not own:
            continue
        words = _kept_words(clause, own)
        if index + 1 < len(clauses) and not kept[index + 1]:
            words = _with_end_of(words, clauses[index + 1])
        # What explained "opacity with volume loss" still explains the opacity.
        passes_over = text and clause.explains and has("@accompanying", clauses[index - 1].joiner)
        if index and not kept[index - 1] and not passes_over:
            words = _independent(words, own, clauses[index - 1])
            text += ("; " if text else "") + words
        else:
            text += clause.joiner + words
    if has(r"^\w+ed$", text) and has(r"\bclear lungs", sentence.text):
        text += " lungs"  # "hyperinflated but clear lungs"
    return as_sentence(drop(" @copula$", text), sentence.text)


def standalone(passage: Passage) -> str:
    """A passage as a sentence of its own."""
    others = [other for other in passages_of(passage.sentence) if other != passage]
    return cut(passage.sentence, others) or as_sentence(passage.alone, passage.sentence.text)


def is_glossed_finding(text: str) -> bool:
    return any(has("finding|device", entry.kind) for entry in glossary.terms_in(text))


def _with_end_of(words: str, lost: Clause) -> str:
    """What ends "opacity with air bronchograms in the left lobe, worse" is the opacity's too."""
    place = "" if has("@side|@place", words) else " in the @side @place"
    end = regex(f"(?:{place})?(?:, (?:@extent )?@course.*)?$").search(lost.text)
    is_owner = has("(?:@appearance|consolidation)$", words) and lost.joiner == " with "
    return words + end[0] if end and is_owner else words


def _kept_words(clause: Clause, kept: list[Passage]) -> str:
    words = clause.keeping([passage.index for passage in kept])
    if len(kept) == len(clause.items):
        return words
    if clause.offers_choice:
        words = _located(words, clause.text)
    elif not kept[0].denied:
        words = _with_lent_side(words, kept[0])
    if clause.explains and clause.joiner == ", " and len(kept) == 1:
        return f"possibly {words}"  # its doubt was in the "versus"
    return words if clause.explains else _as_firm(words, kept[0])


def _independent(words: str, kept: list[Passage], lost: Clause) -> str:
    """A clause that leaned on the one before, now that that one is gone."""
    clause = kept[0].clause
    words = regex(r"^(no |an? )?@relative ").sub(r"\1", regex("^without").sub("no", words))
    words = regex(r"^no (?:any|an?) ").sub("no ", words)
    if not has("@verb", words):
        words = drop("^an? ", words)
    if clause.explains and has("@negation", lost.lead):
        return f"no {drop('^@article', words)}"
    if clause.explains:
        words = _located(words, lost.text)
    elif not kept[0].denied:
        words = _with_lent_side(words, kept[0])
    if has("@hedge", clause.joiner) and not has("@hedge", clause.lead):
        hedge = "probable" if has("likely|probabl", clause.joiner) else "possible"
        return f"{hedge} {drop('^@article', words)}"
    if has("^(?!no )(?:otherwise )?(?:@verb|@normal|@state)", words) and has("@copula", lost.lead):
        return lost.lead + drop("^@copula", words)
    return _as_firm(words, kept[0])


def _as_firm(words: str, passage: Passage) -> str:
    """The words with the denial or doubt that they had from what was cut."""
    was = {m.finding: m.assertion for m in passage.mentions}
    for mention in read_under(passage.sentence.heading, words):
        if mention.assertion == "present" and was.get(mention.finding, "present") != "present":
            cue = "no" if was[mention.finding] == "absent" else "possible"
            return regex("^(there @copula )?(?:@article )?").sub(rf"\1{cue} ", uncapitalised(words))
    return words


def _with_lent_side(words: str, passage: Passage) -> str:
    """In "left effusion and atelectasis", the atelectasis is on the left too."""
    lent = passage.mentions[0].side if passage.mentions else ""
    heading = passage.sentence.heading
    return words if any(m.side for m in read_under(heading, words)) else _located(words, lent)


def _located(words: str, source: str) -> str:
    """The words with the side and place that they shared with what was cut."""
    shared = read_phrase(source).attributes
    names = finding_names(words)
    if not names or read_phrase(words).attributes.keys() & LOCATION:
        return words
    term = words[slice(*names[0])]
    for kind in reversed(LOCATION):
        if kind in shared:
            value = (
                shared[kind]
                .lower()
                .replace("bilaterally", "bilateral")
                .replace("both", "bilateral")
            )
            words = reworded(words, term, kind, value)
    return words
