"""Cut a whole report into the fields of a record."""

import re

HEADINGS = {
    "impression": r"(?:findings\s+and\s+)?impressions?|conclusions?",
    "findings": r"findings?",
    "indication": r"(?:clinical\s+)?(?:indications?|history|information)|reason\s+for\s+exam\w*",
    "recommendation": r"recommendations?(?:\(s\))?",
    "other": r"exam|examination|technique|comparisons?|notification|wet\s+read|addendum",
}
# Only these end a section: an organ's heading, such as "LUNGS:", is a part of the findings.
HEADING = re.compile(
    r"(?:^[ \t]*|(?<=[.!?])[ \t]+|[ \t](?=(?-i:[A-Z]{4})))(?:"
    + "|".join(f"(?P<{name}>{pattern})" for name, pattern in HEADINGS.items())
    + r")[ \t]*:",
    re.IGNORECASE | re.MULTILINE,
)
# With a capital and a line to itself, a heading needs no colon.
LONE_HEADING = re.compile(
    rf"^[ \t]*(?=[A-Z])(?i:{'|'.join(HEADINGS.values())})(?=[ \t]*\r?$)", re.MULTILINE
)
MARKDOWN = re.compile(r"\*\*|^#+ ", re.MULTILINE)


def split_report(report: str) -> dict[str, str]:
    """The text under each kind of heading. What stands before the first is under ""."""
    report = LONE_HEADING.sub(r"\g<0>:", MARKDOWN.sub("", report))
    found = list(HEADING.finditer(report))
    names = ["", *(str(heading.lastgroup) for heading in found)]
    starts = [0, *(heading.end() for heading in found)]
    ends = [*(heading.start() for heading in found), len(report)]
    sections = dict.fromkeys(["", *HEADINGS], "")
    for name, start, end in zip(names, starts, ends, strict=True):
        sections[name] = " ".join(f"{sections[name]} {report[start:end]}".split())
    return sections
