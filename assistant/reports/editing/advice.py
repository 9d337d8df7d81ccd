"""Add, change and remove recommendations."""

from assistant.reports.editing.attributes import Phrase, read_phrase
from assistant.reports.editing.grammar import as_sentence
from assistant.reports.editing.layout import insert, rewrite
from assistant.reports.editing.operations import RefusalError
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.placement import take_out
from assistant.reports.editing.revision import revise
from assistant.reports.editing.surgery import cut
from assistant.reports.editing.targets import Request, has_words, not_found, one_thing
from assistant.reports.editing.words import drop, has
from assistant.reports.sections import sentences

_WORDING = "@advice_name|@advice|@test_detail|@rescanning|imaging"


def names_advice(phrase: Phrase) -> bool:
    return has("@advice_name", phrase.text)


def advice(request: Request, phrase: Phrase) -> list[Passage]:
    """The recommendations that a phrase such as "CT recommendation" or "follow-up" means."""
    pool = request.advice
    as_typed = read_phrase(drop("@advice_name", phrase.text)).words
    if exact := [passage for passage in pool if has_words(passage, as_typed)]:
        return exact
    if words := read_phrase(drop(_WORDING, phrase.text)).words:
        return [passage for passage in pool if has_words(passage, words)]
    follow_ups = [p for p in pool if has("follow|f/u|repeat|@time_unit", p.sentence.text)]
    if not has("follow", phrase.text):
        return pool
    return follow_ups or [passage for passage in pool if not has("correlat", passage.alone)]


def recommend(request: Request, phrase: Phrase) -> None:
    request.touched |= phrase.findings
    moves = [way for way in ("@advancing", "@retracting") if has(way, phrase.text)]
    distance = "number" if "number" in phrase.attributes else "size"
    kind = distance if moves else "interval"
    given = advice(request, read_phrase(phrase.core))
    if moves:
        given = [p for p in request.passages if p.advises and has(moves[0], p.alone)]
    if given and kind in phrase.attributes and not has("also|another|second", request.instruction):
        revise(request, one_thing(given, phrase, request), phrase, {kind: phrase.attributes[kind]})
    elif has(r"\binstead\W*$", request.instruction) and advice(request, read_phrase("")):
        replace_advice(request, read_phrase(""), phrase)
    elif vaguer := [passage for passage in request.advice if _is_refined(passage, phrase)]:
        replace_advice(request, read_phrase(drop(_WORDING, vaguer[0].alone)), phrase)
    elif not any(has_words(passage, phrase.words) for passage in given):
        conclude(request, _worded(phrase))


def conclude(request: Request, text: str) -> None:
    """Put a sentence where recommendations go."""
    every = sentences(request.report)
    rank = {"recommendation": 3, "impression": 2}
    last = max(reversed(every), key=lambda sentence: rank.get(sentence.section, sentence.clinical))
    request.report = insert(request.report, text, last, own_line=bool(last.heading))


def replace_advice(request: Request, old: Phrase, new: Phrase) -> None:
    request.touched |= new.findings
    given = advice(request, old)
    if not given and (has("@altering", request.instruction) or request.rejected):
        raise not_found(old)
    if not new.words:
        timed = [passage for passage in given if new.attributes.keys() & passage.attributes.keys()]
        if given:
            revise(request, timed or given[-1:], old, new.attributes)
        else:
            conclude(request, _worded(read_phrase(f"follow-up in {new.text}")))
        return
    if not given:
        conclude(request, _worded(new))
        return
    changes = {}
    for sentence in dict.fromkeys(passage.sentence for passage in given):
        rest = cut(sentence, [p for p in request.passages if p.sentence == sentence and p.advises])
        changes[sentence] = f"{rest} {as_sentence(_worded(new), sentence.text)}".strip()
    if len({sentence.section for sentence in changes}) < len(changes):
        raise RefusalError("The report has several recommendations. Say which one to change.")
    request.touch(given)
    request.report = rewrite(request.report, changes)


def withdraw(request: Request, given: list[Passage]) -> None:
    """Remove advice with its reasons, but not what else is advised in the same list."""
    listed = {p.sentence for p in request.advice if p.index or p.clause.joiner == " and "}
    listed -= {p.sentence for p in request.advice if has(" to (?!be)", p.alone) and p in given}
    whole = {passage.sentence for passage in given} - listed
    take_out(
        request, [p for p in request.passages if p in given or (p.advises and p.sentence in whole)]
    )


def _is_refined(given: Passage, phrase: Phrase) -> bool:
    """Whether the phrase gives the same advice in more detail: "guided biopsy" for "biopsy"."""
    words = set(read_phrase(drop("@advice", given.alone)).words)
    is_same = bool(words) and words < set(phrase.words) and phrase.words[-1] in words
    return is_same and not given.attributes and not has("@test", " ".join(words))


def _worded(phrase: Phrase) -> str:
    text = drop(r"^to (?=\w{3,}ing\b)", phrase.text)
    if has("recommend|advise|suggest|^consider|^correlate", text):
        return text
    if has("^to ", text):
        return f"It is recommended {text}"
    return f"Recommend {text}"
