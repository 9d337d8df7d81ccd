"""What differs between two versions of a report, sentence by sentence."""

from collections import defaultdict
from difflib import SequenceMatcher

from assistant.reports.sections import Sentence, sentences


def diff(before: str, after: str) -> str:
    """The sentences that went, after "- ", and those that came, after "+ ".

    A sentence that is listed for more than one section is followed by its section's name.
    """
    lines = changes(before, after)
    sections = defaultdict(set)
    for _, sentence in lines:
        sections[sentence.text].add(_section(sentence))
    return "\n".join(
        f"{sign} {sentence.text}"
        + (f" ({_section(sentence)})" if len(sections[sentence.text]) > 1 else "")
        for sign, sentence in lines
    )


def changes(before: str, after: str) -> list[tuple[str, Sentence]]:
    """Each sentence that went, with "-", or came, with "+", in the report's order."""
    old, new = sentences(before), sentences(after)
    old_keys, new_keys = ([(_section(s), s.text) for s in version] for version in (old, new))
    found: list[tuple[str, Sentence]] = []
    for tag, *ends in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        if tag != "equal":
            found += [("-", sentence) for sentence in old[ends[0] : ends[1]]]
            found += [("+", sentence) for sentence in new[ends[2] : ends[3]]]
    return sorted(found, key=lambda line: [*map(_section, old + new)].index(_section(line[1])))


def _section(sentence: Sentence) -> str:
    return (sentence.section or "findings").title()
