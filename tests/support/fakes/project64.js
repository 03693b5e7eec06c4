// The part of Project64's script interface that the connector uses, over memories kept in files.
// Arguments: the script, the folder of the memories, and `nightly` for that build in place of release 3.

const disk = require("fs"), [script, folder, nightly] = process.argv.slice(2);
const areas = [[0xB0000000, "rom"], [0x80000000, "ram"]].map(([base, name]) => {
    const file = disk.openSync(`${folder}/${name}`, "r+");
    return { base, file, size: disk.fstatSync(file).size };
});
const areaAt = address => areas.find(({ base, size }) => address >= base && address < base + size);

function getblock(address, size) {
    const area = areaAt(address), block = Buffer.alloc(size);
    disk.readSync(area.file, block, 0, size, address - area.base);
    return block;
}

// Release 3 returns false where a nightly build throws.
const orFalse = act => nightly ? act : (...values) => { try { return act(...values); } catch { return false; } };
const u8 = new Proxy({}, {
    get: (_, address) => orFalse(() => getblock(+address, 1)[0])(),
    set: (_, address, value) => disk.writeSync(areaAt(+address).file, Buffer.of(value), 0, 1, address - areaAt(+address).base),
});
let onDraw, openFiles = 0;
const fs = {
    open: orFalse(path => { const file = disk.openSync(path, "r"); openFiles++; return file; }),
    close: file => { openFiles--; disk.closeSync(file); },
    fstat: disk.fstatSync,
    read: disk.readSync,
    unlink: orFalse(disk.unlinkSync),
    [nightly ? "writefile" : "writeFile"]: orFalse(disk.writeFileSync),
};

require("vm").runInNewContext(disk.readFileSync(script, "utf8"), {
    mem: { u8, getblock }, fs, console, events: { [nightly ? "onpifread" : "ondraw"]: callback => onDraw = callback },
    Buffer: function (size) { return Buffer.alloc(size); },
});
// The test writes one byte for each frame, and hears of its end.
console.log("frame");
process.stdin.on("data", () => {
    onDraw();
    require("assert").equal(openFiles, 0);
    console.log("frame");
});
