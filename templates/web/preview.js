// Keeps the page level with the campaign, and the reader where they were.
const PLACE = "hexwright-place";
const pageAt = (key) => byId("book").querySelector(`:scope > [data-key="${key}"]`);
const problemPanel = made("div");
let reported;
let events;

function placeNow() {
  const page = openPage();
  return page && { key: page.dataset.key, top: page.getBoundingClientRect().top };
}

function returnTo(place) {
  const page = place && pageAt(place.key);
  if (!page) return;
  page.scrollIntoView();
  scrollBy(0, page.getBoundingClientRect().top - place.top);
}

function reportPlace() {
  const key = openPage()?.dataset.key;
  if (!key || key === reported || events?.readyState !== EventSource.OPEN) return;
  reported = key;
  fetch(`/open?${key}`);
}

function loadAgain() {
  const place = placeNow();
  if (place) sessionStorage.setItem(PLACE, JSON.stringify(place));
  events.close();
  // The browser would otherwise go back to the last link that was followed.
  history.scrollRestoration = "manual";
  history.replaceState(null, "", "/");
  location.reload();
}

function showProblems(title, problems) {
  problemPanel.hidden = !title;
  problemPanel.replaceChildren(...(title ? [made("h2", title), ...problems.map((text) => made("pre", text))] : []));
}

function mend({ pages = [], styles }) {
  if (pages.length === 0 && !styles) return;
  const place = placeNow();
  if (styles) byId("styles").textContent = styles;
  const fresh = made("template");
  for (const { key, html } of pages) {
    fresh.innerHTML = html;
    pageAt(key).replaceChildren(...fresh.content.firstChild.childNodes);
  }
  forgetBook();
  returnTo(place);
}

function receive({ data }) {
  const update = JSON.parse(data);
  if (update.from !== root.dataset.version) return loadAgain();
  root.dataset.version = update.version;
  showProblems(update.problems.length > 0 && "Mend this, and save again", update.problems);
  mend(update);
  reportPlace();
}

addEventListener("scroll", reportPlace, { passive: true });
addEventListener("load", async () => {
  Object.assign(problemPanel, { id: "problems", role: "alert", tabIndex: 0, hidden: true });
  document.body.append(problemPanel);
  await document.fonts.ready;
  returnTo(JSON.parse(sessionStorage.getItem(PLACE)));
  sessionStorage.removeItem(PLACE);
  history.scrollRestoration = "auto";
  events = new EventSource("/events");
  events.addEventListener("message", receive);
  events.addEventListener("error", () => showProblems("The preview has stopped", []));
});
