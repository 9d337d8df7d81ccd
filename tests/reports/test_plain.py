import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.errors import InputError
from assistant.reports.plain import faithful, prepare, simplify
from assistant.reports.rewording import glossed, reword

ORIGINAL = "Possible 8 mm left pneumothorax without right pleural effusion."
GOOD = (
    "There is a possible 8 mm air pocket around the left lung"
    " without a fluid buildup around the right lung."
)


def perfect(sentences):
    return [reword(sentence) for sentence in sentences]


def broken(sentences):
    return ["All is well."] * len(sentences)


def test_a_faithful_rewrite_may_leave_a_term_as_it_is():
    assert faithful(ORIGINAL, GOOD)
    assert faithful(ORIGINAL, "Possible 8 mm left pneumothorax" + GOOD[GOOD.index(" without") :])


@pytest.mark.parametrize(
    "rewritten",
    [
        "",
        GOOD.replace("possible ", ""),
        GOOD.replace("8", "3"),
        GOOD.replace("mm", "cm"),
        GOOD.replace("without", "with"),
        GOOD.replace("left", "LEFT").replace("right", "left").replace("LEFT", "right"),
        GOOD.replace("air pocket", "fluid buildup"),
        GOOD.replace("possible", "possible harmless"),
        GOOD.replace("There is a", "There is no"),
        GOOD.replace("a possible", "the the possible"),
        GOOD.split(" without")[0],
        GOOD + " See a doctor.",
    ],
)
def test_any_change_of_meaning_fails(rewritten):
    assert not faithful(ORIGINAL, rewritten)


def test_a_negation_must_keep_its_scope():
    assert not faithful("No edema, nodule or mass.", "No extra fluid. Round spot or lump.")


def test_prepare_writes_out_and_splits():
    assert prepare("SMALL L PTX, NO CHANGE ON CT") == ["Small left pneumothorax, no change on CT."]
    assert prepare("There is a new retrocardiac opacity, which may represent PNA.") == [
        "There is a new retrocardiac opacity.",
        "This may represent pneumonia.",
    ]


@pytest.mark.parametrize(
    ("written", "prepared"),
    [
        ("Neg for ptx", "No evidence of pneumothorax."),
        ("Hazy R base, ? PNA", "Hazy right lung base, possible pneumonia."),
        ("Interval removal of the NGT.", "There has been removal of the nasogastric tube."),
        ("Short interval follow-up.", "Short interval follow-up."),
        ("Withdraw the tube 2 cm.", "The report says to withdraw the tube 2 cm."),
        ("RECOMMEND CT.", "The report advises CT."),
        ("2 L drained.", "2 L drained."),
    ],
)
def test_idioms_are_written_out(written, prepared):
    assert prepare(written) == [prepared]


def test_a_cause_stays_with_its_side():
    sentence = "There is a new right lower lobe opacity, which may represent pneumonia."
    assert prepare(sentence) == [sentence]


def test_a_denial_is_never_split():
    sentence = "There is no opacity in either lung which could represent pneumonia."
    assert prepare(sentence) == [sentence]


def test_sections_get_plain_headings_and_the_decoder_one_call():
    calls = []
    report = "INDICATION: Pneumonia.\nFINDINGS: Mild cardiomegaly.\nIMPRESSION: Mild cardiomegaly."
    result = simplify(report, lambda sentences: calls.append(sentences) or perfect(sentences))
    assert calls == [["Mild cardiomegaly."]]
    assert (result.sentences, result.fallbacks) == (2, 0)
    assert result.text == (
        "Why the test was done:\nPneumonia (infection in the lung).\n\n"
        "What the test shows:\nThere is mild heart enlargement.\n\n"
        "Main points:\nThere is mild heart enlargement."
    )


@pytest.mark.parametrize("decoder", [broken, list])
def test_a_fallback_explains_each_term_once(decoder):
    result = simplify("No pneumothorax. Mild bronchitis, no left pneumothorax.", decoder)
    assert result.fallbacks == 2
    assert result.text == (
        "No pneumothorax (air pocket around the lung). Mild bronchitis, no left pneumothorax.\n\n"
        "What the words mean:\n"
        "Bronchitis: This means that the large airways of the lungs are inflamed."
    )


def test_a_sentence_with_an_unknown_term_falls_back():
    result = simplify("Cardiomegaly and lymphangioleiomyomatosis.", perfect)
    assert result.text == "Cardiomegaly (heart enlargement) and lymphangioleiomyomatosis."
    assert result.fallbacks == 1


def test_a_name_keeps_its_label():
    assert "Patient: DOE, J" in simplify("Patient: DOE, J\nFindings: No edema.", perfect).text


def test_an_empty_report_is_bad_input():
    with pytest.raises(InputError):
        simplify(" \n", perfect)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=80))
def test_any_text_keeps_the_finding(noise):
    assert "17 mm" in simplify(f"Findings: 17 mm nodule. {noise}", perfect).text


def test_the_decoder_is_shown_each_terms_everyday_words():
    assert glossed("Cardiomegaly, 5 mm nodule.") == (
        "Cardiomegaly [heart enlargement], 5 mm nodule [round spot]."
    )
    assert glossed("The heart is normal.") == "The heart is normal."


@pytest.mark.parametrize("clause", ["the tip of which is in", "the side holes of which are in"])
def test_a_sentence_is_not_cut_after_a_preposition(clause):
    sentence = f"An enteric tube is again noted coursing below the diaphragm {clause} the stomach."
    assert prepare(sentence) == [sentence]


def test_a_rewrite_that_names_the_place_twice_is_not_used():
    original = "There is hyperinflation of the lungs."
    assert not faithful(original, "There is extra air in the lungs of the lungs.")
