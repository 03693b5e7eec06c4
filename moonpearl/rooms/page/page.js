const REFRESH_MS = 3000;

// A browser offers its own SHA-256 only on https, and most rooms have none.
function sha256(text) {
  const primes = [];
  for (let number = 2; primes.length < 64; number++) if (primes.every((prime) => number % prime)) primes.push(number);
  const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
  const rounds = primes.map((prime) => fraction(Math.cbrt(prime)));
  let state = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));

  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, bytes.length * 8);

  const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, index) => view.getInt32(block + 4 * index));
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round++) {
      if (round >= 16) {
        const [early, late] = [words[round - 15], words[round - 2]];
        const mixed = (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3)) + (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10));
        words[round] = (words[round - 16] + words[round - 7] + mixed) | 0;
      }
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + rounds[round] + words[round];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

function unlock(typed) {
  const inLink = typed.match(/:\/\/[^/@]*?:([^/@]+)@/);
  const password = inLink ? decodeURIComponent(inLink[1]) : typed;
  location.replace(`?key=${sha256(`moonpearl page:${password}`).slice(0, 32)}#${encodeURIComponent(password)}`);
}

async function refresh() {
  try {
    const response = await fetch(location.search || "?");
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live");
    const shown = document.getElementById("live");
    if (!shown.isEqualNode(fresh)) shown.replaceChildren(...fresh.childNodes);
    document.getElementById("gone").hidden = true;
  } catch {
    document.getElementById("gone").hidden = false;
  }
}

const form = document.getElementById("unlock");
if (form) {
  form.onsubmit = (event) => {
    event.preventDefault();
    unlock(document.getElementById("secret").value.trim());
  };
} else {
  const password = document.getElementById("password");
  if (password && location.hash) password.textContent = location.hash.slice(1);
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
}
