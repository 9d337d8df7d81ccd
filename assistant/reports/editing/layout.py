"""Replace, delete and insert sentences, keeping a report's headings, lists and line breaks."""

import re
from itertools import count, zip_longest

from assistant.reports.editing.grammar import as_sentence
from assistant.reports.sections import Sentence, sentences

_MARKER = r"[ \t]*(?:[-*•·–]|\(?\d{1,2}[.)])[ \t]*"
_ITEM_NUMBER = re.compile(r"(?<![^\s(])(\d{1,2})(?=[.)][ \t]*\Z)")


def rewrite(report: str, changes: dict[Sentence, str]) -> str:
    """Put new text in place of sentences; "" deletes one."""
    for sentence in sorted(changes, key=lambda sentence: -sentence.start):
        if text := changes[sentence]:
            gaps = re.findall(r"\s+", report[sentence.start : sentence.end])
            *words, last = text.split()
            wrapped = zip_longest(words, gaps[: len(words)], fillvalue=" ")
            text = "".join(word + gap for word, gap in wrapped) + last
            report = report[: sentence.start] + text + report[sentence.end :]
        else:
            report = _delete(report, sentence)
    return report


def insert(report: str, text: str, after: Sentence, *, own_line: bool = False) -> str:
    """Put a sentence after another: as a list item, on a line or in the paragraph, as that is."""
    newline = "\r\n" if "\r\n" in report else "\n"
    opening = report[_line_start(report, after.start) : after.start]
    line_start = _line_start(report, after.end)
    first = next(each for each in sentences(report) if each.end > line_start)
    marker = re.match(rf"(?:[\w ]+:)?({_MARKER})(?!\d)", report[line_start : first.start])
    ends_line = not report[after.end :].split("\n")[0].strip()
    listed = ends_line and _one_a_line(report, after)
    text, stop = as_sentence(text, after.text), ""
    is_numbered = _ITEM_NUMBER.search(report, _gap_start(report, after), after.start)
    if is_numbered and (not marker or len(_items(report, after)) > 1) and not listed:
        gap = " " + re.findall(r"\(?\d+[.)]\s*", opening)[-1]
    elif marker and ends_line:
        gap = newline + " " * marker.start(1) + marker[1]
    elif own_line or listed:
        gap = newline + re.split(r"\S", opening + ".")[0]
    else:
        gap, stop = " ", "." * (after.text[-1] not in ".!?")
    report = report[: after.end] + stop + gap + text + stop + report[after.end :]
    return _renumbered(report, after.section)


def _line_start(report: str, position: int) -> int:
    return report.rfind("\n", 0, position) + 1


def _gap_start(report: str, sentence: Sentence) -> int:
    """Where its number or bullet can start: the "2." of "day 2." is the sentence before's."""
    ends = [each.end for each in sentences(report) if each.end <= sentence.start]
    return max([_line_start(report, sentence.start), *ends])


def _one_a_line(report: str, sentence: Sentence) -> bool:
    """Whether its section gives each sentence a line."""
    peers = [
        s
        for s in sentences(report)
        if (s.section, s.heading) == (sentence.section, sentence.heading)
    ]
    lines = {_line_start(report, peer.start) for peer in peers}
    unwrapped = not any("\n" in report[peer.start : peer.end] for peer in peers)
    return len(lines) == len(peers) > 1 and unwrapped


def _items(report: str, sentence: Sentence) -> list[re.Match[str]]:
    """The list numbers on a sentence's line."""
    start = _line_start(report, sentence.start)
    return [
        m for m in _numbers(report, sentence.section) if _line_start(report, m.start()) == start
    ]


def _numbers(report: str, section: str) -> list[re.Match[str]]:
    every = sentences(report)
    ends = [0, *(sentence.end for sentence in every)]
    gaps = [(end, s.start) for end, s in zip(ends, every, strict=False) if s.section == section]
    found = (_ITEM_NUMBER.search(report, *gap) for gap in gaps)
    return [match for match in found if match]


def item_number(report: str, sentence: Sentence) -> int:
    """The number of the list item that a sentence is in, or 0."""
    earlier = [m for m in _numbers(report, sentence.section) if m.start() < sentence.start]
    return int(earlier[-1][1]) if earlier else 0


def _renumbered(report: str, section: str) -> str:
    for number, match in reversed(list(zip(count(1), _numbers(report, section)))):
        report = report[: match.start()] + str(number) + report[match.end() :]
    return report


def _delete(report: str, sentence: Sentence) -> str:
    before, after = report[: sentence.start], report[sentence.end :]
    peers = [other for other in sentences(report) if other.section == sentence.section]
    opening = before[_line_start(before, len(before)) :]
    own = _gap_start(report, sentence) - _line_start(report, sentence.start)
    marker = re.compile(rf"(?:^|(?<=[.:])){_MARKER}\Z").search(opening, own)
    if following := next((peer for peer in peers if peer.start > sentence.start), None):
        gap = report[sentence.end : following.start]
        same_paragraph = gap.count("\n") < 2 and not (marker and gap.endswith("\n"))
        if (same_paragraph and not gap.strip()) or (marker and re.fullmatch(rf"\s*{_MARKER}", gap)):
            return _renumbered(before + report[following.start :], sentence.section)
    if marker:
        before, opening = before[: -len(marker[0])], opening[: marker.start()]
    line_start = len(before) - len(opening)
    if any(line_start < other.end <= len(before) for other in sentences(report)):
        report = before.rstrip(" \t") + after
    elif after.partition("\n")[0].strip():
        report = before + after.lstrip()
    elif opening.strip() and len(peers) > 1 and not sentence.heading:
        report = before.rstrip(" \t") + after  # the section's heading stays
    elif (below := after.partition("\n")[2]).strip():
        report = before[:line_start] + below
    else:
        report = before[:line_start].rstrip() + after
    return _renumbered(report, sentence.section)
