"""What the statuses and the report hold on some findings, in words for a reply."""

from collections.abc import Iterable, Sequence

from assistant.chat.knowledge import Knowledge
from assistant.chat.quotes import UNMENTIONED
from assistant.chat.reply import Reply, declined
from assistant.reports.labeler import Mention
from assistant.reports.support import statement
from assistant.reports.vocabulary import display_name, family


def statements_on(names: Sequence[str], known: Knowledge) -> list[tuple[Mention, str]]:
    return [
        pair for pair in known.statements if {pair[0].finding, family(pair[0].finding)} & {*names}
    ]


def described(names: Sequence[str], known: Knowledge) -> Reply:
    said = statements_on(names, known)
    covered = {name for mention, _ in said for name in (mention.finding, family(mention.finding))}
    rest = {name: known.claim(name) for name in names if name not in covered}
    texts = [*dict.fromkeys(text for _, text in said)]
    texts += [statement(name, claim) for name, claim in rest.items() if claim]
    unknown = [name for name, claim in rest.items() if not claim]
    if not texts:
        return cannot_tell(unknown, [], known)
    caveats = (f"I can't tell about {listed(unknown)}.",) if unknown and known.findings else ()
    return Reply(" ".join(texts), caveats=caveats)


def cannot_tell(unknown: Sequence[str], denied: Sequence[str], known: Knowledge) -> Reply:
    if not known.findings:
        texts = dict.fromkeys(text for _, text in statements_on(denied, known))
        return Reply(" ".join(texts) or UNMENTIONED)
    families = list(dict.fromkeys(map(family, unknown))) if len(unknown) > 3 else unknown
    text = f"I can't tell: I can neither confirm nor exclude {listed(families[:7], 'or')}."
    if denied:
        text += f" I found no {listed(denied, 'or')}."
    return declined(text, *grounds_for(unknown, known)[: 2 * (len(unknown) <= 2)])


def grounds_for(names: Iterable[str], known: Knowledge) -> tuple[str, ...]:
    lines = []
    for name in names:
        finding = known.findings.get(family(name))
        if is_from_report(name, known):
            said = [f"From the report: {text}" for _, text in statements_on([name], known)]
            lines += said or [f"You took {display_name(name)} out of the report."]
        elif finding and finding.status == "not_assessed":
            lines.append(f"{finding.label} is not assessed: the model does not see it well enough.")
        elif finding:
            line = f"{finding.label}: the image classifier gives {finding.probability:.0%}."
            if finding.status == "present" and finding.precision is not None:
                line += f" Of the films it called so in validation, {finding.precision:.0%} had it."
            lines.append(line)
    return tuple(dict.fromkeys(lines))


def is_from_report(name: str, known: Knowledge) -> bool:
    """Whether the report says more of this finding than a draft of ours would."""
    finding = known.findings.get(name)
    detailed = any(
        m.side or m.place or m.size or m.severity for m, _ in statements_on([name], known)
    )
    return name in known.reported and (finding is None or finding.source == "report" or detailed)


def listed(names: Sequence[str], joint: str = "and") -> str:
    *others, last = map(display_name, names)
    return f"{', '.join(others)} {joint} {last}" if others else last
