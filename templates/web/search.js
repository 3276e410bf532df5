// Searches the text of the page itself, so the file holds no second copy of it.
const MOST_MATCHES = 40;
const PASSAGE = ".entry, .rolls, tr, .list p, .text > *";
const UNSEARCHED = "svg, .onward, .whole, .hex-list, .index, thead";
const [query, results, matches] = ["query", "results", "matches"].map(byId);
let passages;

/** Ignores case, accents and the shape of an apostrophe. */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const headingIn = (element) => element.querySelector("h1, h2, h3, b")?.textContent ?? "";

/** The text of an element, less that of the passages inside it, which are added to `inner`. */
function ownText(element, inner) {
  let text = "";
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== Node.ELEMENT_NODE) text += node.data;
    else if (node.matches(PASSAGE)) inner.push(node);
    else if (!node.matches(UNSEARCHED)) text += `${ownText(node, inner)} `;
  }
  return text;
}

function passagesOf(page) {
  const inner = [];
  const [title, text] = [headingIn(page), ownText(page, inner)];
  const passage = (element, name, words) => ({ element, title, name, words, key: folded(name), all: folded(words) });
  return [
    passage(page, title, text),
    ...inner.map((element) =>
      element.matches("tr, .rolls")
        ? passage(element, "", Array.from(element.children, (cell) => cell.textContent).join(" · "))
        : passage(element, headingIn(element), element.textContent),
    ),
  ];
}

function readBook() {
  passages ??= Array.from(byId("book").children, passagesOf).flat();
  return passages;
}

function forgetBook() {
  passages = undefined;
}

/** Names that start with the words come first, then other names, then the words together, and last tables and the rest. */
function find(words) {
  const phrase = words.join(" ");
  const ranks = [[], [], [], []];
  for (const passage of readBook()) {
    if (!words.every((word) => passage.all.includes(word))) continue;
    const { key, all, element } = passage;
    const isTogether = all.includes(phrase) && !element.matches(".rolls");
    ranks[[key.startsWith(phrase), key.includes(phrase), isTogether, true].indexOf(true)].push(passage);
  }
  return ranks.flat();
}

function made(tag, ...content) {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

function excerpt({ words, all, name }, word) {
  const afterName = Math.max(0, words.indexOf(name)) + name.length;
  const at = all.indexOf(word, afterName);
  if (at < 0) return [words.slice(afterName, afterName + 220)];
  const start = at - afterName < 45 ? afterName : words.lastIndexOf(" ", at - 35) + 1;
  const end = at + word.length;
  const before = (start > afterName ? "…" : "") + words.slice(start, at);
  return [before, made("mark", words.slice(at, end)), words.slice(end, end + 220)];
}

function reveal(element) {
  const page = element.closest(".page");
  jumpTo(element.id || page.dataset.key);
  results.hidden = true;
  document.activeElement.blur();
  document.querySelector(".found")?.classList.remove("found");
  if (element === page) return;
  element.classList.add("found");
  element.scrollIntoView({ block: "center" });
}

function listed(passage, word) {
  const { element, title, name } = passage;
  const heading = name && name !== title ? [made("b", name), " ", made("i", title)] : [made("b", title)];
  const link = made("a", ...heading, made("span", ...excerpt(passage, word)));
  link.href = `#${element.id || element.closest(".page").dataset.key}`;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    reveal(element);
  });
  return made("li", link);
}

function search() {
  const words = folded(query.value).split(/\s+/).filter(Boolean);
  results.hidden = words.length === 0;
  const found = results.hidden ? [] : find(words);
  const more = found.length > MOST_MATCHES ? `; the first ${MOST_MATCHES} are shown` : "";
  byId("tally").textContent = `${found.length || "Nothing"} found${more}.`;
  matches.replaceChildren(...found.slice(0, MOST_MATCHES).map((passage) => listed(passage, words[0])));
  results.scrollTop = 0;
}

function steer(event) {
  const stops = [query, ...matches.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === query) stops[1]?.click();
  else if (event.key === "Escape") {
    results.hidden = true;
    event.target.blur();
  } else return;
  event.preventDefault();
}

query.addEventListener("input", search);
query.addEventListener("focus", () => {
  if (results.hidden) search();
  setTimeout(readBook);
});
query.parentElement.addEventListener("keydown", steer);
addEventListener("pointerdown", ({ target }) => {
  if (!query.parentElement.contains(target)) results.hidden = true;
});
addEventListener("DOMContentLoaded", forgetBook);
