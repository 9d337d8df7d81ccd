import json
import math
import re
from types import SimpleNamespace

import pytest

from assistant import corpora
from assistant.errors import InputError
from assistant.imaging import fingerprint, load_image
from eval import benchmarks
from eval.display.plots import plots
from eval.models.checkpoint import CheckpointModel
from eval.results import score_run
from eval.run import run
from eval.storage import read_run

pytestmark = pytest.mark.usefixtures("no_plots")


@pytest.fixture
def mimic(tmp_path, write, film):
    """Invented studies in MIMIC-CXR's layout. Every other one has an effusion."""
    metadata, splits, labels = [], [], []
    for number in range(14):
        ids = {"subject_id": f"100{number // 2:05}", "study_id": f"500{number:05}"}
        sick, image = number % 2 == 1, f"image{number}"
        folder = tmp_path / f"mimic/files/p10/p{ids['subject_id']}/s{ids['study_id']}"
        film(folder / f"{image}.jpg", number, sick)
        said = "There is a small left pleural effusion." if sick else "No pleural effusion."
        findings = "" if number == 12 else f" FINDINGS: {said}\n\n"
        text = (
            f"   FINAL REPORT\n INDICATION: Cough {number}.\n\n{findings} IMPRESSION: As above.\n"
        )
        folder.with_suffix(".txt").write_text(text)
        view = "LATERAL" if number == 13 else "AP" if number < 8 else "PA"
        split = "train" if number < 2 else "validate" if number < 4 else "test"
        metadata.append({"dicom_id": image, **ids, "ViewPosition": view})
        splits.append({"dicom_id": image, **ids, "split": split})
        labels.append({**ids, "Pleural Effusion": "1.0" if sick else ""})
    for name, rows in {"metadata": metadata, "split": splits, "chexpert": labels}.items():
        write(f"mimic/mimic-cxr-2.0.0-{name}.csv", rows)
    return tmp_path / "mimic"


def values(scores, *names):
    return [scores[name]["value"] for name in names]


def test_questions_with_controls_and_leaks(radassist, scripted, questions, tmp_path):
    result = radassist("eval", questions, "--out", tmp_path / "run", "--json")
    assert values(result, "closed_accuracy", "open_accuracy", "open_recall") == [1, 0, 0.5]
    assert "share_answered" not in result
    shuffled, blind = result["controls"]["shuffled"], result["controls"]["blind"]
    assert shuffled["closed_accuracy"]["value"] < 1
    assert values(blind, "closed_accuracy", "open_accuracy") == [0.5, 1]
    assert blind["closed_accuracy"]["lead"]["value"] == 0.5
    assert [(p["coverage"], p["accuracy"]["value"]) for p in result["coverage"]] == [
        (0.5, 1),
        (1, 0.5),
    ]
    assert result["by"]["organ"]["chest"]["closed_accuracy"] == result["closed_accuracy"]
    leaks = result["leaks"]
    assert (leaks["images"], leaks["images_in_training_split"]) == (8, 1)
    assert leaks["questions_in_training_split"] == 8
    assert (result["run"]["model"], result["run"]["guarded"]) == ("scripted 1", False)
    assert len(scripted.opened) == len(set(scripted.opened)) == 8
    assert json.loads((tmp_path / "run/scores.json").read_text()) == result


def test_a_run_scores_the_same_from_its_folder_or_its_predictions(
    radassist, scripted, questions, tmp_path
):
    result = radassist("eval", questions, "--guarded", "--out", tmp_path / "run", "--json")
    assert values(result, "share_answered", "answered_accuracy", "accuracy") == [0.5, 1, 0.5]
    assert radassist("score", tmp_path / "run", "--json") == result
    again = radassist("score", tmp_path / "run/predictions.jsonl", "--json")
    for name in ("closed_accuracy", "share_answered", "coverage"):
        assert again[name] == result[name]


def test_a_model_is_never_called_disjoint_from_images_it_saw(
    radassist, scripted, questions, tmp_path
):
    selection = benchmarks.Selection(image_disjoint=True)
    disjoint = benchmarks.load(str(questions), selection)
    assert {i.patient for i in disjoint.items}.isdisjoint(i.patient for i in disjoint.training)
    scripted.training_images = [fingerprint(load_image(disjoint.items[0].images[0]).pixels)]
    result = radassist("eval", questions, "--image-disjoint", "--out", tmp_path / "run", "--json")
    assert result["leaks"]["model_is_image_disjoint"] is False
    assert result["by"]["image_in_model_training"]["yes"]["accuracy"]["n"] >= 2


def test_an_interrupted_run_resumes(radassist, scripted, questions, tmp_path):
    command = ("eval", questions, "--json", "--batch-size", 2, "--out")
    whole, asked = radassist(*command, tmp_path / "whole"), len(scripted.asked)
    scripted.asked, scripted.fail_after = [], 6
    with pytest.raises(KeyboardInterrupt):
        radassist(*command, tmp_path / "cut")
    with pytest.raises(InputError, match="unfinished"):
        radassist("score", tmp_path / "cut")
    scripted.fail_after = None
    assert radassist(*command, tmp_path / "cut") == whole
    assert len(scripted.asked) == asked


def test_processes_share_the_items_and_agree_with_one(
    radassist, scripted, questions, tmp_path, monkeypatch
):
    command = ("eval", questions, "--batch-size", 2, "--out")
    radassist(*command, tmp_path / "one")
    scripted.opened = []
    monkeypatch.setenv("WORLD_SIZE", "2")
    monkeypatch.setenv("RANK", "0")

    def other_process(_seconds):
        assert len(scripted.opened) == 4
        monkeypatch.setenv("RANK", "1")
        benchmark = benchmarks.load(str(questions), benchmarks.Selection())
        model = CheckpointModel(scripted, guarded=False, batch_size=2)
        options = {"batch_size": 2, "controls": True}
        assert run(benchmark, benchmarks.Selection(), model, tmp_path / "two", **options) is None
        monkeypatch.setenv("RANK", "0")

    monkeypatch.setattr("eval.journal.time", SimpleNamespace(sleep=other_process))
    radassist(*command, tmp_path / "two")
    assert len(scripted.opened) == 8
    for name in ("scores.json", "predictions.jsonl"):
        assert (tmp_path / "two" / name).read_bytes() == (tmp_path / "one" / name).read_bytes()


def test_another_runs_folder_is_left_alone(radassist, scripted, questions, tmp_path):
    radassist("eval", questions, "--out", tmp_path / "run")
    scripted.identity = "scripted 2"
    with pytest.raises(InputError, match=r"another run \(it differs in model\)"):
        radassist("eval", questions, "--out", tmp_path / "run")


def test_the_sample_follows_the_seed(questions):
    def sample(seed):
        selection = benchmarks.Selection(limit=5, seed=seed)
        return [item.id for item in benchmarks.load(str(questions), selection).items]

    assert len(sample(1)) == 5
    assert sample(1) == sample(1) != sample(2)


def test_a_split_of_our_own_is_called_so(write, film, tmp_path):
    film(tmp_path / "1.png", 0)
    write(
        "Data_Entry_2017.csv", [{"Image Index": "1.png", "Finding Labels": "Mass", "Patient ID": 1}]
    )
    (record,) = corpora.read("nih-cxr14", tmp_path)
    selection = benchmarks.Selection(data=tmp_path, split=record.split)
    assert "no test_list.txt" in benchmarks.load("nih-cxr14", selection).notes[0]
    (tmp_path / "test_list.txt").write_text("2.png")
    assert not benchmarks.load("nih-cxr14", selection).notes


def test_controls_say_what_they_lack(radassist, scripted, write, film, tmp_path):
    film(tmp_path / "a.png", 0)
    file = write("own.jsonl", [{"image": "a.png", "question": "Is it?", "answer": "no"}])
    result = radassist("eval", file, "--out", tmp_path / "run", "--json")
    assert result["controls"] == {}
    assert result["leaks"]["images_in_training_split"] is None
    assert "no training split" in " ".join(result["notes"])


def test_mimic_scores_reports_and_findings(radassist, scripted, mimic, tmp_path, caplog):
    command = ("eval", "mimic-cxr", "--data", mimic, "--no-meteor", "--json")
    result = radassist(*command, "--out", tmp_path / "run")
    assert "1 studies with no frontal view" in caplog.text
    assert "Left out: 1 of 9 studies" in result["notes"][0]
    assert values(result, "labeler_micro_f1_14", "mean_auroc", "unique_reports") == [1, 1, 2 / 8]
    assert result["perplexity"]["value"] == pytest.approx(math.e)
    assert result["controls"]["shuffled"]["perplexity"]["value"] > math.e
    assert values(result["controls"]["blind"], "mean_auroc", "unique_reports") == [0.5, 1 / 8]
    assert list(result["by"]["view"]) == ["AP", "PA"]
    assert (result["leaks"]["patients"], result["leaks"]["reports_in_training_split"]) == (4, 8)
    assert len(scripted.opened) == len(scripted.asked) == 8
    assert "Not assessed" not in (tmp_path / "run/predictions.jsonl").read_text()


def test_findings_by_hospital(radassist, scripted, mimic, write, film, tmp_path):
    mimic.rename(tmp_path / "mimic-cxr")
    # NIH's labels say the opposite of what the scripted assistant sees.
    names = [film(tmp_path / f"nih-cxr14/{n}.png", 20 + n, n % 2 == 0).name for n in range(4)]
    rows = [
        {
            "Image Index": name,
            "Finding Labels": "Effusion" if n % 2 else "No Finding",
            "Patient ID": n,
        }
        for n, name in enumerate(names)
    ]
    write("nih-cxr14/Data_Entry_2017.csv", rows)
    (tmp_path / "nih-cxr14/test_list.txt").write_text("\n".join(names))
    result = radassist("eval", "findings", "--data", tmp_path, "--out", tmp_path / "run", "--json")
    by_hospital = {name: s["mean_auroc"]["value"] for name, s in result["by"]["hospital"].items()}
    assert by_hospital == {"mimic-cxr": 1, "nih-cxr14": 0}
    assert not scripted.asked
    drawn = plots(score_run(read_run(tmp_path / "run")))
    assert b"nih-cxr14" in drawn["AUROC by hospital"]


def test_shuffling_keeps_each_studys_own_indication(radassist, scripted, mimic, tmp_path):
    radassist(
        "eval",
        "mimic-cxr",
        "--data",
        mimic,
        "--no-meteor",
        "--indication",
        "--out",
        tmp_path / "run",
    )
    indications = sorted(chat.indication for chat, _ in scripted.asked)
    assert indications == sorted([f"Cough {number}." for number in range(4, 12)] * 2)


def test_gate_leaves_out_images_that_the_model_saw(radassist, scripted, write, film, tmp_path):
    # The scripted assistant refuses a film with a bright centre.
    images = [("PA", False), ("AP", True), ("Axial", False), ("Axial", True), ("Axial", False)]
    files = [
        film(tmp_path / f"covid-chestxray/{number}.png", number, bright)
        for number, (_, bright) in enumerate(images)
    ]
    rows = [
        {"patientid": n, "view": view, "filename": f"{n}.png"} for n, (view, _) in enumerate(images)
    ]
    write("covid-chestxray/metadata.csv", rows)
    scripted.training_images = [fingerprint(load_image(files[-1]).pixels)]
    result = radassist("eval", "gate", "--data", tmp_path, "--out", tmp_path / "run", "--json")
    assert values(result, "other_images_accepted", "chest_films_refused") == [0.5, 0.5]


@pytest.mark.parametrize(
    ("name", "score", "value"),
    [
        ("corrections", "not_carried_out", 1),
        ("plain-language", "facts_kept", 1),
        ("impressions", "actionable_findings_kept", 1),
    ],
)
def test_text_tasks_on_a_model_that_only_copies(radassist, scripted, tmp_path, name, score, value):
    result = radassist("eval", name, "--split", "validation", "--out", tmp_path, "--json")
    assert result[score]["value"] == value


def test_a_definition_counts_as_an_answer(radassist, scripted, tmp_path):
    result = radassist("eval", "turns", "--split", "validation", "--out", tmp_path, "--json")
    right = {task: scores["right_task"]["value"] for task, scores in result["by"]["task"].items()}
    assert right == dict.fromkeys(right, 0) | {"answer": 1}


def test_contradictions_need_no_model(radassist, tmp_path):
    shown = radassist("eval", "contradictions", "--split", "validation", "--out", tmp_path)
    caught, alarms = (
        float(re.search(rf"{name} +(\S+)", shown)[1]) for name in ("caught", "false_alarms")
    )
    assert caught > 0.5 > alarms


def test_labeler_on_iu_xray(radassist, data, tmp_path):
    command = ("eval", "labeler", "--data", data, "--split", "validation", "--json")
    assert radassist(*command, "--out", tmp_path)["micro_f1"]["value"] > 0.9


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["slak"], "neither a file nor one of the benchmarks"),
        (["slake"], "needs --data"),
        (["turns", "--model", "hf:any"], "takes only questions, reports and findings"),
        (["turns", "--metric", "bertscore"], "scores only reports"),
    ],
)
def test_bad_requests(radassist, tmp_path, arguments, cause):
    with pytest.raises(InputError, match=cause):
        radassist("eval", *arguments, "--out", tmp_path)
