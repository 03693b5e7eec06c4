// Moonpearl's connector for Project64 3 and its nightly builds. Keep it in Project64's Scripts folder, and run it from Debugger > Scripts.
// It answers the Moonpearl client through two files in one folder, and opens no network port.
// The protocol is described in client/devices/connector.py.

var FOLDER = "@FOLDER@";
var REQUEST = FOLDER + "request", REPLY = FOLDER + "reply";
var PROTOCOL = "1";
var BASES = { ram: 0x80000000, rom: 0xB0000000 };

var session = null, sessionGame = null, lastId = null;

// Two seeds may share a header, which is why the client also guards its writes with the seed's name.
function game() {
    return readHex(BASES.rom, 0x40);
}

function readHex(address, size) {
    var bytes = mem.getblock(address, size), digits = [];
    for (var i = 0; i < size; i++) {
        digits.push((0x100 + bytes[i]).toString(16).slice(1));
    }
    return digits.join("");
}

function writeHex(address, hex) {
    for (var i = 0; i < hex.length; i += 2) {
        mem.u8[address + i / 2] = parseInt(hex.slice(i, i + 2), 16);
    }
}

function serve(words) {
    if (words[2] === "hello") {
        if (sessionGame !== game()) {
            session = words[0];
            sessionGame = game();
        }
        return ["ok", session, PROTOCOL, "n64", "3"].join(" ");
    }
    if (words[1] !== session || sessionGame !== game()) {
        return "changed";
    }
    var output = ["ok"];
    for (var i = 2; i + 4 < words.length; i += 4) {
        var letter = words[i], space = words[i + 1], argument = words[i + 3];
        var address = BASES[space] + Number(words[i + 2]);
        var size = letter === "r" ? Number(argument) : argument.length / 2;
        if (!(space in BASES) || orFalse(function () { return mem.u8[address + size - 1]; }) === false) {
            return ["beyond", space, words[i + 2]].join(" ");
        } else if (letter === "r") {
            output.push(readHex(address, size));
        } else if (letter === "w") {
            writeHex(address, argument);
        } else if (readHex(address, size) !== argument) {
            return "refused";
        }
    }
    return output.join(" ");
}

// The nightly builds renamed some functions, throw where release 3 returns false, and have no events.ondraw.
var NIGHTLY = !events.ondraw;
var writeFile = NIGHTLY ? fs.writefile : fs.writeFile;

function orFalse(act) {
    try {
        return act();
    } catch (error) {
        return false;
    }
}

// Project64's own fs.readFile never closes the file.
function readRequest() {
    var file = orFalse(function () { return fs.open(REQUEST, "rb"); });
    if (file === false) {
        return "";
    }
    var buffer = new Buffer(fs.fstat(file).size), letters = [];
    var size = fs.read(file, buffer, 0, buffer.length, 0);
    fs.close(file);
    for (var i = 0; i < size; i++) {
        letters.push(String.fromCharCode(buffer[i]));
    }
    return letters.join("");
}

function answer() {
    var words = readRequest().split(" ");
    if (words[words.length - 1] !== "." || words[0] === lastId) {
        return;
    }
    lastId = words[0];
    fs.unlink(REQUEST);
    var reply = words[0] + " " + serve(words) + " .";
    orFalse(function () { writeFile(REPLY, reply); });
}

// A game reads its pads once a frame, and is held while this runs.
if (NIGHTLY) {
    events.onpifread(answer);
} else {
    events.ondraw(answer);
}

console.log("Moonpearl's connector is running. Now run: moonpearl play");
