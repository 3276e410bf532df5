// Getting about the book. This runs before the pages have loaded, so it looks them up only when asked.
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const SCHEME = "hexwright-scheme";
let lastHex;

/** How far down the window the reader's eye is taken to be. */
const readingLine = () => Number.parseFloat(getComputedStyle(root).scrollPaddingTop) + 24;

function openPage() {
  const pages = byId("book")?.children ?? [];
  const line = readingLine();
  // The last pages are too short to reach the top, so one that was jumped to counts while it is in view.
  const target = document.querySelector(":target")?.closest(".page");
  const top = target?.getBoundingClientRect().top;
  if (scrollY + innerHeight >= root.scrollHeight - 2 && top >= 0 && top < innerHeight) return target;
  let [first, last] = [0, pages.length - 1];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (pages[middle].getBoundingClientRect().bottom > line) last = middle;
    else first = middle + 1;
  }
  return pages[first];
}

function jumpTo(anchor) {
  if (location.hash === `#${anchor}`) byId(anchor)?.scrollIntoView();
  else location.hash = anchor;
}

/** Marks the open section in the menu, and the last open hex on the map. */
function notePlace() {
  let page = openPage();
  if (page?.matches(".is-hex")) lastHex = page.dataset.key;
  while (page?.matches(".is-hex")) page = page.previousElementSibling;
  for (const link of byId("menu").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${page?.dataset.key}` ? "true" : null;
  }
}

function showOnMap() {
  const chart = document.querySelector(".chart");
  const cell = chart?.querySelector(`a[href="#${lastHex}"]`);
  if (!cell) return;
  chart.querySelector(".here")?.classList.remove("here");
  cell.classList.add("here");
  const [frame, box] = [chart.getBoundingClientRect(), cell.getBoundingClientRect()];
  chart.scrollBy(box.x - frame.x - (frame.width - box.width) / 2, box.y - frame.y - (frame.height - box.height) / 2);
}

function toggleMap() {
  notePlace();
  const map = document.querySelector(".is-map");
  if (map) jumpTo(openPage() === map && lastHex ? lastHex : map.dataset.key);
  showOnMap();
}

function turn(forward) {
  const page = openPage();
  const next = forward ? page?.nextElementSibling : page?.previousElementSibling;
  if (next) jumpTo(next.dataset.key);
}

function crossSide(side) {
  const link = openPage()?.querySelector(`[data-side="${side}"]`);
  if (link) jumpTo(link.hash.slice(1));
}

/** Some browsers refuse storage to a file on disk, and then a choice lasts only until the page is closed. */
function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function toggleScheme() {
  const isDark = getComputedStyle(root).colorScheme === "dark";
  root.dataset.scheme = isDark ? "light" : "dark";
  stored(() => localStorage.setItem(SCHEME, root.dataset.scheme));
}

const KEYS = new Map([
  ["/", () => byId("query").select()],
  ["m", toggleMap],
  ["n", () => turn(true)],
  ["p", () => turn(false)],
  ["d", toggleScheme],
  ...[..."123456"].map((side) => [side, () => crossSide(side)]),
]);

addEventListener("keydown", (event) => {
  const action = KEYS.get(event.key.toLowerCase());
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target === byId("query")) return;
  event.preventDefault();
  action();
});
addEventListener("scroll", notePlace, { passive: true });
byId("lamp").addEventListener("click", toggleScheme);
byId("menu").addEventListener("click", ({ target }) => {
  if (!target.matches("a")) return;
  byId("menu").hidePopover?.();
  if (target.hash === "#map") showOnMap();
});

root.dataset.scheme = stored(() => localStorage.getItem(SCHEME)) ?? "";
for (const control of document.querySelectorAll(".finder, #lamp, .keys")) control.hidden = false;
