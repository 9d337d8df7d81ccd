import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.reports import glossary
from assistant.reports.rewording import reword

CASES = {
    "Small left pleural effusion.": "There is a small fluid buildup around the left lung.",
    "Bilateral pleural effusions.": "There are fluid buildups around both lungs.",
    "Right apical pneumothorax.": "There is an air pocket around the top of the right lung.",
    "No acute osseous abnormality.": "There is no recent bone problem.",
    "Left basilar atelectasis or pneumonia.": (
        "There is partial collapse or infection at the base of the left lung."
    ),
    "Consolidation in the right upper lobe.": (
        "There is a dense area in the upper part of the right lung."
    ),
    "There is evidence of cardiomegaly.": "There is a sign of heart enlargement.",
    "Pneumonia?": "Infection in the lung?",
    "Pneumonia not excluded.": "Infection in the lung is not ruled out.",
    "Fracture of a sternotomy wire.": "There is a break of a breastbone wire.",
    "Hazy left opacity.": "There is a hazy area on the left side.",
    "Right paratracheal mass.": "There is a lump beside the windpipe on the right side.",
    "Nodule, left lower lobe.": "There is a round spot in the lower part of the left lung.",
    "Both hila are enlarged.": "The roots of both lungs are enlarged.",
    "The opacities are bibasilar.": "The hazy areas are at the bases of both lungs.",
    "Heart size normal, lungs clear.": "The heart size is normal, the lungs are clear.",
    "Endotracheal tube tip at T2.": "The breathing tube tip is at T2.",
    "Small to moderate effusion.": "There is a small to moderate fluid buildup.",
    "A large pneumoperitoneum persists.": "A large amount of free air in the belly persists.",
    "No pleural effusion or pneumothorax.": (
        "There is no fluid buildup or air pocket around the lung."
    ),
    "Left pleural effusion and atelectasis.": (
        "There is a fluid buildup around the left lung and partial collapse in the left lung."
    ),
    "Numerous nodules abut the pleura.": "Many round spots touch the lung lining.",
    "Oesophageal dilatation.": "There is food pipe widening.",
    # No verb is guessed for advice, or beside a word that may be one.
    "Thoracentesis.": "Needle drainage of the chest.",
    "Effusion bedims the base.": "Fluid buildup bedims the base.",
}


@pytest.mark.parametrize(("sentence", "plain"), CASES.items())
def test_reword(sentence, plain):
    assert reword(sentence) == plain


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("Small left and large right pleural effusions.", "left and large right"),
        ("Small left, smallish right pleural effusions.", "left, smallish right"),
        ("Left > right pleural effusions.", "eft > right"),
        ("Left basilar and right apical opacities.", "basilar and right apical"),
        ("Predominantly basilar opacities.", "mostly basilar"),
        ("No pleural or pericardial effusion.", "pleural or pericardial effusion"),
    ],
)
def test_modifiers_that_share_a_noun_stay_together(sentence, kept):
    assert kept in reword(sentence)


@pytest.mark.parametrize(
    "ending",
    [": none", " - no", " (resolved)", ", not seen", " no longer seen", " on the left resolved"],
)
def test_a_finding_that_is_taken_back_is_not_said_to_be_there(ending):
    assert not reword(f"Pneumothorax{ending}.").startswith("There is")


def test_a_substitute_is_not_replaced_again():
    for entry in glossary.entries():
        for token in glossary.tokens(entry.substitute()):
            assert token.substitute in ("", token.text), entry.term


WORDS = [entry.term for entry in glossary.entries()] + ["no", "and", "or", ",", "left", "7"] * 60


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=8))
def test_no_number_is_lost_or_negation_invented(words):
    sentence = " ".join(words) + "."
    plain = reword(sentence).lower().rstrip(".").split()
    assert plain.count("7") == words.count("7")
    assert ("no" in plain) == ("no" in words)
