"""Split a report into sentences that know their section and their place in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from assistant.reports.vocabulary import entries, read_data

CLINICAL_SECTIONS = ("findings", "impression", "recommendation", "")

_LINE = re.compile(r"[^\r\n]+")
_BULLETS = "#*•·▪■●○◦‣➢\uf0b7‐‑–—-"
_MARKER = re.compile(rf"(?:[\s\ufeff_>={_BULLETS}]+|\(?\d\d?[.)](?!\d)|\(?[a-h]\)\s)*")
_LIST_ITEM = re.compile(rf"\s*(?:[{_BULLETS}]|\(?\d\d?[.)](?!\d)\s*\S|\(?[a-h]\)\s)")
_HEADING = re.compile(
    r"([a-z](?:[a-z,/&()-]|[^\S\r\n]){0,40}?)(?:[*_]|[^\S\r\n]){0,40}(?::|\s[-–—]\s|\Z)", re.I
)
_INLINE_HEADING = re.compile(r"(?<=\s)(?=(?:FINDINGS|IMPRESSION|Findings|Impression):)")
_INLINE_NUMBER = re.compile(r"(?<=\s)([2-9])\. (?=[A-Z])")
_FULL_STOP = re.compile(r"""[.!?]+["')*]*(?=\s|\Z)|(?<=[A-Za-z]{2})\.(?=[A-Za-z]{2}|\d\.\s)""")
_SHORTENED = re.compile(r"(?:\b(?:dr|drs|mr|mrs|vs|approx|e\.g|i\.e|cf|st|rt|lt)|\s)\Z", re.I)
_OPEN_END = re.compile(
    r"(?:[,/‐‑-]|,\s\?|\b(?:an?|the|of|or|and|with|without|no|not|is|are|in|at|to|for|by|dr\.|vs\.))\s*\Z",
    re.I,
)
_CONTINUATION = re.compile(r"\s*(?:or|and|of|with|is|are)\b(?! the(?:re)?\b)", re.I)
_NAME = re.compile(r"[A-Z]\w*[-‐‑][A-Z]|[A-Z][-‐‑]\w|Kerley|Hickman|Dobb?hoff")
_STOP_BEFORE_HEADING = re.compile(r"(?:[^.:]|:\d)*+\.")
_DESCRIBES = re.compile(
    r"(?!.*(?:\?|\b(?:evaluate|assess|rule out|r/o|exclude|history|known|check|confirm|please)\b))"
    r".*\b(?:there (?:is|are)|lungs|heart size|heart is|silhouette|pleural|hilar|mediastin\w+"
    r"|opacit\w+|lobe|zone|tip|consolidation)\b",
    re.I | re.S,
)
_WRAPPED_WIDTH = 55
_WIDEST_WRAP = 132


@dataclass(frozen=True)
class Sentence:
    """`text` has its white space collapsed, and no list number, bullet or heading."""

    text: str
    start: int
    end: int
    section: str
    heading: str

    @property
    def clinical(self) -> bool:
        """Whether it says what the images show, unlike the history or the technique."""
        return self.section in CLINICAL_SECTIONS


def sentences(report: str) -> list[Sentence]:
    """The report's sentences in order. Those under no heading have the section ""."""
    found: list[Sentence] = []
    section = organ = ""
    filled = False  # whether the latest heading has a sentence under it
    last_findings = max((each.start() for each in _findings_heading().finditer(report)), default=-1)
    pieces = list(_pieces(report))
    last_line = max(
        (at for at, end, opens, _ in pieces if opens and not _concludes(report[at:end])), default=0
    )
    for start, end, opens_line, opens_paragraph in pieces:
        if filled and opens_paragraph:
            organ = ""
        if filled and section not in CLINICAL_SECTIONS:
            # With no line of their own to come, the findings start on the history's line.
            describes = start > last_line and _DESCRIBES.match(report, start, end)
            continues = section == "indication" and not (opens_line or describes)
            # With no findings heading to come, the findings simply follow the history.
            if not continues and last_findings < start:
                section = ""
        start = _skip_markers(report, start, end)
        while (match := _HEADING.match(report, start, end)) and (kind := _kind(match[1])):
            if kind == "organ":
                organ = " ".join(match[1].split())
                section = section if section in CLINICAL_SECTIONS else "findings"
            else:
                section, organ = kind, ""
            filled = False
            start = _skip_markers(report, match.end(), end)
        written = report[start:end].rstrip()
        if any(character.isalnum() for character in written):
            text = " ".join(written.split())
            found.append(Sentence(text, start, start + len(written), section, organ))
            filled = True
    return found


def _concludes(line: str) -> bool:
    match = _HEADING.match(line, _skip_markers(line, 0, len(line)))
    return bool(match and _kind(match[1]) in ("impression", "recommendation"))


def _skip_markers(report: str, start: int, end: int) -> int:
    match = _MARKER.match(report, start, end)
    return match.end() if match else start


def _pieces(report: str) -> Iterator[tuple[int, int, bool, bool]]:
    """The span of each sentence with its headings, and whether it opens a line and a paragraph."""
    previous_end = 0
    for start, end in _unwrapped_lines(report):
        gap = report[previous_end:start]
        opens_paragraph = max(gap.count("\n"), gap.count("\r")) > 1
        cuts = {match.start() for match in _INLINE_HEADING.finditer(report, start, end)}
        cuts.update(
            item.start()
            for item in _INLINE_NUMBER.finditer(report, start, end)
            if f"{int(item[1]) - 1}. " in report[start : item.start()]
        )
        cuts.update(
            stop.end()
            for stop in _FULL_STOP.finditer(report, start, end)
            if _ends_sentence(report, stop)
        )
        edges = sorted({start, *cuts, end})
        for left, right in pairwise(edges):
            yield left, right, left == start, left == start and opens_paragraph
        previous_end = end


def _ends_sentence(report: str, stop: re.Match[str]) -> bool:
    shortened = _SHORTENED.search(report, max(stop.start() - 8, 0), stop.start())
    if shortened and shortened[0].isspace():
        return stop[0] != "?"  # "opacity, ? pneumonia"
    return not shortened


def _unwrapped_lines(report: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    above, width = "", max(map(len, report.splitlines()), default=0)
    for line in _LINE.finditer(report):
        adjacent = spans and report[spans[-1][1] : line.start()] in ("\n", "\r\n", "\r")
        ahead = report[line.start() : line.start() + 400]
        if adjacent and _is_wrapped(above, line[0], ahead, width):
            spans[-1] = (spans[-1][0], line.end())
        elif line[0].strip():
            spans.append(line.span())
        above = line[0]
    return spans


def _is_wrapped(above: str, line: str, ahead: str, width: int) -> bool:
    """Whether a line goes on from the one above, as opposed to a list with no full stops."""
    above, line = above.strip(), line.strip()
    if not line or _LIST_ITEM.match(line) or _is_heading(above.rstrip(":*"), alone=True):
        return False
    goes_on = bool(_OPEN_END.search(above[-10:]))
    if _is_heading(line, alone=False) and (":" in line or not (goes_on or line.islower())):
        return False
    if goes_on or _CONTINUATION.match(line):
        return True
    if above[-1] in ".!?" and (len(above) >= _WRAPPED_WIDTH or line[0].isupper()):
        # After a full stop, only if there was no room for the next word.
        is_full = len(above) + 1 + len(line.split()[0]) >= width
        return is_full and len(above) >= _WRAPPED_WIDTH and width <= _WIDEST_WRAP
    if line[0].isupper() and not (line.split()[0].isupper() or _NAME.match(line)):
        return False
    opens_in_lower_case = line[0].islower() and not above.islower()
    stops_later = bool(_STOP_BEFORE_HEADING.match(ahead))
    return opens_in_lower_case or len(above) >= _WRAPPED_WIDTH or stops_later


def _is_heading(line: str, *, alone: bool) -> bool:
    match = _HEADING.match(line, _skip_markers(line, 0, len(line)))
    if not match or (alone and line[match.end() :].strip()):
        return False
    kind = _kind(match[1])
    return bool(kind) and not (alone and kind == "organ" and match[1].islower())


def _kind(heading: str) -> str:
    """The section that a heading opens, "organ", or "" if these words are no heading."""
    return _headings().get(_heading_key(heading), "")


def _heading_key(heading: str) -> str:
    words = re.findall("[a-z]+", heading.lower().replace("(s)", ""))
    return " ".join(word for word in words if word != "and")


@cache
def _findings_heading() -> re.Pattern[str]:
    names = "|".join(entries(read_data("headings")["sections"]["findings"]))
    return re.compile(rf"findings:|^[^\w\n]{{0,8}}(?:{names})[ *_]{{0,4}}(?::|\r?$)", re.I | re.M)


@cache
def _headings() -> dict[str, str]:
    data = read_data("headings")
    kinds = {"organ": data["organs"], **data["sections"]}
    return {_heading_key(name): kind for kind, names in kinds.items() for name in entries(names)}
