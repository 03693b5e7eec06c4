const data = JSON.parse(document.getElementById("data").textContent);
const [form, romInput, romError, save, saveError, saved] = ["patch", "rom", "rom-error", "save", "save-error", "saved"].map(
  (id) => document.getElementById(id));
const roms = data.roms.map(() => null);

// Returns what is wrong with the file, if it holds no ROM that is needed.
async function takeRoms(file) {
  let [isNeeded, description] = [false, null];
  try {
    for await (const image of imagesIn(file)) {
      const index = data.roms.findIndex((rom) => rom.size === image.length && rom.crc === crc32(image));
      if (index >= 0) [roms[index], isNeeded] = [image, true];
      else description ??= describe(image);
    }
  } catch (error) {
    return `Cannot read ${file.name}: ${error.message}. Get a fresh copy, or unpack it yourself.`;
  }
  if (isNeeded) return "";
  const found = description ? `is not the right ROM. Its header says that it is ${description}` : "is not a ROM that this game can use";
  return `${file.name} ${found}. Choose an unmodified copy of ${data.roms.map((rom) => rom.title).join(" and ")}.`;
}

async function choose(files) {
  const faults = [];
  for (const file of files) faults.push(await takeRoms(file));
  romError.textContent = faults.join(" ").trim();
  document.querySelectorAll("#needed .tag").forEach((tag, index) => {
    tag.textContent = roms[index] ? "✓ Ready" : "Needed";
    tag.classList.toggle("good", Boolean(roms[index]));
  });
  save.disabled = roms.includes(null);
  romInput.value = "";
}

function valueOf(name) {
  const field = form.elements[name];
  return field.type === "checkbox" ? field.checked : field.value;
}

async function build() {
  const image = applyBps(await inflate(fromBase64(data.patch), "deflate"), await joined(roms));
  let added = 0;
  for (const { names, variants } of data.groups) {
    const variant = variants.find(({ values }) => values.every((value, index) => value === valueOf(names[index])));
    for (const [at, bytes] of variant.edits) image.set(fromBase64(bytes), at);
    added += variant.checksum;
  }
  for (const [name, editsOf] of Object.entries(fileReaders)) {
    const [file] = form.elements[name].files;
    for (const [at, bytes] of file ? editsOf(new Uint8Array(await file.arrayBuffer()), file.name) : []) {
      bytes.forEach((byte, step) => (added += byte - image[at + step]));
      image.set(bytes, at);
    }
  }
  for (const at of data.checksumsAt) {
    const view = viewOf(image);
    const sum = (view.getUint16(at + 2, true) + added) & 0xffff;
    view.setUint16(at, sum ^ 0xffff, true);
    view.setUint16(at + 2, sum, true);
  }
  return image;
}

romInput.onchange = () => choose([...romInput.files]);
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (event.target.matches("input[name]")) return;
  event.preventDefault();
  choose([...event.dataTransfer.files]);
};
save.onclick = (event) => {
  if (event.detail > 1) event.preventDefault();
};
form.onchange = () => (saved.textContent = "");
form.onsubmit = async (event) => {
  event.preventDefault();
  saveError.textContent = "";
  try {
    const href = URL.createObjectURL(new Blob([await build()], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: data.fileName }).click();
    saved.textContent = "Saved among your downloads. Start it in your emulator, or copy it to your flash cart.";
  } catch (error) {
    saveError.textContent = error.message;
  }
};
