import pytest

from moonpearl.rom_layouts import snes


@pytest.mark.parametrize(("mebibytes", "header"), [(1, snes.LOROM_HEADER), (6, snes.EXHIROM_HEADER)])
def test_the_checksum_covers_the_image_as_the_console_sees_it(mebibytes, header):
    image = bytearray(mebibytes << 20)
    image[5], image[-1] = 3, 7
    snes.write_checksum(image, header)
    seen = image + image[4 << 20 :]
    assert header.read(image).checksum == sum(seen) & 0xFFFF == header.read(image).complement ^ 0xFFFF
