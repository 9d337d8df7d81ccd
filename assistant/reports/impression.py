"""An impression: the decoder condenses each finding, and only a line that keeps it all is used."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from assistant.errors import InputError
from assistant.reports.labeler import Mention, mentions
from assistant.reports.phrasing import capitalised, content, sentence_case, stutters
from assistant.reports.relevance import belongs, preamble
from assistant.reports.sections import Sentence, sentences

LEFT_OUT = "-"
MAX_NORMAL_LINES = 3

_OPENING = re.compile(
    r"^(?:in addition, |additionally, |also, )?there (?:is|are) (?:also )?(?:an? )?(?!not\b)"
    r"|^an? (?!few\b)",
    re.I,
)
_VERB = re.compile(r"\b(?:is|are|has|have)\b", re.I)
_IS_SEEN = re.compile(
    r"(?<!which)(?<!that)(?<!this)(?<!these)(?<!they)(?<!it)(?<!and) (?:is|are) (?:also |again )?"
    r"(?:seen|noted|present|identified|demonstrated|evident|visualized)"
    r"(?=[.,]| (?:in|at|on|with|within|along|over|throughout|bilaterally|\w+ing)\b)",
    re.I,
)
_STATE = re.compile(
    r"(?:the )?(?P<part>(?:(?!and |no |not |both |neither )[\w-]+ ){1,3})(?:is|are) "
    r"(?P<state>(?:(?!\w+ally)\w+ly )?"
    r"(?:enlarged|widened|elevated|tortuous|hyperinflated|hyperexpanded|blunted|flattened|dilated"
    r"|prominent|engorged|low))\.",
    re.I,
)
_ADVICE = re.compile(r"(?:recommend|suggest|consider|advise|correlate|follow-?up)\b", re.I)
# What two lines may differ in and still say the same, once their mentions agree.
_SAME_EITHER_WAY = re.compile(
    r"heart|cardi.*|size|silhouette|enlarge.*|mild(?:ly)?|moderate(?:ly)?|lungs?|pulmonary|pleural"
    r"|sided?|in|of|at|on|with|and|\W"
)


@dataclass(frozen=True)
class Summary:
    text: str
    fallbacks: int
    """How many of the decoder's lines failed their check."""


def summarize(report: str, condense: Callable[[list[str]], list[str]]) -> Summary:
    """The report's impression. `condense` is called once, with every distinct finding.

    What the report already concludes or recommends is kept, and what that omits is added.
    """
    clinical = [sentence for sentence in sentences(report) if sentence.clinical]
    if not clinical:
        raise InputError("The report has no findings to summarize.")
    findings = _findings(clinical[len(preamble(clinical)) :] or clinical)
    asked = list(dict.fromkeys(sentence_case(sentence.text) for sentence in findings))
    answers = dict(zip(asked, condense(asked) if asked else [], strict=True))

    lines, fallbacks = _section(clinical, "impression"), 0
    for sentence in findings:
        original = sentence_case(sentence.text)
        answer, needed = answers[original].strip(), belongs(_in_context(sentence, original))
        passed = keeps(original, answer) if needed else answer == LEFT_OUT
        fallbacks += not passed
        if needed:
            lines.append(_headed(sentence, sentence_case(answer) if passed else original))
    lines = _without_repeats(
        [*(lines or _routine(findings)), *_section(clinical, "recommendation")]
    )
    lines.sort(key=lambda line: bool(_ADVICE.match(line)))
    if len(lines) == 1:
        return Summary(f"Impression: {lines[0]}", fallbacks)
    numbered = (f"{number}. {line}" for number, line in enumerate(lines, 1))
    return Summary("\n".join(["Impression:", *numbered]), fallbacks)


def concise(sentence: str) -> str:
    """The sentence without the words that an impression does without."""
    if state := _STATE.fullmatch(sentence):
        part = state["part"].strip()
        return capitalised(f"{state['state']} {part.lower() if part[1:].islower() else part}.")
    text = _OPENING.sub("", sentence)
    # After a clause with a verb, the next one needs its own.
    verb = _VERB.search(text)
    if verb and (seen := _IS_SEEN.match(text, max(verb.start() - 1, 0))):
        text = text[: seen.start()] + text[seen.end() :]
    return capitalised(text)


def keeps(original: str, line: str) -> bool:
    """Whether the line has all of the sentence's content, in the same order, and no more."""
    if stutters(line) and not stutters(original):
        return False
    return content(concise(sentence_case(line))) == content(concise(original))


def _findings(report: list[Sentence]) -> list[Sentence]:
    """Where there is a findings heading, what stands above it and names no finding is a title."""
    headed = any(sentence.section == "findings" for sentence in report)
    return [
        s
        for s in report
        if s.section == "findings" or (not s.section and (not headed or mentions(s.text)))
    ]


def _section(report: list[Sentence], name: str) -> list[str]:
    return [_headed(s, sentence_case(s.text)) for s in report if s.section == name]


def _in_context(sentence: Sentence, text: str) -> str:
    return f"{sentence.heading.capitalize()}: {text}" if sentence.heading else text


def _headed(sentence: Sentence, line: str) -> str:
    """The organ heading stays where the line needs it, as in "Right lung: Small nodule"."""
    alone, headed = _facts(line), _in_context(sentence, line)
    return line if alone and alone == _facts(headed) else headed


def _facts(line: str) -> list[tuple[str, str, str]]:
    return [(mention.finding, mention.assertion, mention.side) for mention in mentions(line)]


def _routine(findings: list[Sentence]) -> list[str]:
    """With nothing to act on, the report's own words: calling it normal might claim too much."""
    lines = [_headed(sentence, concise(sentence_case(sentence.text))) for sentence in findings]
    incidental = [line for line in lines if any(m.assertion != "absent" for m in mentions(line))]
    normal = [line for line in lines if mentions(line) and line not in incidental]
    return [*normal[:MAX_NORMAL_LINES], *incidental] or lines[:MAX_NORMAL_LINES]


def _without_repeats(lines: list[str]) -> list[str]:
    kept: list[str] = []
    for line in lines:
        if any(_repeats(line, earlier) for earlier in kept):
            continue
        vaguer = next((i for i, earlier in enumerate(kept) if _repeats(earlier, line)), None)
        if vaguer is None:
            kept.append(line)
        else:
            kept[vaguer] = line
    return kept


def _repeats(line: str, other: str) -> bool:
    """Whether the other line says all that this one does."""
    own, others = mentions(line), mentions(other)
    if not own:
        return False  # it may be about the line before it: "This is new."
    words = {word for word in content(concise(line)) if not _SAME_EITHER_WAY.fullmatch(word)}
    covered = all(any(_covers(theirs, mention) for theirs in others) for mention in own)
    return covered and words <= set(content(other))


def _covers(mention: Mention, vaguer: Mention) -> bool:
    details = ("side", "place", "severity", "size")
    # "No large effusion" is not the fuller form of "No effusion".
    unsaid = () if mention.assertion == "absent" else ("",)
    return (mention.finding, mention.assertion) == (vaguer.finding, vaguer.assertion) and all(
        getattr(vaguer, name) in (getattr(mention, name), *unsaid) for name in details
    )
