"""Changes in a speaker's words end up in a report's, and contradict nothing that stays."""

import pytest

from assistant.reports.editing import correct, diff

SECTIONED = "Findings: {}\nImpression: {}".format
NODULES = "A 7 mm right upper lobe nodule. A 4 mm left lower lobe nodule."
COUNTED = SECTIONED(NODULES, "Two nodules, the largest 7 mm.")
CHOICE = "Left basal opacity, atelectasis versus pneumonia."
GRADED = "Bilateral effusions, moderate on the right and small on the left."
TWO_TUBES = "Two right chest tubes are in place, one apical and one basal."
PACEMAKER = "Left chest wall pacemaker with leads in the right atrium."


def edited(report, operations, instruction=None):
    correction = correct(report, operations, instruction or operations)
    assert not correction.refusal
    return correction.report


@pytest.mark.parametrize(
    ("report", "operations", "expected"),
    [
        ("Edema has worsened.", "set edema = better", "Edema has improved."),
        ("Edema persists.", "set edema = improving", "Edema is improving."),
        ("Edema is not significantly changed.", "set edema = better", "Edema is improved."),
        ("Calcified mediastinal nodes.", "set nodes = hilar", "Calcified hilar nodes."),
        ("High ET tube; advance 2 cm.", "recommend to advance by 3", "High ET tube; advance 3 cm."),
        ("Lungs: Clear.\nOther: Normal.", "add nodule", "Lungs: Nodule.\nOther: Normal."),
        (SECTIONED("Clear lungs.", "Normal."), "add nodule", SECTIONED("Nodule.", "Nodule.")),
        ("Edema, slightly improved.", "set edema = no better", "Edema, unchanged."),
        (
            "Worsening edema.",
            "set edema = better than on Monday",
            "Improved edema, compared with Monday.",
        ),
        ("Small hernia.", "set hernia = pretty big", "Large hernia."),
        ("A 5 mm nodule.", "set nodule = .8 cm", "A 0.8 cm nodule."),
        ("A 2 cm mass.", "set mass = three and a half centimeters", "A 3.5 cm mass."),
        ("Advise contrast-enhanced CT.", "set CT = noncon", "Advise noncontrast CT."),
        ("Small effusion.", "set effusion = moderate in volume", "Moderate effusion."),
        ("Mild edema.", "set edema = between mild and moderate", "Mild to moderate edema."),
        ("Old rib fracture.", "set fracture = recent", "Recent rib fracture."),
        ("Possible mass; CT is advised.", "set mass = real", "Mass; CT is advised."),
        ("A 3 cm mass.", "set mass = twenty eight millimetres", "A 28 mm mass."),
        ("Scarring at the left base.", "set scarring = at both bases", "Scarring at both bases."),
        (
            "ETT ends 2 cm above the carina.",
            "set ETT = 4 above carina",
            "ETT ends 4 cm above the carina.",
        ),
        ("The trachea is deviated.", "set trachea = central", "The trachea is midline."),
        ("Edema.", "add PICC comma tip in the SVC", "Edema. PICC, tip in the SVC."),
        ("Pneumoperitoneum.", "add large volume pneumoperitoneum", "Large pneumoperitoneum."),
        (
            "Small effusion.",
            "set effusion = large with mediastinal shift",
            "Large effusion. Mediastinal shift.",
        ),
        ("Left opacity.", "add opacity with cavitation", "Left opacity, with cavitation."),
        ("Kerley B lines.", "add alveolar edema", "Kerley B lines. Alveolar edema."),
        (
            "The heart is enlarged. Cardiac failure.",
            "set heart = markedly enlarged",
            "The heart is markedly enlarged. Cardiac failure.",
        ),
        (
            "Left subclavian catheter. Right pigtail catheter.",
            "set catheter = right subclavian",
            "Right subclavian catheter. Right pigtail catheter.",
        ),
    ],
)
def test_a_description_takes_the_place_of_the_old_one(report, operations, expected):
    assert edited(report, operations) == expected


@pytest.mark.parametrize(
    ("report", "operations", "expected"),
    [
        (CHOICE, "set pneumonia = favored", "Left basal opacity, possibly pneumonia."),
        (CHOICE, "replace opacity = hernia", "Left basal opacity, possibly hernia."),
        ("Left atelectasis.", "set atelectasis = or scar", "Left atelectasis or scar."),
        ("Opacity, likely scar.", "set opacity = new, likely edema", "New opacity, likely edema."),
        ("Opacity, likely edema.", "replace edema = likely scar", "Opacity, likely scar."),
    ],
)
def test_what_a_finding_is_taken_to_be(report, operations, expected):
    assert edited(report, operations) == expected


@pytest.mark.parametrize(
    ("report", "operations", "expected"),
    [
        ("Left mass. Right scar.", "set scar = same side as mass", "Left mass. Left scar."),
        ("Left mass.", "add scar on the same side", "Left mass. Scar on the left."),
        (NODULES, "deny 4 mm one", "A 7 mm right upper lobe nodule."),
        (NODULES, "deny smaller nodule", "A 7 mm right upper lobe nodule."),
        (NODULES, "set second nodule = 5 mm", NODULES.replace("4", "5")),
        (
            "A left cavity containing a density.",
            "remove density in the cavity",
            "A left cavity.",
        ),
        ("Impression:\n1. Mass.\n2. Edema.", "remove point 2", "Impression:\n1. Mass."),
    ],
)
def test_words_that_point_into_the_report(report, operations, expected):
    assert edited(report, operations) == expected


def test_a_count_in_the_impression_follows_only_the_finding_that_it_repeats():
    assert edited(COUNTED, "set right nodule = 9 mm") == COUNTED.replace("7", "9")
    assert edited(COUNTED, "set left nodule = 5 mm") == COUNTED.replace("4", "5")
    assert edited(COUNTED, "set left nodule = calcified").endswith("Two nodules, the largest 7 mm.")
    assert edited(COUNTED, "remove left nodule").endswith("n: A 7 mm right upper lobe nodule.")


@pytest.mark.parametrize(
    ("report", "instruction", "operations", "expected"),
    [
        ("Edema. No pneumonia.", "we can't say no pneumonia", "deny pneumonia", "Edema."),
        (
            "Mass, concerning for malignancy.",
            "don't say concerning for malignancy",
            "set malignancy = definite",
            "Mass.",
        ),
        ("Pneumonia.", "I'd say ARDS over pneumonia", "add ARDS over pneumonia", "ARDS."),
        (
            "Left pneumothorax.",
            "it's a hydropneumothorax",
            "add hydropneumothorax",
            "Left hydropneumothorax.",
        ),
        (
            PACEMAKER,
            "it's an ICD, on the right",
            "set ICD = right",
            PACEMAKER.replace("Left", "Right").replace("pacemaker", "ICD"),
        ),
        ("PICC tip in the SVC.", "PICC went into the IJ", "set PICC = IJ", "PICC tip in the IJ."),
        (
            "Old fracture.",
            "fracture is acute and displaced",
            "set fracture = acute ; set displaced = displaced",
            "Acute displaced fracture.",
        ),
        (
            "Indication: Cough.\nFindings: Edema.",
            "indication should be fever",
            "replace recommendation = fever",
            "Indication: Fever.\nFindings: Edema.",
        ),
        ("Edema.", "plaques bilaterally", "set plaques = bilateral", "Edema. Bilateral plaques."),
        ("Mass.", "mass ?abscess", "set mass = possibly abscess", "Mass, possibly abscess."),
        ("Nodule.", "nodule turned out to be a nipple shadow", "deny nodule", "No nodule."),
        ("Mass. CT angiography is advised.", "no CTA", "deny CTA", "Mass."),
        ("Mass. Suggest CT.", "HRCT rather than CT", "replace CT = HRCT", "Mass. Suggest HRCT."),
        (
            "Effusion. Consider thoracentesis.",
            "guided thoracentesis",
            "recommend guided thoracentesis",
            "Effusion. Recommend guided thoracentesis.",
        ),
        (
            "Edema. Correlate clinically.",
            "follow-up in 6 weeks",
            "set follow-up = 6 weeks",
            "Edema. Correlate clinically. Recommend follow-up in 6 weeks.",
        ),
    ],
)
def test_the_instruction_settles_the_reading(report, instruction, operations, expected):
    assert edited(report, operations, instruction) == expected


@pytest.mark.parametrize(
    ("instruction", "operations"),
    [
        ("patient has had a CABG", "deny CABG"),
        ("cardiac silhouette is normal", "set study = normal"),
        ("can't comment on the heart, remove", "set heart = normal"),
        ("can't comment on heart size, remove", "add heart size"),
        ("CT should include the abdomen", "add abdomen"),
        ("CT without contrast", "deny contrast"),
        ("CT without contrast", "remove CT without contrast"),
        ("edema severe; rec echo", "set edema = severe"),
        ("swap the CT for an MRI", "recommend MRI"),
        ("suggest repeat with markers", "recommend repeat"),
        ("CT rather than in 6 months", "replace 6 months = CT"),
        ("call the edema scar", "replace edema = call the edema scar"),
        ("left angle, small effusion", "set left angle = small effusion"),
        ("nodule is a nipple shadow, no CT", "remove CT recommendation ; add nipple shadow"),
        ("trace effusions, no ptx", "deny ptx"),
        ("edema is definite", "setedema = definite"),
    ],
)
def test_a_misreading_asks_for_another(instruction, operations):
    report = "Cardiomegaly. Mild edema. No pneumothorax. Left nodule; CT is advised in 6 months."
    asked = []
    correction = correct(
        report, operations, instruction, second_thoughts=lambda: asked.append(True) or []
    )
    assert asked
    assert correction.report == report


def test_the_diff_names_the_sections_of_a_sentence_that_is_in_both():
    before = SECTIONED("Edema. No effusion.", "Edema.")
    after = SECTIONED("Edema. Effusion.", "Edema. Effusion.")
    assert diff(before, after).splitlines() == [
        "- No effusion.",
        "+ Effusion. (Findings)",
        "+ Effusion. (Impression)",
    ]


def test_a_further_alternative_keeps_the_others():
    report = edited(CHOICE, "replace opacity = aspiration", "opacity could also be aspiration")
    assert report == CHOICE.replace(".", " or aspiration.")


@pytest.mark.parametrize(
    ("operations", "impression"),
    [
        ("deny left effusion", "Moderate right effusion."),
        ("deny small effusion", "Moderate right effusion."),
        ("remove right effusion", "Small left effusion."),
        ("set left effusion = loculated", GRADED),
    ],
)
def test_one_side_of_a_graded_pair(operations, impression):
    report = SECTIONED("Moderate right effusion. Small left effusion.", GRADED)
    assert edited(report, operations).endswith(f"Impression: {impression}")


@pytest.mark.parametrize(
    ("report", "operations", "expected"),
    [
        ("Hilar and mediastinal adenopathy.", "remove mediastinal adenopathy", "Hilar adenopathy."),
        (
            "Left hilar and mediastinal adenopathy.",
            "set adenopathy = right hilar",
            "Right hilar and mediastinal adenopathy.",
        ),
        ("ET tube in place.", "add patient has been extubated", "No endotracheal tube."),
        ("Left ICD.", "set ICD lead = fractured", "Left ICD. The ICD lead is fractured."),
        (
            "Edema.",
            "recommend diuresis ; set repeat film = 2 days",
            "Edema. Recommend diuresis. Recommend repeat film in 2 days.",
        ),
        (
            "Left mass. Arthritis of the right shoulder.",
            "set = both shoulders",
            "Left mass. Arthritis of both shoulders.",
        ),
        ("Right port ends in the SVC.", "set port = left, in the RA", "Left port ends in the RA."),
        ("Two chest tubes.", "replace chest tubes = three", "Three chest tubes."),
        ("Left mass.", "set mass = abuts the pleura", "Left mass, which abuts the pleura."),
        ("Edema.", "recommend to pulling the line", "Edema. Recommend pulling the line."),
        (
            SECTIONED("UVC tip at T8.", "Lines as above."),
            "set UVC = in the IVC",
            SECTIONED("UVC tip in the IVC.", "Lines as above."),
        ),
    ],
)
def test_the_rest_of_the_sentence_stays_true(report, operations, expected):
    assert edited(report, operations) == expected


def test_a_new_count_replaces_the_old():
    report = edited("Two drains.", "add three drains", "there are three drains")
    assert report == "Three drains."


def test_vice_versa_swaps_both_sides():
    report = edited("Right effusion. Clear left lung.", "set = left", "right is left, vice versa")
    assert report == "Left effusion. Clear right lung."


def test_a_noun_that_was_said_once_is_kept():
    report = edited("Aortic valve.", "replace aortic valve = mitral", "mitral not aortic valve")
    assert report == "Mitral valve."


@pytest.mark.parametrize(
    ("report", "instruction", "operations"),
    [
        ("A 5 mm nodule.", "nodule is .8 cm", "set nodule = 8 cm"),
        (CHOICE, "opacity could also be edema", "set opacity = or other or edema"),
        (GRADED, "left angle is sharp, no effusion on that side", "deny effusion on that side"),
        ("Left effusion.", "effusion is on both sides", "set effusion = other side"),
        ("A cavity.", "mention malignancy as a less likely cause", "set malignancy = definite"),
        (
            "Consolidation with air bronchograms, obscuring the heart border.",
            "no air bronchograms",
            "deny air bronchograms",
        ),
        (TWO_TUBES, "only one chest tube", "set chest tube = one"),
        (TWO_TUBES, "the apical tube is out", "deny apical tube"),
        ("Coarse reticulation.", "reticulation is fine not coarse", "set reticulation = normal"),
        (
            "Coarse lung markings.",
            "lung markings fine not coarse",
            "replace coarse = lung markings",
        ),
        ("Posterior 6th rib fracture.", "it is the lateral 7th rib", "set rib = 7th"),
    ],
)
def test_half_a_change_is_refused(report, instruction, operations):
    assert correct(report, operations, instruction).refusal
