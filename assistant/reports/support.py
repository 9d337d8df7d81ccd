"""Whether a draft's sentence says only what is known: the one test for targets and for replies."""

import re
from collections.abc import Mapping

from assistant.reports.editing import without
from assistant.reports.editing.placement import NOTHING_FOUND
from assistant.reports.labeler import Mention, mentions
from assistant.reports.vocabulary import display_name, family

Claims = Mapping[str, str]
"""For each finding, what may be said of it: "present", "possible" or "absent"."""

CLAIM_OF = {"present": "present", "uncertain": "possible", "absent": "absent"}

# With NOTHING_FOUND, the impressions of a draft with no finding. "Normal" would deny too much.
NOTHING_SURE = "No finding is stated; some could not be excluded."

# A draft has no other words, so it can't slip in a comparison, a number or an unassessed organ.
DRAFT_WORDS = frozenset(
    """a abnormality airspace alveolar and appear appears are atelectasis be cardiac
    cardiomediastinum cardiomegaly clear congestion consolidation consolidations contour contours
    device devices disease edema effusion effusions emphysema enlarged enlargement evidence focal
    for fracture fractures free heart identified in infiltrate infiltrates is lesion lesions
    limits lung lungs mass may mediastinal mediastinum negative no nodule normal not noted of
    opacities opacity or pleural pneumonia pneumothorax possible present pulmonary scarring seen
    silhouette size support the there thickening unremarkable vascular vascularity vasculature
    widened widening within without""".split()
)


def supported_part(sentence: str, claims: Claims) -> str:
    """The sentence, less any findings that the claims don't back; "" if that can't be done."""
    if sentence in (NOTHING_FOUND, NOTHING_SURE):
        return "" if set(claims.values()) - {"absent"} else sentence
    if unbacked := {each.finding for each in mentions(sentence) if not _backed(each, claims)}:
        sentence = without(sentence, unbacked) or ""
    found = mentions(sentence)
    sound = (
        found
        and all(_backed(each, claims) for each in found)
        and set(re.findall(r"\w+", sentence.lower())) <= DRAFT_WORDS
    )
    return sentence if sound else ""


def spoken_of(sentence: str) -> set[str]:
    if sentence in (NOTHING_FOUND, NOTHING_SURE):
        return set()
    return {family(mention.finding) for mention in mentions(sentence)}


def statement(finding: str, claim: str) -> str:
    """The plainest sentence for one claim."""
    opening = {"present": "", "possible": "possible ", "absent": "no "}[claim]
    return f"{opening}{display_name(finding)}.".capitalize()


def _backed(mention: Mention, claims: Claims) -> bool:
    if claims.get(family(mention.finding)) != CLAIM_OF[mention.assertion]:
        return False
    # The head knows that there is a device, but not which, nor where, nor how large.
    detailed = mention.side or mention.place or mention.severity or mention.size
    return not detailed and (mention.assertion == "absent" or mention.finding in claims)
