"""Put statements into a report's sections and take them out, leaving no section stale."""

from assistant.reports.editing.contradictions import organs_named
from assistant.reports.editing.grammar import as_sentence
from assistant.reports.editing.layout import insert, rewrite
from assistant.reports.editing.passages import Passage, passages
from assistant.reports.editing.surgery import cut
from assistant.reports.editing.targets import Request
from assistant.reports.editing.words import has, regex, splice
from assistant.reports.sections import Sentence, sentences

NOTHING_FOUND = "No abnormality is likely among the findings assessed."


def take_out(request: Request, unwanted: list[Passage], if_emptied: str = NOTHING_FOUND) -> None:
    """Cut passages. A section that would be left with no statement gets `if_emptied`."""
    changes = _cuts(request, unwanted)
    for concludes in (True, False):
        own = [p for p in passages(request.report) if p.concludes == concludes and not p.advises]
        gone = [p for p in unwanted if not _other_site(request, p)]
        if own and all(p in gone or changes.get(p.sentence) == "" for p in own):
            first = own[0].sentence
            changes[first] = f"{as_sentence(if_emptied, first.text)} {changes[first]}".strip()
    request.touch(unwanted)
    request.report = rewrite(request.report, changes)


def put(
    request: Request, text: str, unwanted: list[Passage], *, concludes: bool, organs: list[str]
) -> None:
    """State something in one section, in the place of the passages there that it replaces."""
    own = [p for p in passages(request.report) if p.concludes == concludes]
    unwanted = [p for p in unwanted if p.concludes == concludes]
    if not own:
        return
    stating = [p.sentence for p in own if not p.advises] or [own[-1].sentence]
    headed = [s for s in stating if set(organs_named(s.heading)) & set(organs)]
    replaced = [p.sentence for p in sorted(unwanted, key=lambda p: not p.findings)]
    home = next((s for s in replaced if s in headed or not headed), (headed or stating)[-1])
    changes = _cuts(request, unwanted)
    remains = changes.get(home, home.text)
    if not remains:
        changes[home] = as_sentence(text, home.text)
    request.touch(unwanted)
    request.report = rewrite(request.report, changes)
    if remains:
        same = (
            s for s in sentences(request.report) if (s.text, s.section) == (remains, home.section)
        )
        apart = bool(home.heading) and home not in headed + replaced
        after = next(same, None) or sentences(request.report)[-1]
        request.report = insert(request.report, text, after, own_line=apart)


def with_fresh_impression(report: str, original: str) -> str:
    """An impression that lost its last finding repeats those that the findings still state."""
    stand_ins = [s for s in sentences(report) if s.section == "impression" and _stands_in(s.text)]
    if not stand_ins or any(_stands_in(s.text) for s in sentences(original)):
        return report
    every = passages(report)
    silent = [passage for passage in every if passage.denied or passage.advises]
    left = dict.fromkeys(p.sentence for p in every if p.findings and p not in silent)
    if not left:
        return report
    # Findings that a normal impression passed over still don't belong in it.
    if not any(p.concludes and not (p.denied or p.advises) for p in passages(original)):
        left = dict.fromkeys(s for s in left if s.text not in original) or left
    return rewrite(report, {stand_ins[0]: " ".join(cut(sentence, silent) for sentence in left)})


def _stands_in(text: str) -> bool:
    return has(f"^{NOTHING_FOUND[:-1]}", text)


def _cuts(request: Request, unwanted: list[Passage]) -> dict[Sentence, str]:
    changes = {p.sentence: cut(p.sentence, unwanted) for p in unwanted}
    # Only half of "the cardiomediastinal silhouette is normal" is overruled.
    half = "mediastinal" if "cardiomegaly" in request.touched else "cardiac"
    for passage in unwanted:
        sentence = passage.sentence
        is_only = sum(other.sentence == sentence for other in unwanted) == 1
        if passage.denied and is_only and has("cardiomediastinal", passage.text):
            halved = regex("cardiomediastinal").sub(half, sentence.text)
            changes[sentence] = as_sentence(halved, sentence.text)
        elif is_only and (halved := _other_site(request, passage)):
            changes[sentence] = as_sentence(
                splice(sentence.text, passage.span, halved), sentence.text
            )
    return changes


def _other_site(request: Request, passage: Passage) -> str:
    """What is left of "hilar and mediastinal adenopathy" when only one site is spoken of."""
    pair = regex(r"(@adjective) (?:or|and) (@adjective)(?= \w)").search(passage.text)
    spared = [site for site in pair.groups() if not has(site, request.instruction)] if pair else []
    return splice(passage.text, pair.span(), spared[0]) if pair and len(spared) == 1 else ""
