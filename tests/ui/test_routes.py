import errno
import io
import tempfile
import zipfile

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.ui import intake
from assistant.ui.examples import EXAMPLES
from tests.server.scripted import HEART, film


@pytest.fixture(scope="module")
def client(scripted_site):
    with httpx.Client(base_url=scripted_site.url, trust_env=False, timeout=60) as client:
        yield client


def test_gradio_shares_and_records_nothing(client):
    config = client.get("/config").json()
    assert (config["analytics_enabled"], config["run_history"]) == (False, False)
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]


@pytest.mark.parametrize(
    "route",
    [
        "GET /gradio_api/file={file}",
        "GET /gradio_api/file={url}/health",
        "GET /gradio_api/proxy={url}/health",
        "GET /gradio_api/deep_link?session_hash=a",
        "GET /gradio_api/runs",
        "GET /monitoring",
        "GET /docs",
        "POST /gradio_api/upload",
        "POST /gradio_api/component_server",
        "POST /gradio_api/cancel",
    ],
)
def test_routes_that_the_page_does_not_need_are_shut(client, scripted_site, tmp_path, route):
    (tmp_path / "film").write_bytes(film(HEART))
    method, path = route.format(file=tmp_path / "film", url=scripted_site.url).split(maxsplit=1)
    assert client.request(method, path).status_code == 404


def test_an_event_cannot_name_a_file(client, scripted_site):
    named = {"path": f"{scripted_site.url}/health", "meta": {"_type": "gradio.FileData"}}
    event = {"data": [named, "", ""], "fn_index": 2, "session_hash": "a"}
    assert client.post("/gradio_api/queue/join", json=event).status_code == 400


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("study/IM1", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "error"),
    [
        ("a.png", film(HEART), None),
        ("../../a.png", film(HEART), None),
        ("a.zip", zipped(film(HEART)), None),
        ("DOE^JANE/a.png", b"words", "a.png: not a DICOM"),
        ("a.zip", b"words", "a.zip: the zip is damaged"),
    ],
    ids=["image", "climbing name", "zip", "no image", "no zip"],
)
def test_an_upload_leaves_no_file(client, tmp_path, monkeypatch, name, content, error):
    (tmp_path / "a" / "b").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a" / "b"))
    answer = client.post("/page/upload", files={"files": (name, content)}).json()
    assert answer["error"]["message"].startswith(error) if error else answer["ticket"]
    assert [path.name for path in tmp_path.rglob("*")] == ["a", "b"]


def test_an_upload_over_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(intake, "MAX_UPLOAD_BYTES", 10)
    assert client.post("/page/upload", files={"files": ("a", film(HEART))}).status_code == 413


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet="./\\: a\0é"))
def test_no_file_name_leaves_its_folder(name):
    safe = intake._safe(name)
    assert safe and not safe.startswith(".") and set(safe).isdisjoint("/\\:\0")


@pytest.mark.parametrize("name", ["NUL", "aux.dcm", "COM1 .png"])
def test_no_file_name_is_a_windows_device(name):
    assert intake._safe(name).upper().split(".")[0].strip() not in ("NUL", "AUX", "COM1")


def test_a_folder_keeps_its_long_names_and_loses_its_clutter(client, monkeypatch):
    opened = []
    monkeypatch.setattr(intake.Intake, "_issue", lambda _, scans: opened.extend(scans) or {})
    uids = [f"1.2.{'3' * length}" for length in range(55, 61)]
    files = [("files", (f"{uid}/{uid}", film(HEART))) for uid in uids]
    files += [("files", (name, b"words")) for name in ("__MACOSX/a.png", "study/._a.png")]
    assert client.post("/page/upload", files=files).status_code == 200
    assert len(opened) == len(uids)


def test_a_full_disk_is_named(client, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(intake.shutil, "copyfileobj", full)
    answer = client.post("/page/upload", files={"files": ("a.png", film(HEART))})
    assert answer.status_code == 507
    assert "No space left" in answer.json()["error"]["message"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_has_a_thumbnail(client, name):
    assert client.get(f"/page/examples/{name}").content.startswith(b"\xff\xd8")
