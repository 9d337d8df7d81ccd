"""Find the sentences of a report that a question is about."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from assistant.reports import asking, glossary
from assistant.reports.editing.contradictions import organs_holding, organs_named
from assistant.reports.editing.targets import akin
from assistant.reports.editing.words import drop
from assistant.reports.labeler import Mention, mentions
from assistant.reports.relevance import actionable, preamble
from assistant.reports.sections import Sentence, sentences
from assistant.reports.vocabulary import display_name, family

CLOSE_TO_BEST = 0.7
_GOES_ON = r"^(?:it|its|this|they|these|the (?:tip|largest|larger|lead|side)|tip)"


@dataclass(frozen=True)
class _Line:
    sentence: Sentence
    findings: frozenset[str]
    """Those that it names, with their families."""
    keys: frozenset[str]
    matters: bool


def about(question: str, report: str, *, earlier: str = "") -> list[str]:
    """The sentences on its topic, or else its subject. `earlier` is what "it" stands for."""
    lines = _read(report)
    subject = _subject(question, lines, earlier)
    return _texts(_on_topic(question, lines, subject) or subject)


def on_topic(question: str, report: str, *, earlier: str = "") -> list[str]:
    """Only sentences of the kind that is asked for, such as advice or a change over time."""
    if not asking.topics_of(question):
        return []
    lines = _read(report)
    return _texts(_on_topic(question, lines, _subject(question, lines, earlier)))


def _on_topic(question: str, lines: list[_Line], subject: list[_Line]) -> list[_Line]:
    is_named = bool(asking.findings_named(question))
    concludes = any(line.sentence.section == "impression" for line in lines)
    for topic in asking.topics_of(question):
        found = [line for line in lines if _is_on(topic, line, concludes=concludes)]
        shared = [line for line in found if line in subject]
        if topic.of_subject:
            found = shared or (found if asking.is_general(question, topic) else [])
        elif is_named:
            found = shared or found
        if found:
            return found
    return []


def _is_on(topic: asking.Topic, line: _Line, *, concludes: bool) -> bool:
    sentence = line.sentence
    if topic.section == "impression" and not concludes and line.matters:
        return True
    if topic.section and sentence.section == topic.section:
        return True
    return sentence.section != "indication" and asking.reads(topic.says, sentence.text)


def _subject(question: str, lines: list[_Line], earlier: str) -> list[_Line]:
    """The sentences that name the thing, and those that go on about it."""
    clinical = [line for line in lines if line.sentence.clinical]
    keys = _keys(question) | {f"@{organ}" for organ in organs_named(question) if organ != "lungs"}
    if asked := asking.findings_named(question):
        found = _naming(asked, question, lines)
    elif not (found := _best(keys, clinical)):
        if earlier and asking.refers_back(question):
            return _subject(earlier, lines, "")
        found = _best(keys or asking.narrowing_words(question), lines)
    goes_on = [
        after
        for line, after in pairwise(lines)
        if line in found and asking.reads(_GOES_ON, after.sentence.text)
    ]
    return [line for line in lines if line in found or line in goes_on]


def _naming(asked: list[Mention], question: str, lines: list[_Line]) -> list[_Line]:
    names = {mention.finding for mention in asked}
    named = [line for line in lines if names & line.findings and line.sentence.clinical]
    if "support_devices" in names and "devices" not in organs_named(question):
        named = _best(_keys(question), named) or named  # "the tube" is not every device
    words = [question[mention.start : mention.end] for mention in asked]
    if any(family(name) == "support_devices" for name in names):
        return named or _best(_keys(drop("tubes?|lines?|catheters?", " ".join(words))), lines)
    # The labeler may know "the mass" as a mediastinal one, or not know it at all.
    named += _best(_keys(" ".join([*words, *map(display_name, names)])), lines)
    kin = [line for line in lines if akin(names, line.findings)]
    bones = " ".join(term.term for term in glossary.terms_in(question) if term.kind == "bone")
    return _best(_keys(bones), lines) or named or kin


def _best(keys: set[str], lines: list[_Line]) -> list[_Line]:
    """Those that share the most keys. The fewer sentences have a key, the more it counts."""
    counts = Counter(key for line in lines for key in keys & line.keys)
    scores = [sum(counts[key] ** -0.5 for key in keys & line.keys) for line in lines]
    enough = CLOSE_TO_BEST * max(scores, default=0)
    return [line for line, score in zip(lines, scores, strict=True) if score >= enough > 0]


def _keys(text: str) -> set[str]:
    return asking.subject_stems(text) | {
        term.term for term in glossary.terms_in(text) if asking.subject_stems(term.term)
    }


def _read(report: str) -> list[_Line]:
    read, lines = mentions(report), []
    every = sentences(report)
    titles = {each: replace(each, section="technique") for each in preamble(every)}
    for sentence in (titles.get(each, each) for each in every):
        own = [mention for mention in read if sentence.start <= mention.start < sentence.end]
        names = {mention.finding for mention in own if not mention.blanket}
        text = f"{sentence.heading} {sentence.text}"
        lay = " ".join(term.substitute() for term in glossary.terms_in(text) if term.kind == "bone")
        organs = {*organs_named(text), *organs_holding(text, names)}
        keys = _keys(f"{text} {lay}") | asking.narrowing_words(text) | {f"@{o}" for o in organs}
        findings = frozenset(names | set(map(family, names)))
        lines.append(_Line(sentence, findings, frozenset(keys), any(map(actionable, own))))
    return lines


def _texts(lines: list[_Line]) -> list[str]:
    found = (line.sentence for line in lines)
    return list(dict.fromkeys(f"{s.heading}: {s.text}" if s.heading else s.text for s in found))
