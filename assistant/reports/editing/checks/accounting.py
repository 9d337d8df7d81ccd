"""Account for an edit word by word, and refuse it if a word or a thing is left over."""

from collections.abc import Collection
from functools import lru_cache
from itertools import combinations

from assistant.reports import glossary
from assistant.reports.editing.attributes import PATTERNS, read_phrase, spelt_out
from assistant.reports.editing.checks.edit import Edit
from assistant.reports.editing.grammar import is_plural
from assistant.reports.editing.instructions import findings_in, parts
from assistant.reports.editing.operations import Operation, RefusalError, misread, unwordable
from assistant.reports.editing.spelling import content_words, nearest, same_word
from assistant.reports.editing.targets import side
from assistant.reports.editing.words import drop, has, listed

_VALUE = "|".join(PATTERNS.values())


def check_accounted(edit: Edit) -> None:
    _check_said(edit)
    for operation in edit.operations:
        _check_polarity(operation, edit.instruction)
        _check_verbatim(operation, edit.instruction)
        _check_one_thing(operation, edit)


def _check_said(edit: Edit) -> None:
    """A clinical word must be in the diff, and so must any word beside a new statement."""
    stated = [each.term for each in edit.operations if each.verb in ("add", "deny", "recommend")]
    known = content_words(spelt_out(f"{edit.used} , {edit.shown}"))
    known += [word for passage in edit.changed for word in content_words(passage.sentence.heading)]
    known += ["history", "indication"] * any(e.section == "indication" for e in edit.operations)
    known += ["prior"] * has("compar|ago|since", edit.shown)
    for part in (each for each in parts(edit.instruction) if not each.is_reason):
        text = drop("@elsewhere|^.*@wanting", _without_findings(spelt_out(part.text)))
        words = content_words(drop(f"{_VALUE}|@aside|@refuting|@normal|@hedge|@comparing", text))
        left = [w for w in words if len(w) > 2 and not (_is_talk(w) or _among(w, known))]
        is_statement = not set(content_words(" ".join(stated))).isdisjoint(content_words(part.text))
        is_change = not set(content_words(edit.used)).isdisjoint(content_words(part.text))
        is_change |= has("^ ?@heading ", part.text) and not has("@comparing", part.text)
        if left := [w for w in left if is_statement or (is_change and _is_clinical(w))]:
            raise misread(f'I found no place for "{left[0]}"')


def _check_polarity(operation: Operation, instruction: str) -> None:
    """What says that a thing is absent must stand beside its name."""
    if operation.verb != "deny":
        return
    if has("^@organ_only$", operation.term):
        raise unwordable(f"no {operation.term}")
    clauses, words = [part.text for part in parts(instruction)], set(content_words(operation.term))
    homes = [n for n, clause in enumerate(clauses) if words & set(content_words(clause))]
    if homes and not any(_is_denied(clauses, home) for home in homes):
        raise misread(f'you did not say that "{operation.term}" is absent')


def _is_denied(clauses: list[str], home: int) -> bool:
    """In its own clause, in a list that it is part of, or in a remark about nothing else."""
    if has("@refuting", clauses[home]):
        return True
    rest = drop("@modifier|@filler|both|or|so", _without_findings(clauses[home]))
    if not rest and not has("just|only", clauses[home]):
        return any(has("@refuting", clause) for clause in clauses)
    remarks = (each for each in clauses[home + 1 :] if has("@refuting", each))
    return any(all(map(_is_talk, content_words(drop("@refuting", each)))) for each in remarks)


def _check_verbatim(operation: Operation, instruction: str) -> None:
    """A new statement must be the user's own run of words, or a finding with its attributes."""
    if operation.verb != "add":
        return
    core = read_phrase(operation.term).core
    own, said = (
        " ".join(content_words(drop(f"{_VALUE}|@hedge|be|status post", spelt_out(text))))
        for text in (operation.term, instruction)
    )
    is_known = not content_words(drop("@adjective|@state|@anatomy|bones?", _without_findings(core)))
    if own not in said and not is_known:
        raise unwordable(operation.term)


def _check_one_thing(operation: Operation, edit: Edit) -> None:
    """What is said of one thing may not change two, nor one lead take its fellows along."""
    thing = read_phrase(operation.term)
    went = [passage for passage in edit.gone if not (passage.denied or passage.advises)]
    is_lead = operation.verb != "add" and has(r"\blead$", thing.text)
    if is_lead and any(has("leads", passage.alone) for passage in went):
        raise RefusalError("The report has several leads in one sentence. Edit it yourself.")
    groups = [
        p for p in went if not p.concludes and has("^(?:there are )?(?!one)@numeral", p.alone)
    ]
    groups = [passage for passage in groups if not set(thing.words).isdisjoint(passage.words)]
    if operation.verb in ("deny", "remove") and groups and not is_plural(thing.text):
        raise RefusalError(f'"{groups[0].alone}" is about several. Edit that sentence yourself.')
    changing = [each for each in edit.operations if each.verb in ("set", "replace")]
    if (
        changing != [operation]
        or not thing.words
        or is_plural(thing.text)
        or thing.text == "impression"
    ):
        return
    if operation.verb == "replace" and not thing.findings:
        went += [passage for passage in edit.gone if passage.denied]
    if len(edit.operations) > 1:
        went = [passage for passage in went if passage.findings & thing.findings]
    for first, second in combinations(went, 2):
        apart = first.concludes == second.concludes and first.sentence != second.sentence
        follows = has("^@pronoun|^@empty_subject", second.sentence.text)
        if (apart and not follows) or {side(first), side(second)} == {"left", "right"}:
            raise misread(f'that would change both "{first.alone}" and "{second.alone}"')


def check_plain(operation: Operation) -> None:
    """A reading that the decoder did not prefer is trusted only in words that we know."""
    written = read_phrase(operation.term if operation.verb == "add" else operation.value)
    known = "@adjective|@state|@normal|@refuting|@landmark|@site|@anatomy|@advice|@test|other side"
    is_known = written.findings or not content_words(drop(known, written.core))
    is_bare = operation.verb == "add" and not (written.findings or has("@advice", written.text))
    if is_bare or not is_known:
        raise unwordable(written.text)


def _without_findings(text: str) -> str:
    for name in findings_in(text).values():
        text = text.replace(name, " ")
    return text


def _among(word: str, known: Collection[str]) -> bool:
    return any(same_word(word, other) for other in known)


def _is_clinical(word: str) -> bool:
    return has("@heading", word) or any(not each.everyday for each in glossary.terms_in(word))


@lru_cache(maxsize=4096)
def _is_talk(word: str) -> bool:
    talk = listed("talk", "words")
    return word in talk or bool(nearest(word, talk))
