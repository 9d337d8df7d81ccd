"""`data download`, against a server on loopback. The real catalogue's URLs are never opened."""

import errno
import hashlib
import io
import shutil
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
import yaml
from typer.testing import CliRunner

from assistant.errors import InputError
from finetune.data import catalogue
from finetune.data.commands import app
from finetune.data.download import chosen_sets

NOISE = np.random.default_rng(0).bytes(4000)
TABLE = b"Image Index,Finding Labels,Patient ID\n1.png,Mass,1\n"
PAGE = b"\n<!DOCTYPE html><html>Down for maintenance</html>"


def tarred(files):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if content is None:
                member.type, member.linkname = tarfile.SYMTYPE, "elsewhere"
            member.size = len(content or b"")
            archive.addfile(member, io.BytesIO(content))
    return out.getvalue()


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


IMAGES = tarred({"images/1.png": NOISE})


class Publisher(BaseHTTPRequestHandler):
    """Each request for an archive takes the next of `faults`: a body, a status or a length."""

    def do_GET(self):
        state, name = self.server.state, self.path.rpartition("/")[2]
        if not self.path.startswith("/moved/"):
            return self.answer(302, b"", {"Location": f"/moved/{name}"})
        content, asked = state.files[name], self.headers["Range"]
        state.requests.append((name, asked))
        fault = state.faults.pop(0) if state.faults and not name.endswith(".csv") else {}
        if "status" in fault:
            return self.answer(fault["status"], fault.get("body", b""))
        start = int(asked[6:-1]) if asked else 0
        span = {"Content-Range": f"bytes {start}-{len(content) - 1}/{len(content)}"}
        return self.answer(206 if asked else 200, content[start:], span, fault.get("cut"))

    def answer(self, status, body, headers=None, cut=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:cut])

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Publisher)
    state = server.state = SimpleNamespace(files={}, faults=[], requests=[], to=tmp_path / "data")
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(catalogue, "FILE", tmp_path / "catalogue.yaml")

    def publish(files, name="nih-cxr14", **last):
        state.files = files
        listed = [{"name": f, "url": f"http://127.0.0.1:{server.server_port}/{f}"} for f in files]
        listed[-1] |= last
        entry = {"title": "Films", "page": "here", "terms": "Give credit.", "files": listed}
        catalogue.FILE.write_text(yaml.safe_dump({name: entry}))

    def run(*arguments, answer=None):
        accept = ["--accept-terms"] * (answer is None)
        command = ["download", *arguments, "--to", str(state.to), *accept]
        return CliRunner().invoke(app, command, input=answer, catch_exceptions=False).output

    state.publish, state.run = publish, run
    state.publish_archive = lambda name, content, **known: publish(
        {"Data_Entry_2017.csv": TABLE, name: content}, **known
    )
    checksum = f"md5:{hashlib.md5(IMAGES).hexdigest()}"
    state.publish_archive("i.tgz", IMAGES, size=len(IMAGES), checksum=checksum)
    yield state
    server.shutdown()
    server.server_close()


def assert_complete(site):
    assert [each.name for each in site.to.iterdir()] == ["nih-cxr14"]
    assert (site.to / "nih-cxr14/images/1.png").read_bytes() == NOISE


def test_it_shows_the_terms_downloads_and_does_so_once(site):
    output = site.run(answer="y\n")
    assert "Give credit." in output and "1 studies" in output and "physionet.org" in output
    assert_complete(site)
    assert "1 studies" in site.run("nih-cxr14", answer="")
    assert len(site.requests) == 2


def test_nothing_is_fetched_without_consent(site):
    assert "skipped" in site.run(answer="n\n")
    with pytest.raises(InputError, match="--accept-terms"):
        site.run(answer="")
    assert not site.requests and not site.to.exists()


def test_a_full_disk_is_found_first(site, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(InputError, match="GB free"):
        site.run()
    assert not site.requests


def test_ctrl_c_and_a_disk_that_fills_up_lose_nothing(site, monkeypatch):
    with monkeypatch.context() as patch:
        full = OSError(errno.ENOSPC, "No space left on device")
        patch.setattr(shutil, "copyfileobj", Mock(side_effect=[KeyboardInterrupt, full]))
        assert "interrupted; repeat the command to resume" in site.run()
        with pytest.raises(InputError, match=r"nih-cxr14.*No space left"):
            site.run()
    site.run()
    assert len(site.requests) == 2
    assert_complete(site)


def test_a_broken_connection_is_taken_up_where_it_stopped(site):
    site.faults = [{"cut": 1000}, {"cut": 500}]
    site.run()
    assert [asked for _, asked in site.requests[1:]] == [None, "bytes=1000-", "bytes=1500-"]
    assert_complete(site)


@pytest.mark.parametrize(
    ("fault", "cause"), [({"status": 503}, "503"), ({"status": 200, "body": PAGE}, "web page")]
)
def test_an_outage_keeps_what_has_come(site, fault, cause):
    site.faults = [{"cut": 1000}, fault]
    with pytest.raises(InputError, match=f"{cause}.*again to resume"):
        site.run()
    assert not (site.to / "nih-cxr14").exists()
    site.run()
    assert site.requests[3:] == [("i.tgz", "bytes=1000-")]
    assert_complete(site)


@pytest.mark.parametrize("fault", [{"status": 200, "body": IMAGES}, {"status": 416}])
def test_a_server_that_will_not_resume_starts_again(site, fault):
    site.faults = [{"cut": 1000}, fault]
    site.run()
    assert_complete(site)


@pytest.mark.parametrize(("body", "cause"), [(IMAGES[:-1], "instead of"), (IMAGES[::-1], "md5")])
def test_a_wrong_file_is_fetched_anew(site, body, cause):
    site.faults = [{"status": 200, "body": body}]
    with pytest.raises(InputError, match=cause):
        site.run()
    site.run()
    assert_complete(site)


@pytest.mark.parametrize(("name", "pack"), [("i.tgz", tarred), ("i.zip", zipped)])
def test_a_damaged_archive_with_no_checksum_is_fetched_anew(site, name, pack):
    whole = pack({"images/1.png": NOISE})
    site.publish_archive(name, whole)
    site.faults = [{"status": 200, "body": whole[:2000] + b"????" + whole[2004:]}]
    with pytest.raises(InputError, match="damaged"):
        site.run()
    site.run()
    assert_complete(site)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("i.tgz", tarred({"../../out.png": NOISE})),
        ("i.zip", zipped({"..\\..\\out.png": NOISE})),
        ("i.tgz", tarred({"out.png": None})),
    ],
    ids=["tar", "zip", "link"],
)
def test_an_archive_can_not_reach_outside(site, tmp_path, name, content):
    site.publish_archive(name, content)
    with pytest.raises(InputError, match=r"leads out|a link"):
        site.run()
    assert not list(tmp_path.rglob("*out.png"))


def test_a_file_saved_by_hand_is_used(site):
    (site.to / "nih-cxr14.partial").mkdir(parents=True)
    (site.to / "nih-cxr14.partial/i.tgz").write_bytes(IMAGES)
    site.run()
    assert len(site.requests) == 1
    assert_complete(site)


def test_a_set_that_its_reader_can_not_open_gets_no_folder(site):
    site.publish_archive("i.zip", zipped({"readme.txt": "Moved"}))
    with pytest.raises(InputError, match="holds no images"):
        site.run()
    assert not (site.to / "nih-cxr14").exists()


def test_the_catalogue_covers_the_shipped_recipes():
    sets = chosen_sets([])
    assert sets.keys() == {"iu-xray", "vqa-rad", "slake", "vqa-med-2019", "nih-cxr14"}
    assert all(file.url.startswith("https://") for each in sets.values() for file in each.files)


@pytest.mark.parametrize(("name", "advice"), [("mimic-cxr", "PhysioNet"), ("slak", "slake")])
def test_other_names_get_advice(name, advice):
    with pytest.raises(InputError, match=advice):
        chosen_sets([name])
