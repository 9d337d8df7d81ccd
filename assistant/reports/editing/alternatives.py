"""Change what a finding is taken to be: "opacity, atelectasis versus pneumonia"."""

from assistant.reports.editing.attributes import Phrase
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.placement import take_out
from assistant.reports.editing.revision import revise, reword
from assistant.reports.editing.targets import Request, related
from assistant.reports.editing.words import drop, has


def is_guess(found: list[Passage], new: Phrase) -> bool:
    """Whether it says what a finding may be. The finding itself stays as certain as it was."""
    is_new = not any(passage.findings & new.findings for passage in found)
    return is_new and has("^(?:@hedge_adverb|@hedge_lead|or )", new.text)


def offer(request: Request, found: list[Passage], guess: Phrase) -> None:
    """Put a guess after a finding, in the place of an earlier guess unless it comes with "or"."""
    request.touched |= guess.findings
    sentences = {passage.sentence for passage in found}
    around = related(found, request.passages)
    earlier = [p for p in around if p.clause.explains and p.sentence in sentences]
    if guess.text.startswith("or "):
        lasts = {passage.sentence: passage for passage in earlier or found}
        reword(request, list(lasts.values()), lambda passage: f"{passage.text} {guess.text}")
        return
    texts = {passage.alone for passage in found}
    take_out(request, earlier)
    found = [passage for passage in request.stated if passage.alone in texts]
    reword(request, found, lambda p: f"{drop(', @hedge_adverb [^,]*$', p.text)}, {guess.text}")


def favour(request: Request, found: list[Passage], thing: Phrase) -> None:
    """Keep one of the alternatives. What stood alone becomes probable."""
    if others := beside(request, found):
        take_out(request, others)
    else:
        revise(request, found, thing, {"doubt": "probable"})


def beside(request: Request, found: list[Passage]) -> list[Passage]:
    """The other alternatives that are offered with these."""
    choices = {(p.sentence, p.clause) for p in found if p.clause.offers_choice}
    return [p for p in request.passages if (p.sentence, p.clause) in choices and p not in found]
