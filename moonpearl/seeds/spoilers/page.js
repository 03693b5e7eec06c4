"use strict";
const report = JSON.parse(document.getElementById("report").textContent);
const [tabs, panel, search, chooser, reveal] = ["tabs", "panel", "search", "world", "reveal"].map(
  (id) => document.getElementById(id));

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children) node.append(child);
  return node;
}
const tag = (name, attributes = {}, ...children) => fill(document.createElement(name), attributes, children);
const shape = (name, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
const world = () => report.worlds[chooser.selectedIndex];
const isSearching = () => search.value.trim() !== "";
const matches = (...texts) => texts.join("\n").toLowerCase().includes(search.value.trim().toLowerCase());
const found = (...texts) => (search.value.trim() && matches(...texts) ? "found" : "");

function hidden(make, label = "show") {
  if (reveal.checked) return make();
  const button = tag("button", { class: "answer" }, label);
  button.onclick = () => {
    const answer = tag("div", { tabindex: -1 }, make());
    button.replaceWith(answer);
    answer.focus({ preventScroll: true });
  };
  return button;
}

function card(title, rows, secret = true) {
  const kept = rows.filter((row) => matches(title, ...row));
  const answer = (text, doors) => tag("div", {}, text, ...doors.map((door) => tag("div", { class: "door" }, `by ${door}`)));
  const line = ([left, right, ...doors]) =>
    tag("tr", {}, tag("th", { scope: "row" }, left), tag("td", {}, secret ? hidden(() => answer(right, doors)) : right));
  return kept.length ? tag("section", {}, tag("h2", {}, title), fill(tag("table"), {}, kept.map(line))) : "";
}

function cards(list, none) {
  const text = search.value.trim() ? "Nothing matches." : none;
  return list.some(Boolean) ? fill(tag("div"), { class: "cards" }, list) : tag("p", { class: "note" }, text);
}

// Draws rows of labelled boxes. Each row is sorted under the boxes that lead to it, so that few lines cross.
function layered(layers, links, label, note) {
  const [boxWidth, boxHeight, across, down] = [150, 36, 160, 76];
  const width = Math.max(...layers.map((layer) => layer.length)) * across;
  const at = new Map();
  layers.forEach((layer, row) => {
    const pull = (node) => {
      const above = links.filter(([from, to]) => to === node && at.has(from)).map(([from]) => at.get(from)[0]);
      return above.length ? above.reduce((sum, x) => sum + x) / above.length : width / 2;
    };
    layer.map((node) => [pull(node), node]).sort((a, b) => a[0] - b[0]).forEach(([, node], column) =>
      at.set(node, [(width - layer.length * across) / 2 + (column + 0.5) * across, row * down + 4]));
  });
  const svg = shape("svg", { width, height: layers.length * down, role: "img", "aria-label": note });
  for (const [from, to] of links) {
    const [[x1, top], [x2, y2]] = [at.get(from), at.get(to)].sort((a, b) => a[1] - b[1]);
    const y1 = top + boxHeight;
    const end = top === y2 ? `${x2} ${y1 + 24} ${x2} ${y1}` : `${x2} ${y2 - 24} ${x2} ${y2}`;
    svg.append(shape("path", { d: `M${x1} ${y1}C${x1} ${y1 + 24} ${end}` }));
  }
  for (const [node, [x, y]] of at) {
    const [text, detail] = label(node);
    const lines = text.match(/\S.{0,21}(?=\s|$)|\S{1,22}/g).slice(0, 2);
    svg.append(shape("g", { class: found(text, detail) }, shape("title", {}, `${text}\n${detail}`),
      shape("rect", { x: x - boxWidth / 2, y, width: boxWidth, height: boxHeight, rx: 6 }),
      ...lines.map((line, index) =>
        shape("text", { x, y: y + 29 - lines.length * 7 + index * 14, "text-anchor": "middle" }, line))));
  }
  const frame = tag("div", { class: "picture", tabindex: 0 }, svg);
  requestAnimationFrame(() => (frame.scrollLeft = (width - frame.clientWidth) / 2));
  return tag("div", {}, tag("p", { class: "note" }, note), frame);
}

function unlocks() {
  const rows = report.spheres.flat();
  let next = 0;
  const layers = report.spheres.map((sphere) => sphere.map(() => next++));
  return layered(layers, report.links, (node) => [rows[node][1], rows[node][0]],
    "Each row is a sphere. A line runs from an item to those that it opens in the next sphere.");
}

// Hundreds of rooms side by side are a tangle, so this is a tree of shortest ways with a line for each room.
function roomGraph() {
  const [indent, down, boxHeight] = [22, 26, 20];
  const links = world().map;
  const beside = (room) => links.flatMap(([a, b]) => (a === room ? [b] : b === room ? [a] : []));
  const parents = new Map();
  for (const root of links.flat()) {
    if (parents.has(root)) continue;
    parents.set(root, null);
    for (const room of parents.keys()) for (const next of beside(room)) if (!parents.has(next)) parents.set(next, room);
  }
  const under = (room) => [...parents.keys()].filter((each) => parents.get(each) === room);
  const size = (room) => under(room).reduce((sum, each) => sum + size(each), 1);
  const note = "Under each room are those one door farther from the first. A dashed box is a loop: click to follow it.";
  const svg = shape("svg", { role: "img", "aria-label": note });
  const boxes = new Map();
  let [rows, width] = [0, 0];
  function place(room, depth, from, isLoop) {
    const [x, y, boxWidth] = [depth * indent + 2, rows++ * down + 4, room.length * 7 + 14];
    width = Math.max(width, x + boxWidth + 2);
    if (depth) svg.append(shape("path", { d: `M${x - indent / 2} ${from + boxHeight}V${y + boxHeight / 2}H${x}` }));
    const box = svg.appendChild(shape("g", { class: `${isLoop ? "loop" : "room"} ${found(room)}`, tabindex: -1 },
      shape("rect", { x, y, width: boxWidth, height: boxHeight, rx: 6 }),
      shape("text", { x: x + boxWidth / 2, y: y + 14, "text-anchor": "middle" }, room)));
    if (isLoop) {
      box.onclick = () => boxes.get(room).focus();
      return;
    }
    boxes.set(room, box);
    for (const next of beside(room)) {
      if (next !== parents.get(room) && parents.get(next) !== room) place(next, depth + 1, y, true);
    }
    for (const next of under(room).sort((a, b) => size(a) - size(b))) place(next, depth + 1, y, false);
  }
  for (const root of under(null)) place(root, 0, 0, false);
  fill(svg, { width, height: rows * down + 4 }, []);
  return tag("div", {}, tag("p", { class: "note" }, note), tag("div", { class: "picture", tabindex: 0 }, svg));
}

let rowNumber = 0;
const spheres = report.spheres.map((rows) => rows.map((row) => [...row, ...(report.doors[rowNumber++] ?? [])]));
const sphereCards = () => spheres.map((rows, index) => card(`Sphere ${index + 1}`, rows));
const withMeaning = ([spot, text, meaning]) => [spot, meaning ? `${text} [${meaning}]` : text];

// For each tab that lists one world: its cards' titles, rows and whether the answers start hidden.
const listings = {
  Locations: (each) => Object.entries(each.areas),
  Entrances: (each) => [["Entrances", each.entrances], ["Exits", each.exits]],
  Hints: (each) => [["Hints", each.hints.map(withMeaning)]],
  Settings: (each) => [["Settings", each.settings, false], ["Rolls", each.rolls]],
};
const listed = (tab, none) => cards(listings[tab](world()).map((listing) => card(...listing)), none);

const views = {
  Playthrough: () => cards(sphereCards(), "No item is needed."),
  ...(report.links.length && { Unlocks: () => hidden(unlocks, "show which item opens which") }),
  Locations: () => listed("Locations", ""),
  Entrances: () => listed("Entrances", "No entrance is shuffled."),
  ...(report.worlds.some((each) => each.map.length) && {
    Map: () => (world().map.length ? hidden(roomGraph, "show the room graph") : cards([], "This game has no map.")),
  }),
  Hints: () => listed("Hints", "This world has no hints."),
  Settings: () => listed("Settings", ""),
};

// A search goes through every tab and every world. What the open tab shows comes first.
function foundElsewhere() {
  const others = current === "Playthrough" ? [] : sphereCards();
  for (const each of report.worlds) {
    const whose = report.worlds.length > 1 ? ` (${each.name})` : "";
    for (const [tab, listing] of Object.entries(listings)) {
      if (tab === current && each === world()) continue;
      others.push(...listing(each).map(([title, ...rest]) => card(title + whose, ...rest)));
    }
  }
  return others.filter(Boolean);
}

let current = "Playthrough";
function draw() {
  for (const button of tabs.children) button.setAttribute("aria-selected", button.textContent === current);
  chooser.hidden = report.worlds.length === 1 || ["Playthrough", "Unlocks"].includes(current);
  const here = views[current]();
  const others = isSearching() ? foundElsewhere() : [];
  if (!others.length) return panel.replaceChildren(here);
  const elsewhere = tag("div", { id: "elsewhere" }, tag("p", { class: "note" }, "In other tabs and worlds:"), cards(others));
  panel.replaceChildren(here.matches(".note") ? "" : here, elsewhere);
}

for (const name of Object.keys(views)) {
  const button = tabs.appendChild(tag("button", { role: "tab" }, name));
  button.onclick = () => { current = name; draw(); };
}
for (const each of report.worlds) chooser.append(tag("option", {}, `${each.name}: ${each.title}`));
const unproved = report.worlds.filter((each) => !each.proved).map((each) => ` ${each.name}'s world is UNPROVED.`);
document.getElementById("seed").textContent = report.id;
document.getElementById("about").textContent =
  `${[...new Set(report.worlds.map((each) => each.title))].join(", ")} · Moonpearl ${report.version}.${unproved.join("")}`;
search.oninput = chooser.onchange = reveal.onchange = draw;
draw();
