"""Who may talk to the server, and what it does with requests that its own page would not send."""

import http.client
import json
import re
import socket
import subprocess
import sys
from urllib.parse import urlencode, urlsplit

import pytest

from moonpearl.web.server import PAGES
from tests.support.seeds import generated
from tests.web import stage

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def ask(site, path, form=None, **headers):
    parts = urlsplit(site)
    connection = http.client.HTTPConnection(parts.netloc, timeout=90)
    body = None if form is None else urlencode(form)
    headers = {"Content-Type": "application/x-www-form-urlencoded", **headers}
    try:
        target = path if path.startswith("/") else parts.path + path
        connection.request("GET" if form is None else "POST", target, body, headers)
        response = connection.getresponse()
        response.text = "" if response.status == 101 else response.read().decode()
        return response
    finally:
        connection.close()


def origin(site):
    return f"http://{urlsplit(site).netloc}"


def act(site, path, form, **headers):
    return json.loads(ask(site, path, form, Origin=origin(site), **headers).text.splitlines()[-1])


def test_a_request_needs_the_host_the_origin_and_the_token(site):
    port, token = urlsplit(site).port, urlsplit(site).path.strip("/")
    page = ask(site, "")
    assert (page.status, page.headers["Referrer-Policy"]) == (200, "same-origin")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert ask(site, "", Host=f"localhost:{port}").status == 200
    for host in (f"elsewhere.invalid:{port}", "127.0.0.1", f"127.0.0.1:{port}.invalid"):
        assert ask(site, "", Host=host).status == 403
    for path in ("/", "/make", f"/{token[:-1]}/", f"/{token}x/", "/%C3%A9/", "/static/app.js"):
        refusal = ask(site, path)
        assert refusal.status == 403 and token not in refusal.text
    for headers in ({}, {"Origin": "null"}, {"Origin": "http://elsewhere.invalid"}, {"Origin": "http://127.0.0.1"}):
        assert ask(site, "play/disconnect", {}, **headers).status == 403
        assert ask(site, "play/live", **UPGRADE, **headers).status == 403
    assert ask(site, "play/disconnect", {}, Origin=origin(site)).status == 200
    assert ask(site, "play/live", **UPGRADE, Origin=origin(site)).status == 101
    assert ask(site, "play/disconnect").status == 405


def test_names_in_an_address_reach_no_other_file(site):
    seed_id = stage.kept(generated())[0].seed_id
    assert ask(site, f"seed/file?id={seed_id}&name=spoiler.txt").status == 200
    for path in (
        f"seed/file?id={seed_id}&name=../{seed_id}/spoiler.txt",
        f"seed/file?id=../seeds/{seed_id}&name=spoiler.txt",
        f"patch/rom?world=../seeds/{seed_id}/Player1.pearl",
        f"patch?world=../seeds/{seed_id}/Player1.pearl",
        f"odds?table=../seeds/{seed_id}/seed.json",
        "static/%2e%2e/server.py",
    ):
        assert ask(site, path).status in (400, 403, 404)
    assert "<b>" not in ask(site, "odds?is.goal=<b>").text


@pytest.mark.parametrize("value", [None, "<b>\N{SNOWMAN}\0: [/"])
def test_every_action_refuses_nonsense_in_words(site, caplog, value):
    stage.kept(generated())
    for page in PAGES:
        for action in sorted(page.actions.keys() - {"leave", "generate", "rebuild"}):
            html = ask(site, page.name).text
            names = [*re.findall(r' name="([^"]+)"', html), "by", "world", "door", "id", "slot", "text", "item"]
            form = dict.fromkeys(names, value) if value else {}
            form |= dict(re.findall(r'name="(draft|draft_game)" value="(\w+)"', html)) | {"touched": " ".join(form)}
            assert isinstance(act(site, f"{page.name}/{action}", form), dict)
            assert ask(site, page.name).status in (200, 400)
    assert [record.getMessage() for record in caplog.records] == []


def test_a_file_past_the_limit_is_refused_before_it_is_read(site):
    reply = act(site, "patch/choose", {}, **{"Content-Length": str(1 << 30)})
    assert "256 MiB" in reply["errors"][""]


def test_the_command_prints_a_new_address_and_stops_from_the_page(site):
    command = [sys.executable, "-m", "moonpearl", "ui", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/\w{32}/", server.stdout.readline())[0]
            assert urlsplit(address).path != urlsplit(site).path
            link = act(address, "make/rebuild", {"permalink": "mp"})["errors"]["permalink"]
            assert "damaged" in link
            assert "stopped" in act(address, "home/leave", {})["say"][0]
            assert (server.wait(90), server.stderr.read()) == (0, "")
        finally:
            server.kill()


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "moonpearl", "ui", "--no-browser", "--port", port]
        done = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert done.returncode == 2
    assert done.stderr.startswith(f"error: Cannot listen on port {port}")
