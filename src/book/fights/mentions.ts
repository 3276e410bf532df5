import { memoisedFor } from "../../base/memoised.ts";
import { nameFinder } from "../../base/text/name-finder.ts";
import type { Content } from "../../input/packs/types.ts";
import type { Wording } from "../../input/packs/wording.ts";
import { has, isIntelligent, type Monster } from "../../rules/monster.ts";

const WORD = /[\p{L}\d][\p{L}\d’'+-]*|[.,;:!?()]/gu;
const LONGEST_WORD = 16;
/** After a name, it shows that the prose speaks of something that the monster has. */
const OWNS = /[’']/;
const COUNT = /^(\d.*|two|three|four|five|six|seven|eight|nine|ten|twelve|dozen|twenty|as)$/;
const ARTICLE = /^(an?|one|the)$/;
/** Any number of these may stand between a living creature and its article. */
const LIVING =
  /^(old|young|blind|lame|mad|sick|huge|great|fat|lean|hungry|starving|half-starved|wounded|one-eyed|very)$/;
/** A monster's name before one of these is only what the thing is made of. */
const REMAINS =
  /^(skull|bone|hide|skin|pelt|fur|egg|feather|scale|tooth|teeth|tusk|horn|head|mask|dung|track|trap|pit|claw|fat|meat|hair|shell|nest|spear|hunter|hunt|skinner)s?$/;
const LIFELESS =
  /^(dead|stuffed|carved|stone|wooden|bronze|painted|slain|toy|clay|gilded|silver|golden|brass|iron|ivory|jade|marble|dried|drowned|staked|of|like|from|by|for|against)$/;
/** Up to the end of its clause, what follows one of these is a likeness, a trophy or a thing of the past. */
const LIKENESS =
  /\b((shape|statue|figure|image|form|head|skull|skeleton|bone|egg|hide|skin|arm|whole)s? of|(shaped|carved|painted|marked|gilded|lettered|stamped) (like|with|as)|as \w+ as|mounted|bearing|(very|a noise) like|to kill|killing|strangling|ate|scare off)\b/;
const IS_DEAD = /^(\w+ ){0,3}((are|is|all) (long |all )?dead|lies? (by|in a|on it|there)|stands? in ranks)\b/;
/** How many words of its clause, on each side of a name, may show that it is no creature. */
const NEAR = 6;
const FIGHTS_AS = /(\b(fights?|attacks?|rises?)|\() as( an?)?$/;
const MOST_LEVELS = 14;
const OF_A_LAIR = /^of \d{4,}-l\d/;
const GROUP = /\b(pack|swarm|nest|flock|herd|band|pride|troop|dozens|scores|pair) of$/;
const CLASSED = /\b(\d+)(?:st|nd|rd|th)-level ([a-z-]+?)s?\b(?!-)|\b([a-z-]+) of level (\d+)/g;

export interface Mention {
  monster: Monster;
  /** What the prose calls it, if that has nothing of its name. */
  alias?: string;
}

interface Name {
  monster: Monster;
  isPlural: boolean;
  /** Such a word may be no noun at all, as "bears" often is not. */
  isAlias: boolean;
  isEveryday?: boolean;
}

const spelling = (text: string): string[] => text.toLowerCase().replaceAll("'", "’").match(WORD) ?? [];

const finderIn = memoisedFor(({ monsters, bestiary }: Content) =>
  nameFinder(
    [...monsters.values()].flatMap((monster) =>
      [monster.plural, monster.name, ...(bestiary.get(monster.id)?.called ?? [])].map((name): [string, Name] => [
        name,
        {
          monster,
          isPlural: name !== monster.name && /s$|men$/.test(name),
          isAlias: name !== monster.name && name !== monster.plural,
          isEveryday: bestiary.get(monster.id)?.everyday,
        },
      ]),
    ),
  ),
);

/** `lead` and `rest` are the words on each side of it. */
function isMet(
  { monster, isPlural, isAlias, isEveryday }: Name,
  lead: string[],
  rest: string[],
  onlyCounted: boolean,
): boolean {
  const [before, phrase] = [lead.slice(-2), lead.join(" ").replace(/^.*[.,;:!?]/, "")];
  if (FIGHTS_AS.test(phrase)) return true;
  // Neighbours come with their leaders and their losses, which are in the lair that the words point to.
  if (isIntelligent(monster) && OF_A_LAIR.test(rest.join(" "))) return false;
  const isGroup = GROUP.test(phrase);
  const isLifeless = REMAINS.test(rest[0] ?? "") || LIKENESS.test(phrase) || IS_DEAD.test(rest.join(" "));
  if (isLifeless || has(monster, "harmless") || (LIFELESS.test(before.at(-1) ?? "") && !isGroup)) return false;
  const isCounted = isGroup || (before.some((word) => COUNT.test(word)) && (isPlural || /\bas( an?)?$/.test(phrase)));
  if (onlyCounted || isCounted) return isCounted;
  if (has(monster, "men")) return isPlural && !isAlias && monster.stats.alignment === "chaotic";
  const isVerb = ARTICLE.test(rest[0] ?? "") && /s$/.test(before.at(-1) ?? "");
  if (isEveryday || isVerb) return false;
  const unadorned = lead.filter((word) => !LIVING.test(word)).slice(-1);
  return isPlural ? !isAlias : [...before, ...unadorned].some((word) => ARTICLE.test(word));
}

/** A system that has its own words for levels gives each to several, of which the lowest is taken. */
const titlesIn = memoisedFor((wording: Wording) =>
  memoisedFor(({ classes }: Content): Map<string, string> => {
    const levels = Array.from({ length: MOST_LEVELS }, (_, index) => MOST_LEVELS - index);
    const titles = [...classes.keys()].flatMap((kind) => levels.map((level) => `${kind} ${level}`));
    return new Map(wording.system.measures.level && titles.map((title) => [wording.titled(title), title]));
  }),
);

/** The titles of those who are given a class and level, such as `fighter 3`. */
export function charactersMentioned(wording: Wording, content: Content, prose: string): string[] {
  if (!wording.system.measures.level && !prose.includes("level")) return [];
  const singular = prose.replace(/(thie|el|dwar)ves\b/g, "$1f");
  const worded = [...titlesIn(wording)(content)].flatMap(([words, title]) => (singular.includes(words) ? title : []));
  const plain = [...singular.matchAll(CLASSED)].map(([, level, kind, named, of]) => `${kind ?? named} ${level ?? of}`);
  return [...new Set([...plain, ...worded])];
}

/**
 * The living monsters that some prose speaks of, whoever wrote it and whenever it was rolled.
 * A lair's prose is full of prey and neighbours, so there it is `onlyCounted` ones.
 */
export function monstersMentioned(content: Content, prose: string, onlyCounted = false): Mention[] {
  const found = new Map<Monster, Mention>();
  for (const { named, said, start, end } of finderIn(content)(prose)) {
    const { monster, isAlias } = named;
    if (found.has(monster) || OWNS.test(prose.charAt(end))) continue;
    const lead = spelling(prose.slice(Math.max(0, start - NEAR * LONGEST_WORD), start)).slice(-NEAR);
    const rest = spelling(prose.slice(end, end + NEAR * LONGEST_WORD)).slice(0, NEAR);
    if (!isMet(named, lead, rest, onlyCounted)) continue;
    const words = spelling(said);
    const isOwnName = !isAlias || monster.plural.replaceAll(" ", "").includes(words.join(""));
    found.set(monster, { monster, alias: isOwnName ? undefined : words.join(" ") });
  }
  return [...found.values()];
}
