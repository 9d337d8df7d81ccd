"""What a report can no longer say once a finding is in it."""

from assistant.reports.editing.attributes import Phrase
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.targets import at, covers, has_words, is_device, other_part, side
from assistant.reports.editing.words import drop, has, listed, table
from assistant.reports.vocabulary import display_name, family

_TELLING = ("side", "age", "displacement", "calcium")


def overruled(pool: list[Passage], phrase: Phrase) -> list[Passage]:
    """The denials of a finding, and the statements that its organ or the study is normal."""
    denials = at([p for p in pool if p.denied and not p.advises], phrase, _TELLING)
    if not side(phrase):  # "no left effusion" can stand beside an effusion
        implied = "left" if has("lingula", phrase.text) else ""
        denials = [passage for passage in denials if side(passage) in ("", "bilateral", implied)]
    return [p for p in denials if _denies(p, phrase) or _calls_normal(p, phrase)]


def organs_named(text: str) -> list[str]:
    return [
        name for name, organ in table("organs").items() if has(rf"\b(?:{organ['names']})\b", text)
    ]


def organs_holding(text: str, findings: set[str]) -> list[str]:
    if is_device(findings):
        return ["devices"]
    names = _names(findings)
    organs = table("organs").items()
    by_finding = [name for name, organ in organs if has(organ["holds"], names)]
    by_site = [name for name, organ in organs if has(organ["holds"], text)]
    return ["bones"] if "bones" in by_site else by_finding or by_site


def _names(findings: set[str]) -> str:
    return " ".join(map(display_name, sorted(findings)))


def _calls_study_normal(passage: Passage) -> bool:
    """As "No acute cardiopulmonary process" does, and "No acute bony abnormality" does not."""
    text = passage.alone
    if (
        not has("@normal", text)
        or text == "clear"
        or (passage.sentence.heading and len(text.split()) == 1)
        or organs_named(f"{passage.sentence.heading} {text}")
    ):
        return False
    return not drop("@normal|@beside_normal|@whole_study|@filler", text)


def _denies(passage: Passage, phrase: Phrase) -> bool:
    if other_part(passage.alone, phrase.text) or has("@otherwise", passage.alone):
        return False
    about_bones = organs_named(passage.sentence.heading) == ["bones"]
    if about_bones and organs_holding(phrase.text, phrase.findings) == ["lungs"]:
        return False
    if not phrase.findings or not passage.findings:
        return has("@negation", passage.alone) and has_words(passage, phrase.words)
    return any(
        covers(denied, finding) or denied in listed("overrules", finding)
        for denied in passage.findings
        for finding in phrase.findings
    )


def _calls_normal(passage: Passage, phrase: Phrase) -> bool:
    text = passage.alone
    if names_finding(text) or has("@otherwise", text):
        return False
    incidental = has("@incidental", phrase.text) or is_device(phrase.findings)
    if incidental and has(r"acute|active|intact", text):
        return False
    if has("acute|active", text) and not has("@acute", f"{phrase.text} {_names(phrase.findings)}"):
        return False
    if _calls_study_normal(passage):
        return True
    families = set(map(family, phrase.findings))
    if any(mention.blanket and mention.finding in families for mention in passage.mentions):
        return True
    organs = organs_named(text) or organs_named(passage.sentence.heading) * (len(passage.words) < 3)
    is_normal = has("@normal|^none$", text)
    return is_normal and not set(organs).isdisjoint(organs_holding(phrase.text, phrase.findings))
