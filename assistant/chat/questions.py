"""Tell a question from a request, since a question never edits the report."""

import re

from assistant.reports.labeler import mentions
from assistant.reports.vocabulary import family

ASKING = re.compile(
    r"\W*(is|are|was|were|does|did|do you|has|any|which|where(?! (you|i said|it says))|why|how"
    r"|(could|can|may|might) (it|this|that|there) be(?! \w+ed\b)|what(.?s| is| are| does)"
    r"|(do|am|have) i|when (is|was|should|to))\b",
    re.I,
)
REQUESTING = re.compile(
    r"\b((can|could|would|will|shall) (you|u|we)|chance you|please|pls|mind|why don.?t"
    r"|(can|could) the \w+( \w+)? (read|say))\b",
    re.I,
)
# "Could it be removed?" may be about a tube or a mass, unless it says from the report.
PASSIVE_REQUEST = re.compile(
    r"\W*(can|could|may) (?!.*\b(what|why|how|when|if|whether|or)\b).+ be ("
    r"(deleted|omitted|left out|mentioned|reworded|rephrased|(up|down)graded to)\b"
    r"|(added|removed|taken|dropped|moved|put|included)( out)?"
    r" (from|to|in|into|of) the (report|impression|findings|conclusion)\W*$"
    r"|(?P<physical>removed|taken out|dropped|added|changed( to .+)?)\W*$)",
    re.I,
)
TREATABLE = re.compile(
    r"\b(it|this|that|they|tubes?|lines?|catheters?|drains?|wires?|leads?|ports?|stents?|clips?"
    r"|mass(es)?|nodules?|tumou?rs?|lesions?|cysts?|fluid|bod(y|ies)|bullets?|lungs?|lobes?"
    r"|effusions?|\w+thorax|air)\b",
    re.I,
)
TAG_QUESTION = re.compile(
    r"\b(is|was|does|are)(n.?t)? (it|they)$"
    r"|(,|\bthere(.?s| is| are| was)\b.+) (is|was|are)(n.?t)? there$",
    re.I,
)


def is_question(message: str) -> bool:
    """Whether a turn only asks. "Could you remove it?" does more."""
    asks = message.endswith("?") or (
        ASKING.match(message) and not re.search(r"[?,;.] *\w", message)
    )
    requests = REQUESTING.search(message) or _requests_passively(message)
    return bool(asks or TAG_QUESTION.search(message)) and not requests


def _requests_passively(message: str) -> bool:
    request = PASSIVE_REQUEST.match(message)
    if not request or not request["physical"]:
        return bool(request)
    subject, verb = message[: request.start("physical")], request["physical"].lower()
    found = {family(mention.finding) for mention in mentions(subject)}
    treats = verb in ("removed", "taken out") and TREATABLE.search(subject)
    return bool(found) and "support_devices" not in found and not treats
