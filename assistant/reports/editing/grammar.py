"""Keep articles, verbs and capitals right while words change around them."""

import re

from assistant.reports.editing.words import has, regex, table

_VERBS = {"is": "are", "was": "were", "has": "have", "appears": "appear", "remains": "remain"}
_VERBS |= {"persists": "persist", "represents": "represent", "measures": "measure"}
_VOWEL_SOUND = r"(?:[aeio]|u(?!ni)|8|1[18](?!\d)|(?-i:NG|MRI|LV|SVC)\b)"


def is_plural(phrase: str) -> bool:
    head = regex(r" (?:@preposition|@verb|@seen|measuring|bilaterally)|,").split(phrase)[0]
    return has(r"(?:[^siu']s|\bhila|ae)$", head.strip())


def is_predicate(words: str) -> bool:
    """Whether they open with a verb of their own, as "deviates to the right" does."""
    return has(r"^(?:\w+ly )?\w+(?<![sui])s (?:@preposition|the )", words)


def agreeing(text: str, plural: bool) -> str:
    """The text with its first verb in that number."""
    forms = _VERBS if plural else {many: one for one, many in _VERBS.items()}
    verb = regex("@verb|represents?").search(text)
    if not verb or verb[0].lower() not in forms:
        return text
    return text[: verb.start()] + forms[verb[0].lower()] + text[verb.end() :]


def numbered(noun: str, plural: bool) -> str:
    """The noun in that number, if it is one that is counted."""
    forms = table("plurals") if plural else {many: one for one, many in table("plurals").items()}
    return str(forms.get(noun.lower(), noun))


def as_sentence(text: str, like: str = "A a.") -> str:
    """Tidy text that was cut or joined, with the capitals and the full stop of a model."""
    text = re.sub(r"\s+(?=[,;])", "", " ".join(text.split())).strip(" ,;:.")
    text = regex(r"\b([a-z]{3,}) \1\b").sub(r"\1", text)  # where new words overlap the old
    if not text:
        return ""
    text = regex(rf"(?<![\w-])(a)n? (?=({_VOWEL_SOUND})?)(?!cath)").sub(
        lambda match: match[1] + ("n " if match[2] else " "), text
    )
    stop = like[len(like.rstrip(".!")) :][:1]
    if like.isupper() and len(like) > 5:
        return text.upper() + stop
    first = text[0].lower() if like[0].islower() and not text[:2].isupper() else text[0].upper()
    return first + text[1:] + stop


def uncapitalised(text: str) -> str:
    return (
        text
        if text[1:2].isupper() or has(r"^[lr] |^@level|^@eponym", text)
        else text[:1].lower() + text[1:]
    )
