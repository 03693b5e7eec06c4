import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from moonpearl.rom_layouts.golden_sun import map_code
from moonpearl.rom_layouts.golden_sun.compression import compress, expand
from moonpearl.rom_layouts.golden_sun.map_code import FILES, Edit, convert_calls, edit_files, read_file, write_files

repetitive = st.lists(st.tuples(st.binary(max_size=12), st.integers(1, 150)), max_size=12).map(
    lambda runs: b"".join(piece * times for piece, times in runs)
)
steps = st.lists(st.integers(0, 255) | st.tuples(st.integers(0, 5000), st.integers(2, 137)), max_size=120)
LENGTH_CODES = {2: "00", 3: "010", 4: "0110", 5: "01110", 6: "0111100", 7: "0111101"}


def low_first(value, width):
    return "".join(str(value >> bit & 1) for bit in range(width))


def format_0(steps):
    """Return a stream of literals and (distance, length) copies, and what it means."""
    bits, meaning = "", bytearray()
    for step in steps:
        if isinstance(step, int):
            bits += "1" + low_first(step, 8)
            meaning.append(step)
        elif meaning:
            distance, length = step[0] % min(len(meaning), 4128) + 1, step[1]
            if length > 10:
                bits += "01111100" + low_first(length - 10, 7)
            else:
                bits += LENGTH_CODES.get(length) or "011111" + low_first(length - 7, 2)
            width = min((len(meaning) - 33).bit_length(), 12)
            bits += "1" + low_first(distance - 1, 5) if distance <= 32 else "0" + low_first(distance - 33, width)
            for _ in range(length):
                meaning.append(meaning[-distance])
    bits += "01111100" + "0" * 7
    return b"\0" + int(bits[::-1], 2).to_bytes((len(bits) + 7) // 8, "little"), bytes(meaning)


@given(st.binary(max_size=600) | repetitive)
def test_format_1_round_trips(data):
    packed = compress(data)
    assert expand(b"xx" + packed + b"yy", 2) == (data, 2 + len(packed))


def test_format_1_has_the_games_bytes():
    assert compress(b"abababab" + b"c" * 40) == bytes.fromhex("01 2c 61 62 05 02 63 00 01 16 00 00")


@pytest.mark.parametrize("gap", [0xFFE, 0xFFF, 0x1000])
def test_copies_reach_the_edge_of_the_window_and_no_further(gap):
    noise = Stream("noise").bytes(gap)
    packed = compress(noise + noise[:200])
    assert expand(packed)[0] == noise + noise[:200]
    assert (len(packed) < len(compress(noise)) + 10) == (gap <= 0xFFF)


@given(steps)
def test_format_0_is_read(steps):
    packed, meaning = format_0(steps)
    assert expand(packed + b"more") == (meaning, len(packed))


@given(st.binary(max_size=40))
def test_any_bytes_give_a_file_or_a_message(data):
    try:
        assert expand(data)[1] <= len(data)
    except BadInput as error:
        assert "damaged" in str(error)


@given(st.lists(st.sampled_from([b"\x00\xf0", b"\xff\xf7", b"\x21\xf8", b"\xff\xff", b"\x70\x47", b"\x01"])))
def test_calls_round_trip(pieces):
    code = b"".join(pieces)
    assert convert_calls(convert_calls(code, -1), +1) == code


def test_a_stored_call_becomes_relative():
    # Stored: 0x100. At offset 4, the processor's form is 0x100 - (4 + 2).
    assert convert_calls(bytes.fromhex("0000 0000 00f0 80f8"), -1) == bytes.fromhex("0000 0000 00f0 7df8")


@pytest.fixture
def image():
    image = bytearray(0xFA0000)
    files = {file: compress(bytes([file % 200]) * 50) for file in FILES}
    write_files(image, 0xF9E000, files | {1611: format_0([1, 2, 3, 4, (3, 20)])[0]})
    return image


def test_edits_change_their_files_alone(image):
    before = {file: read_file(image, file) for file in FILES}
    call = bytes.fromhex("01f0 32fa")
    edit_files(image, [Edit(1611, 2, call), Edit(1722, 60, b"new"), Edit(1612, 2, call, as_stored=True)])
    assert {file: read_file(image, file) for file in FILES} == before | {
        1611: before[1611][:2] + call + before[1611][6:],
        1612: before[1612][:2] + bytes.fromhex("01f0 30fa") + before[1612][6:],
        1722: before[1722] + bytes(10) + b"new",
    }
    assert all(pointer % 4 == 0 for pointer in map_code.POINTERS.read(image))


@pytest.mark.parametrize("edit", [Edit(1611, 0, Stream("noise").bytes(0x2000)), Edit(1611, 0x8000, b"far")])
def test_code_that_does_not_fit_is_an_error_and_changes_nothing(image, edit):
    before = bytes(image)
    with pytest.raises(BadInput, match="map code"):
        edit_files(image, [edit])
    assert image == before
