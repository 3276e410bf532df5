/*
 * Fits sheets to their pages. A sheet starts a page, and has `--fit` in its styles: `share` spreads its matter evenly
 * over its pages, and `fill` leaves the room on the last. It is tried at whole values of `--ease`, from `--least-ease`
 * to `--most-ease`, for one that fills as few pages as it can. fit.css says what ease does.
 */

/** In pixels: what is left free at the foot of a page, since printing rounds differently. */
const SPARE = 4;
/*
 * These only choose which step to measure next. `GROWTH` is about how long a sheet is at each ease.
 * At the usual ease, a hex is about `depth` pixels long, and `letter` square pixels more for each of its characters.
 */
const GROWTH = [0.88, 0.92, 0.945, 1, 1.06, 1.13, 1.2, 1.33, 1.41, 1.43, 1.44];
const HEXES = [
  { selector: ".page-large .hex", depth: 212, letter: 107 },
  { selector: ".page-small .hex", depth: 271, letter: 115 },
];
/** The tightest setting is measured if it seems to come this near to saving a page. Other sheets then run their lines together. */
const HOPE = { hex: 1.02, other: 1.13 };
/** Of a page: the room left that is worth measuring again for, and that which the next step aims to leave. */
const ROOM = { worthFilling: 0.1, aimedAt: 0.04 };

/** Ruled lines at the end of a sheet fill its last page, and never start another. */
const RULED = ".jottings";

const growthAt = (ease) => GROWTH[Math.min(ease, GROWTH.length - 1)];
const guess = (from, ease) => (from.length * growthAt(ease)) / growthAt(from.ease);

function loosest(from, pages, low, high) {
  let ease = high;
  while (ease > low && guess(from, ease) > pages * (1 - ROOM.aimedAt)) ease--;
  return ease;
}

/** Where to start. Most hexes are right at the first try. */
function firstTry({ element, range: { least, usual, most } }, { width, height }) {
  const hex = HEXES.find(({ selector }) => element.matches(selector));
  if (!hex) return { first: usual, hope: HOPE.other };
  const likely = { ease: usual, length: (hex.depth + (hex.letter * element.textContent.length) / width) / height };
  return { first: loosest(likely, Math.ceil(guess(likely, least) * HOPE.hex), least, most), hope: HOPE.hex };
}

/** Few steps are measured, since each lays the sheet out again. */
function bestSetting({ least, most }, { first, hope }, settingAt) {
  let best = settingAt(first);
  for (let last = best; last.ease > least && guess(last, least) <= (best.count - 1) * hope; ) {
    last = settingAt(loosest(last, best.count - 1, least, last.ease - 1));
    if (last.count < best.count) best = last;
  }
  if (best.ease < first) return best;
  let [last, limit] = [best, most];
  while (best.length < best.count * (1 - ROOM.worthFilling) && best.count < Infinity) {
    const ease = loosest(last, best.count, best.ease, limit);
    if (ease === best.ease) break;
    last = settingAt(ease);
    if (last.count <= best.count) best = last;
    else limit = ease - 1;
  }
  return best;
}

function setEase(element, ease) {
  element.style.setProperty("--ease", ease);
  element.dataset.ease = ease;
}

function fitSheet({ element, manner, range, start, sheet, undo, notes }, height) {
  const { ease, slices, count } = bestSetting(range, start, (ease) => {
    setEase(element, ease);
    const slices = hangNotes(measure(sheet, height), notes);
    return { ease, slices, count: paginate(slices, height)?.length ?? Infinity, length: lengthOf(slices, height) };
  });
  setEase(element, ease);
  // A thing that is taller than a page is left to the browser to break.
  const all = count > 1 && count < Infinity ? (manner === "share" ? shareEvenly : paginate)(slices, height) : [];
  const pages = all.filter(({ from }) => !slices[from].start.closest(RULED));
  const unwanted = slices.slice(pages.at(-1)?.next ?? slices.length);
  const places = pages.slice(1).map(({ from, carried }) => ({ ...placeOf(slices[from]), carried }));
  return () => {
    for (const restore of undo) restore();
    setEase(element, ease);
    for (const { whole } of slices) if (whole) whole.style.breakInside = "avoid";
    for (const { start } of unwanted) start.remove();
    for (const place of places.reverse()) splitAt(element, place);
    trimMargins(element.lastElementChild, "marginBottom", "lastElementChild");
    setNotes(element, notes, height);
  };
}

function sheetsIn(root) {
  const sheets = [];
  for (const element of root.querySelectorAll("section, .hexes")) {
    if (sheets.at(-1)?.element.contains(element)) continue;
    const style = getComputedStyle(element);
    const manner = style.getPropertyValue("--fit").trim();
    if (manner !== "share" && manner !== "fill") continue;
    const step = (name) => Math.round(Math.min(20, Math.max(0, Number(style.getPropertyValue(name)) || 0)));
    const least = step("--least-ease");
    const most = Math.max(least, step("--most-ease"));
    sheets.push({ element, manner, range: { least, most, usual: Math.min(most, Math.max(least, step("--ease"))) } });
  }
  return sheets;
}

/** Fits the sheets in `root` to a text area of this size in pixels. Its fonts and pictures must have loaded. */
function fit(root, { width, height }) {
  const [sheets, onePagers] = [sheetsIn(root), onePagersIn(root)];
  if (sheets.length + onePagers.length === 0) return;
  for (const each of sheets) {
    each.start = firstTry(each, { width, height });
    setEase(each.element, each.start.first);
  }
  const restore = restyle(root, `display:block!important;width:${width}px!important`);
  // A map's size does not depend on what is drawn in it, which is slow to lay out.
  const maps = Array.from(root.querySelectorAll("svg[viewBox]"), (svg) => [svg, [...svg.childNodes]]);
  for (const [svg] of maps) svg.replaceChildren();
  for (const fitOne of onePagers) fitOne(height - SPARE);
  for (const each of sheets) each.notes = liftNotes(each.element, height);
  // All are galleys before any is measured, and nothing is moved until all are, so that no sheet is laid out in vain.
  for (const each of sheets) each.sheet = blockOf(each.element);
  for (const each of sheets) each.undo = asGalley(each.sheet);
  const finishes = sheets.map((sheet) => fitSheet(sheet, height - SPARE));
  for (const finish of finishes) finish();
  for (const [svg, drawing] of maps) svg.replaceChildren(...drawing);
  restore();
}
