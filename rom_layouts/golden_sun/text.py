"""The game's text: Huffman trees, one for each preceding character, and lines packed in blocks."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from construct import GreedyBytes, Int16ul, Int32ul, Struct

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.golden_sun.tables import BUS
from moonpearl.rom_layouts.table import Image, RomTable

LINE_COUNT = 12461
ITEM_NAMES, ENEMY_NAMES, ABILITY_NAMES, CLASS_NAMES = 607, 1068, 1447, 2915
ITEM_DESCRIPTIONS, ABILITY_DESCRIPTIONS = 146, 2181
UNUSED = "?"
"""The name of a table's spare rows."""
END, NEXT_BOX, CLOSE, NEXT_ROW, ASK = "\x00", "\x01", "\x02", "\x03", "\x1e"

FOREST = RomTable("text trees", 0x5F914, GreedyBytes, room=0x60A4C - 0x5F914)
TREE_OFFSETS = RomTable("text trees", 0x60A4C, Int16ul[256])
BLOCK_SIZE = 256
BLOCKS = RomTable("text blocks", 0xA9F54, Struct("data" / Int32ul, "lengths" / Int32ul)[LINE_COUNT // BLOCK_SIZE + 1])
NEW_TEXT = RomTable("text", 0xFB0000, GreedyBytes, room=0xFFAA00 - 0xFB0000)
LONGEST_PACKED = 254

_LONGEST_LINE = 4096
_MOST_NODES = 512
_DAMAGED = "The image's text is damaged. Patch the ROM again."

Code = tuple[int, int]
"""A path from a tree's root: its bits, first step lowest, and how many there are."""


class Uncodable(BadInput):
    """The line has a pair of characters that the trees lack, or is too long."""


def _bits(image: Image, offset: int) -> Iterator[int]:
    for position in range(max(offset, 0), len(image)):
        for shift in range(8):
            yield image[position] >> shift & 1
    raise BadInput(_DAMAGED)


class Text:
    """Reads lines from an image, and packs new ones with its trees."""

    def __init__(self, image: Image) -> None:
        self._image = image
        self._tree_offsets = TREE_OFFSETS.read(image)
        self._blocks = BLOCKS.read(image)
        self._trees: dict[str, dict[Code, str]] = {}
        self._codes: dict[str, dict[str, Code]] = {}

    def _tree(self, previous: str) -> dict[Code, str]:
        if previous not in self._trees:
            root = FOREST.offset + self._tree_offsets[ord(previous)]
            leaves: dict[Code, str] = {}
            unvisited, shape = [(0, 0)], _bits(self._image, root)
            while unvisited:
                if len(leaves) + len(unvisited) > _MOST_NODES:
                    raise BadInput(_DAMAGED)
                path, depth = unvisited.pop()
                if next(shape):
                    # Leaves are 12 bits each, and run backwards from the root.
                    pair = root - 3 * (1 + len(leaves) // 2)
                    both = int.from_bytes(self._image[pair : pair + 3], "little")
                    leaves[path, depth] = chr((both if len(leaves) % 2 else both >> 12) & 0xFF)
                else:
                    unvisited += [(path | 1 << depth, depth + 1), (path, depth + 1)]
            self._trees[previous] = leaves
            self._codes[previous] = {character: code for code, character in leaves.items()}
        return self._trees[previous]

    def _unpack(self, offset: int) -> tuple[str, int]:
        """Return a line and its packed size."""
        line, character, used, bits = "", END, 0, _bits(self._image, offset)
        while len(line) < _LONGEST_LINE:
            tree, path, depth = self._tree(character), 0, 0
            while (path, depth) not in tree:
                path, depth = path | next(bits) << depth, depth + 1
            character, used = tree[path, depth], used + depth
            if character == END:
                return line, (used + 7) // 8
            line += character
        raise BadInput(_DAMAGED)

    def _starts(self, block: int, count: int) -> list[int]:
        pointers = self._blocks[block]
        lengths = self._image[pointers.lengths - BUS : pointers.lengths - BUS + count - 1]
        return list(accumulate(lengths, initial=pointers.data - BUS))

    def line(self, number: int) -> str:
        if not 0 <= number < LINE_COUNT:
            raise BadInput(_DAMAGED)
        block, index = divmod(number, BLOCK_SIZE)
        return self._unpack(self._starts(block, index + 1)[-1])[0]

    def packed_block(self, block: int) -> list[bytes]:
        starts = self._starts(block, min(BLOCK_SIZE, LINE_COUNT - block * BLOCK_SIZE))
        # Nothing follows a block's last line, so its length need not be stored.
        starts.append(starts[-1] + self._unpack(starts[-1])[1])
        return [bytes(self._image[start:end]) for start, end in pairwise(starts)]

    def can_code(self, characters: str) -> bool:
        """Say whether each character can follow the one before. The first must be one that can be coded itself."""
        return all(self._tree(before) and after in self._codes[before] for before, after in pairwise(characters))

    def pack(self, line: str) -> bytes:
        if END in line or not self.can_code(END + line + END):
            raise Uncodable(f"The game's text cannot spell {line!r}.")
        bits = size = 0
        for before, after in pairwise(END + line + END):
            path, depth = self._codes[before][after]
            bits, size = bits | path << size, size + depth
        if size > 8 * LONGEST_PACKED:
            raise Uncodable(f"The line {line[:40]!r}... is too long for the game's text.")
        return bits.to_bytes((size + 7) // 8, "little")


def write_blocks(image: bytearray, blocks: Mapping[int, Sequence[bytes]], space: RomTable) -> None:
    """Store whole blocks of packed lines in `space`, and point the game at them."""
    pointers, data = BLOCKS.read(image), bytearray()
    for block, lines in blocks.items():
        pointers[block].data = BUS + space.offset + len(data)
        data += b"".join(lines)
        pointers[block].lengths = BUS + space.offset + len(data)
        data += bytes(map(len, lines))
    space.write(image, bytes(data))
    BLOCKS.write(image, pointers)


def write_lines(image: bytearray, lines: Mapping[int, str]) -> None:
    """Replace lines, all in one call. Only their blocks move."""
    text = Text(image)
    blocks = {block: text.packed_block(block) for block in sorted({number // BLOCK_SIZE for number in lines})}
    for number, line in lines.items():
        blocks[number // BLOCK_SIZE][number % BLOCK_SIZE] = text.pack(line)
    write_blocks(image, blocks, NEW_TEXT)


def _balanced_shape(leaves: int) -> str:
    return "1" if leaves == 1 else "0" + _balanced_shape(leaves // 2) + _balanced_shape(leaves - leaves // 2)


def write_trees(image: bytearray, followers: Mapping[str, str]) -> None:
    """Store balanced trees, given for each character those that may follow it."""
    forest, roots = bytearray(), {}
    for characters in dict.fromkeys(followers.values()):
        codes = [*map(ord, characters), 0]
        for index in reversed(range(0, len(characters), 2)):
            forest += (codes[index] << 12 | codes[index + 1]).to_bytes(3, "little")
        roots[characters], shape = len(forest), _balanced_shape(len(characters))
        forest += int(shape[::-1], 2).to_bytes((len(shape) + 7) // 8, "little")
    FOREST.write(image, bytes(forest))
    TREE_OFFSETS.write(image, [roots[followers[chr(code)]] if chr(code) in followers else 0 for code in range(256)])
