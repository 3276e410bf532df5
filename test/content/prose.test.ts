import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesUnder } from "../../scripts/compiled.ts";
import { articleFor } from "../../src/input/packs/writer.ts";
import { isWater } from "../../src/rules/terrain.ts";
import { ENTRIES, expanded, nameOf } from "./entries.ts";

const TURNS = Number(process.env.TURNS ?? 6);
const PRINTED = ENTRIES.flatMap((listed) => {
  const turns = listed.texts.some((text) => text.includes("{")) ? TURNS : 1;
  return Array.from({ length: turns }, (_, turn) => expanded(listed, turn)).flat();
});

function found(pattern, isFault = (..._) => true) {
  const faults = new Map();
  for (const { where, text } of PRINTED) {
    for (const match of text.matchAll(pattern)) {
      const excerpt = text.slice(Math.max(0, match.index - 40), match.index + match[0].length + 30);
      if (isFault(...match)) faults.set(`${where} ${match[0]}`, `${where}: ${excerpt}`);
    }
  }
  return [...faults.values()];
}

test.each([
  ["an unfilled slot", /[{}|~]|undefined|NaN/g],
  ["stray space or stops", / {2}| [,.;:!?]|^ | $|[,;:][,.;:]|(?<!\.)\.[.,](?!\.)|\(\)/g],
  ["a doubled word", /(?<![\p{L}’-])(?!(?:had|that|in|it|names) )(\p{L}+) \1(?![\p{L}’-])/giu],
  ["two articles", /(?<![\p{L}’-])(?:[Aa]n?|[Tt]he|[Ii]ts|[Tt]heir) \**(?:an?|[Tt]he)(?![\p{L}’-])/gu],
  [
    "an article before a number",
    /\b[Aa]n? \**(?:two|three|four|five|six|seven|eight|nine|ten|some|several|\d+) (?!hundred|gp|HD|is )/g,
  ],
  [
    "one of a plural",
    /(?<![\d,–+-]|d|to |or |and )\b1 (?:more )?(?:days|hours|turns|rounds|weeks|months|years|miles|feet|yards|nights|men)\b/g,
  ],
  ["a sentence without its capital", /(?<!\.\.|\bvs|[ap]\.m)\. \**\p{Ll}/gu],
  ["bold left open", /^[^*]*(?:\*\*[^*]+\*\*[^*]*)*\*\*[^*]*$/g],
])("no entry has %s", (_, pattern) => {
  expect(found(pattern)).toEqual([]);
});

test("no dice that can give 1 stand before a plural, in any file", () => {
  const files = filesUnder("packs");
  const beforePlural = /\{(?:\d=)?1?d\d+\}\s+(?:more\s+)?(?:[a-z]+s|men|feet)\b/g;
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((file) => readFileSync(file, "utf8").match(beforePlural) ?? [])).toEqual([]);
});

test("a and an agree with the next word", () => {
  const disagree = (_, article, word) => article.toLowerCase() !== articleFor(word);
  expect(found(/(?<![\p{L}’-])(an?|(?<=^|\. )An?) [*“]*([\p{L}\d]+)/gu, disagree)).toEqual([]);
});

const anyOf = (words) => new RegExp(`(?<![\\p{L}-])(?:${words.replaceAll(" ", "|")})s?(?![\\p{L}-])`, "u");
const on =
  (...ids) =>
  ({ terrain }) =>
    ids.includes(terrain.id);
const under =
  (...climates) =>
  ({ climate }) =>
    climates.includes(climate);

/** Words that cannot be part of the scene in a setting. */
const OUT_OF_PLACE = [
  [
    anyOf("snowdrift snowfield glacier icicle iceberg floe permafrost reindeer"),
    (here) => under("tropical")(here) && !on("mountains")(here),
  ],
  [anyOf("liana mangrove banyan coconut palm-tree orchid"), under("cold")],
  [anyOf("oak-tree oaks beeches birches bracken heather bog meadow"), on("desert")],
  [anyOf("cactus oasis"), on("swamp", "marsh", "jungle", "heavy-forest", "light-forest", "moor")],
  [anyOf("hillside footpath hedgerow furrow"), on("ocean")],
  [
    anyOf("tide tidal seaweed kelp surf"),
    ({ terrain }) => !isWater(terrain.id) && !["marsh", "swamp"].includes(terrain.id),
  ],
  [anyOf("tide tidal seaweed kelp"), on("lake")],
];

/** These are out of place on purpose, or only liken one thing to another. */
const MEANT = ["dry-frost-hole", "dry-dry-farm", "mountains-dwarf-wood"].map((id) => `features.${id}`);

test("nothing that is seen contradicts its terrain or climate", () => {
  const scenes = ENTRIES.filter(({ where }) =>
    /^features|\.dens$|^tables\.(hex-view|hex-going|water-source|settlement-view)/.test(where),
  );
  const faults = scenes
    .filter(({ where }) => !MEANT.includes(where))
    .flatMap(({ where, entry, settings }) =>
      OUT_OF_PLACE.flatMap(([words, isWrong]) => {
        const [word] = words.exec(entry.text) ?? [];
        const setting = word && settings.find(isWrong);
        return setting ? [`${where}: "${word}" in ${nameOf(setting)}: ${entry.text}`] : [];
      }),
    );
  expect(faults).toEqual([]);
});
