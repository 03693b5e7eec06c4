import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.errors import BadInput
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.rooms.listening import Endpoint


@pytest.mark.parametrize(
    ("typed", "urls", "password"),
    [
        ("ws://:a%40b@Example.org:1/final/", ["ws://example.org:1/final"], "a@b"),
        (" <WSS://example.org> ", ["wss://example.org:443"], None),
        ("https://example.org/room one", ["wss://example.org:443/room%20one"], None),
        ("localhost", ["ws://localhost:38281", "wss://localhost:38281"], None),
        ("archipelago://Ann:secret@[::1]:5", ["wss://[::1]:5", "ws://[::1]:5"], "secret"),
    ],
)
def test_links_as_people_paste_them(typed, urls, password):
    link = JoinLink.parse(typed)
    assert (link.urls, link.password) == (urls, password)


@pytest.mark.parametrize("typed", ["", "ftp://example.org", "ws://:secret@", "ws://a:99999", "ws://[", "a b", "a..b"])
def test_what_is_no_link_is_refused(typed):
    with pytest.raises(BadInput, match="not a room's address"):
        JoinLink.parse(typed)


@given(st.text(min_size=1))
def test_any_password_survives_the_link(password):
    link = JoinLink("ws", "example.org", 1, password=password)
    assert JoinLink.parse(str(link)) == link


def test_a_room_is_public_unless_it_is_on_loopback_alone():
    assert [Endpoint(bind).public for bind in ("127.0.0.1", "::1", "localhost", "0.0.0.0", "::")] == [
        *[False] * 3,
        *[True] * 2,
    ]
    assert str(Endpoint(address="https://tunnel.example").link) == "wss://tunnel.example:443"
