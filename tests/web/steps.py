"""What a player does on any page."""

from tests.support.needs import missing

try:
    from playwright.sync_api import expect
except ImportError:
    missing("playwright is not installed")


def settled(page):
    expect(page.locator("[aria-busy]")).to_have_count(0)


def press(page, name):
    page.get_by_role("button", name=name).press("Enter")
    settled(page)


def setting(page, name):
    return page.locator(f'[name="set.{name}"]')


def pick(page, field, value):
    (page.locator(field) if isinstance(field, str) else field).select_option(value)
    settled(page)


def error(page, name, form=""):
    return page.locator(f'{form} [data-error="{name}"]')


def upload(page, field, files):
    uploads = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    page.set_input_files(field, uploads)


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"The keyboard does not reach {selector}")


_WATCH_FOCUS = """() => {
    const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
        "a, button, input, select, textarea, summary, [tabindex='0'], [data-do]:not(form)"
    );
    window.unreached = new Set([...controls].filter((each) => each.checkVisibility() && !each.disabled));
    document.addEventListener("keyup", ({ target }) => {
        const ringed = target.matches("label [type=file]") ? target.closest("label") : target;
        if (getComputedStyle(ringed).outlineStyle !== "none") unreached.delete(target);
    });
    return unreached.size;
}"""
_TABS_AT_A_TIME = 8


def assert_tab_reaches_everything(page):
    """Each control that shows gets the focus, and a ring with it. A box that scrolls may take a turn too."""
    for _ in range(2 * page.evaluate(_WATCH_FOCUS) // _TABS_AT_A_TIME + 2):
        for _ in range(_TABS_AT_A_TIME):
            page.keyboard.press("Tab")
        if not (left := page.evaluate("[...unreached].filter((it) => it.isConnected).map((it) => it.outerHTML)")):
            return
    raise AssertionError(f"The keyboard does not reach {left}")


def assert_usable(page):
    """The keyboard reaches every control, each has a name, no id is repeated, and a phone scrolls only downwards."""
    assert_tab_reaches_everything(page)
    settled(page)
    nameless = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea, button, a")]
        .filter((each) => !(each.labels?.length || each.ariaLabel))
        .filter((each) => !(each.matches("a, button") && each.textContent.trim()))
        .map((each) => each.outerHTML)"""
    assert page.evaluate(nameless) == []
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.getAttribute('id'))")
    assert sorted(ids) == sorted(set(ids))
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size(size)
