// Shows what the server renders: on request, or whenever it changes.

import { morph } from "./morph.js";
import { followServer } from "./typed.js";

const RETRY_MS = 1500;
const gone = document.getElementById("gone");
const liveAddress = document.body.dataset.live;
let socket = null;
let newestRequest = 0;

export function reportGone(isGone) {
  gone.hidden = !isGone;
}

export function applyFilter(input) {
  const scope = document.querySelector(input.dataset.filter);
  const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => text.toLowerCase().includes(word));
  for (const item of [...scope.querySelectorAll("[data-text]")].reverse()) {
    const group = item.parentElement.closest("[data-text]")?.dataset.text ?? "";
    const isShown = matches(`${group} ${item.dataset.text}`) || item.querySelector("[data-text]:not([hidden])");
    item.hidden = !isShown;
  }
  const isEmpty = words.length > 0 && !scope.querySelector("[data-text]:not([hidden])");
  document.getElementById(`${input.id}-none`)?.toggleAttribute("hidden", !isEmpty);
  for (const section of scope.querySelectorAll("details")) {
    const wanted = words.length > 0 && section.querySelector("[data-text]:not([hidden])") !== null;
    if (wanted !== Boolean(section.openedBySearch)) section.open = section.openedBySearch = wanted;
  }
}

function show(html) {
  const focused = document.activeElement;
  const atEnd = (feed) => feed.scrollHeight - feed.scrollTop - feed.clientHeight < 40;
  const readBack = [...document.querySelectorAll("[data-follow]")].filter((feed) => !atEnd(feed));
  const wasThere = document.querySelector("[data-reveal]");

  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("page");
  const updateFields = followServer(fresh);
  morph(document.getElementById("page"), fresh);
  updateFields();

  for (const input of document.querySelectorAll("[data-filter]")) if (input.value) applyFilter(input);
  for (const feed of document.querySelectorAll("[data-follow]")) {
    if (!readBack.includes(feed)) feed.scrollTop = feed.scrollHeight;
  }
  if (focused !== document.body && document.activeElement === document.body) {
    const successor = focused.isConnected ? focused : document.getElementById(focused.getAttribute("id"));
    (successor ?? document.getElementById("main")).focus({ preventScroll: true });
  }
  const revealed = document.querySelector("[data-reveal]");
  if (revealed !== wasThere) revealed?.scrollIntoView({ block: "nearest" });
}

// A page that was asked for before an action ended may be older than what the action did.
export function dropRequests() {
  newestRequest++;
}

export async function refresh() {
  if (liveAddress) return;
  const request = ++newestRequest;
  const html = await (await fetch(location.href)).text();
  if (request === newestRequest) show(html);
}

// A tab that nobody sees asks for nothing.
function listen() {
  socket?.close();
  socket = null;
  if (!liveAddress || document.hidden) return;
  const mine = (socket = new WebSocket(new URL(liveAddress + location.search, location.href.replace("http", "ws"))));
  mine.onmessage = (message) => {
    if (socket !== mine) return;
    reportGone(false);
    show(message.data);
  };
  mine.onclose = () => {
    setTimeout(() => {
      if (socket !== mine) return;
      reportGone(true);
      listen();
    }, RETRY_MS);
  };
}

export function follow() {
  listen();
  refresh().catch(() => reportGone(true));
}

document.addEventListener("visibilitychange", () => (document.hidden ? listen() : follow()));
// Another tab may have changed what this one shows.
addEventListener("focus", () => refresh().catch(() => reportGone(true)));
addEventListener("pageshow", (event) => event.persisted && follow());
addEventListener("popstate", follow);
for (const feed of document.querySelectorAll("[data-follow]")) feed.scrollTop = feed.scrollHeight;
listen();
