import hashlib
import ssl
import sys
import urllib.request
from urllib.error import URLError

import pytest

from moonpearl.model.errors import BadInput
from moonpearl.patcher import engine
from moonpearl.patcher.engine import EngineFile, fetch_engine
from tests.support.downloads import serving

CONTENTS = {"one.js": b"first\nfile\n", "deep/two.js": b"second\n"}


@pytest.fixture
def server(monkeypatch):
    with serving({f"/{name}": data for name, data in CONTENTS.items()}, monkeypatch) as running:
        yield running


@pytest.fixture
def files(server):
    return [
        EngineFile(name, hashlib.sha256(data).hexdigest(), (f"{server.url}/gone", f"{server.url}/{name}"))
        for name, data in CONTENTS.items()
    ]


def test_tries_each_address_and_downloads_once(server, files):
    assert fetch_engine(files) == fetch_engine(files) == CONTENTS
    assert server.requests == ["/gone", "/one.js", "/gone", "/deep/two.js"]


def test_a_damaged_cache_is_replaced(files):
    fetch_engine(files)
    files[0].cached.write_bytes(b"rot")
    assert fetch_engine(files) == CONTENTS
    assert files[0].cached.read_bytes() == CONTENTS["one.js"]


def test_a_folder_with_windows_line_ends_needs_no_download(server, files, tmp_path):
    (tmp_path / "any").mkdir()
    (tmp_path / "one.js").write_bytes(b"first\r\nfile\r\n")
    (tmp_path / "any" / "two.js").write_bytes(CONTENTS["deep/two.js"])
    assert fetch_engine(files, [tmp_path]) == CONTENTS
    assert not server.requests


def test_files_are_known_by_hash_and_a_missing_one_is_named(server, files, tmp_path):
    paths = [tmp_path / "a", tmp_path / "b"]
    for path, data in zip(paths, CONTENTS.values(), strict=True):
        path.write_bytes(data)
    with pytest.raises(BadInput, match=r"does not hold the pinned deep/two\.js"):
        fetch_engine(files, paths[:1])
    assert fetch_engine(files, paths[::-1]) == CONTENTS
    assert not server.requests


def test_a_wrong_file_is_refused_even_with_a_full_cache(files, tmp_path):
    fetch_engine(files)
    (tmp_path / "one.js").write_bytes(b"other")
    with pytest.raises(BadInput, match="not the pinned engine"):
        fetch_engine(files, [tmp_path / "one.js"])


def test_an_oversized_download_is_refused(files, monkeypatch):
    monkeypatch.setattr(engine, "LARGEST_ENGINE", 4)
    with pytest.raises(BadInput, match="larger than"):
        fetch_engine(files)


def test_a_misspelt_proxy_is_a_failed_download(files, monkeypatch):
    monkeypatch.setenv("http_proxy", "http:/127.0.0.1")
    # urlopen reads the proxies once.
    monkeypatch.setattr(urllib.request, "urlopen", urllib.request.build_opener().open)
    with pytest.raises(BadInput, match=r"(?s)Cannot download the engine \(proxy.*`engine`"):
        fetch_engine(files)


def test_a_mac_without_certificates_is_told_how_to_get_them(files, monkeypatch):
    def distrust(url, timeout):
        raise URLError(ssl.SSLCertVerificationError(1, "unable to get local issuer certificate"))

    monkeypatch.setattr(urllib.request, "urlopen", distrust)
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(BadInput, match=r"not trusted.*Install Certificates"):
        fetch_engine(files)
