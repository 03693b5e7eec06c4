// Reads ROMs, zips and BPS patches.

const LARGEST_ROM = 128 << 20;
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function crc32(bytes) {
  let crc = ~0;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const joined = async (parts) => new Uint8Array(await new Blob(parts).arrayBuffer());

async function inflate(bytes, format) {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const parts = [];
  let size = 0;
  while (true) {
    const { done, value } = await reader.read();
    if (done) return joined(parts);
    size += value.length;
    if (size > LARGEST_ROM) throw new Error("it unpacks to more than 128 MiB");
    parts.push(value);
  }
}

async function* zipMembers(bytes) {
  const view = viewOf(bytes);
  let end = bytes.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== 0x06054b50) end--;
  if (end < 0) throw new Error("it is cut short");
  let entry = view.getUint32(end + 16, true);
  for (let left = view.getUint16(end + 10, true); left > 0; left--) {
    const [method, nameSize, extraSize, commentSize] = [10, 28, 30, 32].map((at) => view.getUint16(entry + at, true));
    const [size, header] = [20, 42].map((at) => view.getUint32(entry + at, true));
    if (method !== 0 && method !== 8) throw new Error("it uses a method other than the usual Deflate");
    const start = header + 30 + view.getUint16(header + 26, true) + view.getUint16(header + 28, true);
    const stored = bytes.subarray(start, start + size);
    yield method ? await inflate(stored, "deflate-raw") : stored;
    entry += 46 + nameSize + extraSize + commentSize;
  }
}

// The file, or each file in it if it is a zip, without a copier's header.
async function* imagesIn(file) {
  if (file.size > LARGEST_ROM) throw new Error("it is larger than 128 MiB, the limit for a ROM");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = bytes.length >= 4 && viewOf(bytes).getUint32(0) === 0x504b0304;
  for await (const image of isZip ? zipMembers(bytes) : [bytes]) yield image.subarray(image.length % 1024 === 512 ? 512 : 0);
}

// What a ROM's own header says that it is, if it has one.
function describe(image) {
  const text = (at, size) => String.fromCharCode(...image.subarray(at, at + size)).replace(/[^ -~]/g, " ").trim();
  if (image[0xb2] === 0x96 && /^[A-Z0-9]{4}$/.test(text(0xac, 4))) {
    const regions = { E: "the US", J: "the Japanese", P: "the European", D: "the German", F: "the French", I: "the Italian", S: "the Spanish" };
    return `${regions[text(0xaf, 1)] ?? "another"} release of “${text(0xa0, 12)}” for the GBA`;
  }
  for (const at of [0x7fc0, 0xffc0, 0x40ffc0]) {
    if ((image[at + 0x15] & 0xe0) !== 0x20 || !text(at, 21)) continue;
    if (/^(MP\d{3}_|AP|VT |BM|ZSM)/.test(text(at, 21))) return "a ROM that has been randomized already";
    const region = ["the Japanese", "the US"][image[at + 0x19]] ?? "a European";
    return `${region} release 1.${image[at + 0x1b]} of “${text(at, 21)}”`;
  }
  return null;
}

function applyBps(patch, source) {
  let at = 4;
  function number() {
    for (let value = 0, weight = 1; ; ) {
      const digit = patch[at++];
      value += (digit & 127) * weight;
      if (digit & 128) return value;
      weight *= 128;
      value += weight;
    }
  }
  function signed() {
    const value = number();
    return value & 1 ? -(value >>> 1) : value >>> 1;
  }
  number();
  const target = new Uint8Array(number());
  const metadataSize = number();
  at += metadataSize;
  let [written, sourceAt, targetAt] = [0, 0, 0];
  while (at < patch.length - 12) {
    const word = number();
    const [action, size] = [word & 3, (word >>> 2) + 1];
    if (action === 0) target.set(source.subarray(written, written + size), written);
    else if (action === 1) target.set(patch.subarray(at, (at += size)), written);
    else if (action === 2) target.set(source.subarray((sourceAt += signed()), (sourceAt += size)), written);
    else {
      targetAt += signed();
      for (let step = 0; step < size; step++) target[written + step] = target[targetAt++];
    }
    written += size;
  }
  if (crc32(target) !== viewOf(patch).getUint32(patch.length - 8, true)) throw new Error("This page is damaged. Get a fresh copy.");
  return target;
}
