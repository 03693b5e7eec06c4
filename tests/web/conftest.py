from contextlib import ExitStack

import pytest

from tests.support.browser import PATIENCE_MS, chromium
from tests.web import stage


# Playwright holds this thread's event loop while it runs, so it must not outlast a module.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def stack(own_home, tmp_path, monkeypatch):
    """Until a test plugs in a console, the search for one looks in an empty folder alone."""
    monkeypatch.setenv("MOONPEARL_DEVICES", f"bizhawk:{tmp_path}")
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def site(stack):
    return stack.enter_context(stage.serving())


@pytest.fixture
def plug_in(stack, monkeypatch):
    def plug_in(pearl):
        game = stack.enter_context(stage.console(pearl))
        monkeypatch.setenv("MOONPEARL_DEVICES", game.uri)
        return game

    return plug_in


@pytest.fixture
def page(browser, site):
    """No test may raise a script error, break the content policy, or ask anything of another address."""
    context = browser.new_context(base_url=site, viewport={"width": 1000, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    context.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    yield context.new_page()
    context.close()
    assert faults == []
