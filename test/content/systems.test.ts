import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { keyword } from "../../src/base/text/words.ts";
import { bestiarySection } from "../../src/book/bestiary.ts";
import { monsterFighter } from "../../src/book/fights/fighter.ts";
import { monstersMentioned } from "../../src/book/fights/mentions.ts";
import { dangerOf, FightSheet } from "../../src/book/fights/sheet.ts";
import { statBlock } from "../../src/book/fights/stat-block.ts";
import { blockText } from "../../src/book/fights/types.ts";
import { refereePages } from "../../src/book/referee.ts";
import { STAND_INS, standingEntries } from "../../src/book/reference/fights.ts";
import { rulesSection } from "../../src/book/reference.ts";
import { build, packet, update } from "../../src/index.ts";
import { readCampaign } from "../../src/input/campaign/load.ts";
import { Wording } from "../../src/input/packs/wording.ts";
import { packagePath } from "../../src/node/package-path.ts";
import { createWorld } from "../../src/world/world.ts";
import { folderWith } from "../support/folder.ts";
import { ENTRIES, expanded } from "./entries.ts";

const SYSTEMS = ["bx", "ascending", "5e", "cairn", "none"];
const SMALL = "title: Fights\nseed: fights\nmap: { columns: 3, rows: 3 }\n";
const B_X = /THAC0|[Ss]aves? vs |\bHD\b|\bmorale check|\d turns\b/;
const NOT_CAIRN =
  /for half\b(?! (a|an|its|of|the|price|shares)\b)|half (their (health|hit points)|damage)|double damage|19 or 20|natural \d|memorised|\d\w\w-level|level \d|\b(are|is|at) (impaired|enhanced) attacks|[ (][+−-]\d(?! (Armor|(to|on) (their first )?reaction|against missiles))|hit points|hit dice|armour class/;
const LANTERN = /```yaml\n(systems:[^`]*)```/.exec(readFileSync(packagePath("docs", "systems.md"), "utf8"))[1];

const worldOf = (text) => createWorld(readCampaign(text, "campaign.yaml", []));
const wordsOf = (html) =>
  html
    .replace(/<(style|script|svg).*?<\/\1>/gs, "")
    .replace(/<[^>]*>/g, "")
    .replaceAll("\u00a0", " ");

async function built(folder, options = {}, name = "referee") {
  const out = folder.path(`out-${options.system}`);
  await build(folder.path("campaign.yaml"), { formats: ["html"], out, ...options });
  const html = readFileSync(`${out}/${name}.html`, "utf8");
  return { html, words: wordsOf(html), out };
}

const world = worldOf(SMALL);
const { content } = world.campaign;
const monsters = [...content.monsters.values()];
const blockOf = (system, id, hitDice) =>
  blockText(statBlock(world.inSystem(system), monsterFighter(content, content.monsters.get(id), hitDice)));

describe("our monsters", () => {
  test("each has its looks and tactics", () => {
    const lacking = monsters.filter(({ id }) => !content.bestiary.get(id)?.text || !content.bestiary.get(id).tactics);
    expect(lacking).toEqual([]);
  });

  test.each(SYSTEMS)("each prints in %s with no gap", (system) => {
    const needs = {
      bx: /AC.*HD.*THAC0/,
      ascending: /AC.*HD.*AB/,
      "5e": /CR.*AC.*hp.*Str.*Attacks/,
      cairn: /HP.*STR.*WIL/,
    };
    for (const { id } of monsters) {
      const text = blockOf(system, id);
      expect(text, id).toMatch(needs[system] ?? /fights with/);
      expect(text, id).not.toMatch(/[{}]|undefined|NaN|by class|by level|\(\)| ,| {2}/);
      if (!["bx", "ascending"].includes(system)) expect(text, id).not.toMatch(B_X);
    }
  });

  test("the 5e conversion is within 2 of the SRD's rating for 85% of the creatures that it has", () => {
    const rating = (words) => words.split("/").reduce((above, below) => above / below);
    const errors = monsters.flatMap((monster) => {
      const fighter = monsterFighter(content, monster);
      const real = fighter.lore.systems?.["5e"]?.cr;
      const { figures } = statBlock(world.inSystem("5e"), { ...fighter, lore: {} });
      return real === undefined ? [] : Math.abs(rating(figures[0].value.split(" ")[0]) - rating(real));
    });
    expect(errors.length).toBeGreaterThan(150);
    expect(errors.filter((error) => error <= 2).length / errors.length).toBeGreaterThanOrEqual(0.85);
  });

  test("one whose size varies has the figures of the size that was rolled", () => {
    expect(blockOf("bx", "hydra", 9)).toMatch(/HD.9, Att.9 bites 1d10, THAC0.11/);
    expect(blockOf("ascending", "air-elemental", 12)).toMatch(/AC.19, HD.12\*, Att.blow 2d8/);
  });

  test.each(SYSTEMS)("each names its weapon in %s", (system) => {
    expect(
      monsters.filter(({ id }) => /(Att.|: |, |or |with )weapon( \(?d|,| \d|\.)/.test(blockOf(system, id))),
    ).toEqual([]);
  });

  test.each([
    ["5e", /escape (Str )?DC \d+|action pulls it off|swallower dies|make it retch/],
    ["cairn", /STR save/],
  ])("each that takes hold of a foe says how to get free in %s", (system, wayOut) => {
    const holds = /\b(is held|holds on|clings|squeezes|gulps|engulfed|stuck|strangles|grapples|carries off|cemented)\b/;
    const holders = monsters.filter(({ id }) =>
      holds.test(blockOf(system, id) + (system === "cairn" ? blockOf("bx", id) : "")),
    );
    expect(holders.length).toBeGreaterThan(20);
    expect(holders.filter(({ id }) => !wayOut.test(blockOf(system, id))).map(({ id }) => id)).toEqual([]);
  });

  test("in 5e each missile has its ranges, each curse its effect, and no defence is given twice", () => {
    for (const { id } of monsters) {
      const text = blockOf("5e", id);
      if (/(bow|sling|javelin) [+\d]/.test(text)) expect(text, id).toMatch(/range \d+\/\d+ ft/);
      expect(text, id).not.toMatch(/or cursed\b|Saves Str \+0|cannot be \w+, \w+[.;]|\d{4} ft|\([^)]*\(/);
      const [resisted, immune] = [/resists ([^;.]*)/i, /immune to ([^;.]*)/i].map(
        (list) => list.exec(text)?.[1].split(/, | and /) ?? [],
      );
      expect(
        resisted.filter((each) => immune.includes(each)),
        id,
      ).toEqual([]);
    }
  });

  test("in Cairn none speaks of another game's rules", () => {
    for (const { id } of monsters) expect(blockOf("cairn", id), id).not.toMatch(NOT_CAIRN);
  });

  test("none knows a spell that would do nothing for it", () => {
    const idle = monsters.filter((monster) => {
      const { lore, inputs, stats } = monsterFighter(content, monster);
      return (lore.spells?.includes("shield") && inputs.ac <= 4) || (lore.spells?.includes("fly") && stats.fly);
    });
    expect(idle.map(({ id }) => id)).toEqual([]);
  });

  test("in Cairn, which has no speeds, each says if it can fly or swim", () => {
    expect(blockOf("cairn", "hawk")).toMatch(/WIL.\d+, can.fly, talons/);
    expect(blockOf("cairn", "wolf")).not.toContain("can");
  });

  test("each cone has its width", () => {
    for (const { id } of monsters) expect(blockOf("bx", id), id).not.toMatch(/cone(?!( of \w+)? \d+ feet wide)/);
  });

  test("attacks that go together are parted from the other choice", () => {
    expect(blockOf("bx", "manticore")).toContain("2 claws 1d4, bite 2d4; or 6 tail spikes 1d6");
  });

  test("prose sets on the party those that are alive", () => {
    const named = (prose) => monstersMentioned(content, prose).map(({ monster }) => monster.id);
    expect(named("Under it lie 4 **giant rats**, and the dead fight as zombies.")).toEqual(["giant-rat", "zombie"]);
    expect(named("A stuffed crocodile hangs in the shadows, by a wolf skull. The ice bears them.")).toEqual([]);
    expect(
      named("The map is lettered with sea serpents. Two robbers lie by it. Wild goats graze, as any dwarf knows."),
    ).toEqual([]);
    expect(named("It is hung with the heads of a manticore and two griffons. The 4 soldiers are long dead.")).toEqual(
      [],
    );
    expect(named("The goblins of [[0201-L2]] paid for it. The pit vipers of [[0103-L1]] come.")).toEqual(["pit-viper"]);
    expect(named("On the chain is a blind old lion. The shield, bearing a wolf, is bright.")).toEqual(["lion"]);
    expect(named("The tools bear the owner's mark.")).toEqual([]);
    expect(named("Twenty armed men come, and the dead chief fights as a wight.")).toEqual(["brigand", "wight"]);
  });
});

describe("a system's words", () => {
  test.each([
    [
      "5e",
      "All must {save vs poison} or take {2d6+1 fire damage}.",
      "All must save (Con DC 13) or take 4d6+2 fire damage.",
    ],
    [
      "cairn",
      "Save vs breath, or 3d6 damage and sleep for 1d6 turns.",
      "Save (DEX), or d10 damage and sleep for 1d6×10 minutes.",
    ],
    [
      "cairn",
      "It does 1d6 damage a turn, and stops in a turn.",
      "It does d6 damage every 10 minutes, and stops in 10 minutes.",
    ],
    ["cairn", "A bag of {1,000 ep}, at a turn of the road.", "A bag of 500 gp in electrum, at a turn of the road."],
    [
      "5e",
      "A block falls: {1d6 damage} ({save vs petrify} to dodge).",
      "A block falls: 2d6 damage (Dex DC 13 save to dodge).",
    ],
    ["5e", "A block falls: 1d6 damage (save vs petrify).", "A block falls: 2d6 damage (Dex DC 13 save to dodge)."],
    ["5e", "It falls (all must {save vs breath}).", "It falls (all must save with Dex DC 13)."],
    ["5e", "It charms ({save vs spells}) for three turns.", "It charms (Wis DC 13 save) for 30 minutes."],
    ["5e", "Each turn, they take turns at {60 yards}.", "Each 10 minutes, they take turns at 180 feet."],
    [
      "cairn",
      "A sword +1, +3 against trolls; an 8th-level thief.",
      "A sword (magic, d10), enhanced against trolls; a hardened thief.",
    ],
    [
      "cairn",
      "It gives +2 to {saves vs poison}, but bows are {−2 to hit}.",
      "It gives a second try at saves against poison, but bows are impaired.",
    ],
    ["5e", "Met at 4d6×10 yards, or 6d10 yards.", "Met at 4d6×30 feet, or 6d10×3 feet."],
    [
      "cairn",
      "It hangs on a 20-foot rope, and falls on a 1-in-5.",
      "It hangs on a 20-foot rope, and falls on a 1-in-5.",
    ],
    ["cairn", "It slides: {save vs paralysis} or {2d6 damage}.", "It slides: save (DEX) or d10 damage."],
    ["5e", "A scroll of *fire ball* gives {−2 to hit}.", "A scroll of *fireball* gives disadvantage on attacks."],
    ["cairn", "A scroll of *knock*.", "A scroll of *Open* (one lock or bar)."],
    ["5e", "They fight at {−4 to hit} here.", "They fight at disadvantage here."],
    ["cairn", "Ten yards off, or two hundred yards, or a few yards.", "30 feet off, or 600 feet, or a few yards."],
    [
      "5e",
      "It is twenty-five yards or a hundred and ten yards.",
      "It is twenty-five yards or a hundred and ten yards.",
    ],
    [
      "cairn",
      "It (5 HD, {AC 7}, {2d6 damage}, MV 120’, ML 12)",
      "It (7 HP, 11 STR, Armor 0, d10 damage, 11 DEX, 13 WIL)",
    ],
    [
      "5e",
      "It (8 HD, {AC 2}, {2d8 damage}, MV 150’, ML 7)",
      "It (CR 3, 91 hp, +6 to hit, all saves +2, AC 16, 4d8 damage, speed 40 ft., wary)",
    ],
    ["cairn", "12 rooms, for level 3", "12 rooms"],
    ["ascending", "Hide of {AC 2}; {save vs wands}.", "Hide of AC 17; save vs wands."],
  ])("%s: %s", (system, ours, theirs) => expect(world.inSystem(system).wording.say(ours)).toBe(theirs));

  const prose = ENTRIES.flatMap((entry) => [0, 1].flatMap((turn) => expanded(entry, turn)));
  const faults = (system, pattern) => {
    const { say } = world.inSystem(system).wording;
    return prose.map(({ text }) => say(text)).filter((text) => pattern.test(text));
  };

  test.each(["5e", "cairn", "none"])("none of our prose keeps a B/X-style term, or nests brackets, in %s", (system) => {
    expect(faults(system, B_X)).toEqual([]);
    expect(faults(system, /\([^)]*\(|\b(three|six) turns|[Ee]ach turn/)).toEqual([]);
    if (system === "cairn") expect(faults(system, NOT_CAIRN)).toEqual([]);
  });

  test("in Cairn each spell, and each wand that can be turned on a foe, says what it does", () => {
    const { spells } = content.systems.get("cairn");
    const prepared = [...content.bestiary.values(), ...content.classes.values()].flatMap(
      (each) => each.spells?.flat() ?? [],
    );
    expect(prepared.filter((spell) => !spells[keyword(spell)])).toEqual([]);
    expect(
      faults("cairn", /scroll of [^*]*\*[a-z]|wand of (?!light |illusion)\w+( balls| bolts| missiles)? \(\d+ charges/),
    ).toEqual([]);
  });

  test("a trap says what its save does, and a creature given by hit dice has the rest of its figures", () => {
    expect(faults("bx", /damage( to all)? \(save vs \w+\)/)).toEqual([]);
    expect(faults("bx", /(?<!attacks as )\d HD(?!, AC \d, \S+ damage, MV \d+’, ML \d+)/)).toEqual([]);
  });

  test.each(["5e", "cairn", "none"])("in %s, the fearless never flee", (system) => {
    expect(world.inSystem(system).wording.say("They never check morale.")).toBe("They never flee.");
  });

  test("a phrase never takes in the author's words beside a mark", () => {
    const { wording } = world.inSystem("cairn");
    const own = new Wording(wording.system, [" for half of it."]);
    expect(own.say("Or {save vs breath} for half of it.")).toBe("Or save (DEX) for half of it.");
    expect(wording.say("Or {save vs breath} for half.")).toBe("Or save (DEX) to avoid it.");
  });
});

describe("the rules for fights", () => {
  const fightsIn = (made) => rulesSection(made).text.split("# Fights")[1];

  test.each(SYSTEMS)("have every ruling and stand-in in %s, in its own terms", (system) => {
    const text = fightsIn(world.inSystem(system));
    const subjects = [...Object.keys(content.systems.get("bx").rulings), ...Object.keys(STAND_INS)];
    expect(subjects.filter((subject) => !keyword(text).includes(`**${keyword(subject)}.**`))).toEqual([]);
    expect(text).not.toMatch(/[{}]|undefined|NaN/);
    if (!["bx", "ascending"].includes(system)) expect(text).not.toMatch(B_X);
    if (system === "cairn") expect(text.replace("+ poison", "")).not.toMatch(NOT_CAIRN);
  });

  test("pass to a user's system, which may reword, add and remove them", () => {
    const pack = `systems:
  lone:
    line: ["hp {hp}"]
    saves: { breath: (Luck) }
    measures: { feet: { times: 0.3, text: "{n} metres" } }
    rulings: { falls: "Any of {20 feet} kills, with no save vs breath.", water: "", bad dreams: They pass. }
`;
    const folder = folderWith({ "own.yaml": pack });
    const made = createWorld(readCampaign(`${SMALL}packs: [own.yaml]\n`, folder.path("campaign.yaml"), []));
    const text = fightsIn(made.inSystem("lone"));
    expect(text).toContain("within 3 metres, once. They save (Luck) to dodge");
    expect(text).toContain("**Falls.** Any of 6 metres kills, with no save vs breath.");
    expect(text).toContain("**Bad dreams.** They pass.");
    expect(text).not.toContain("**Water.**");
  });

  test.each(SYSTEMS)("say in %s what each item does that is known only by its name", (system) => {
    const made = world.inSystem(system);
    const listed = standingEntries(made, "items").map(([name]) => name);
    const items = ENTRIES.filter(({ where }) => where.startsWith("tables.magic-"))
      .flatMap((entry) => expanded(entry, 0))
      .map(({ text }) => made.wording.say(text))
      .filter((text) => /^an? (\w+ )?(potion|ring|wand|staff|rod|scroll) of (?!\*|two|three)/.test(text));
    // An effect of its own is in brackets, or is a bonus or a clause.
    const explained = /^[^(,]* \((?![^;)]*charges\))|protection [+(]|wall climbing|one wish|pounds|whose/;
    const isListed = (text) => listed.some((name) => new RegExp(`${name.replace("wands of", "")}\\b`).test(text));
    expect(items.length).toBeGreaterThan(50);
    expect(items.filter((text) => !explained.test(text) && !isListed(text))).toEqual([]);
  });

  test.each(["5e", "cairn"])("leave no yards in %s, nor does a journey", async (system) => {
    expect(rulesSection(world.inSystem(system)).text).not.toMatch(/yards/i);
    const folder = folderWith({ "campaign.yaml": SMALL });
    const out = folder.path("packet");
    await packet(folder.path("campaign.yaml"), { system, at: "0202", explore: "0202", formats: ["html"], out });
    const words = wordsOf(readFileSync(`${out}/packet-day-1.html`, "utf8"));
    expect(words).toMatch(/(seen|upon) at [\d,]+ feet/i);
    expect(words).not.toMatch(/\d yards/);
  });
});

describe("a hex's page", () => {
  const hexes = (lairs) =>
    `${SMALL}roll: { settlements: false }\nhexes: { 0202: { terrain: lake, lairs: ${lairs} } }\n`;
  const pageOf = (text, system) => {
    const made = worldOf(text).inSystem(system);
    return refereePages(made, made.campaign.book).find(({ id }) => id === "0202");
  };
  const textOf = ({ entries }) => entries.flatMap(({ blocks = [] }) => blocks.map(blockText)).join("\n");

  test("has the figures of what its monsters call, and of all on its tables who have no lair", () => {
    const text = hexes("{ L1: { monster: nixie } }");
    const page = pageOf(text, "bx");
    expect(textOf(page)).toMatch(/Giant bass: AC/);
    const { main, secondary } = worldOf(text).hex("0202").encounters;
    const rows = [...main, ...secondary];
    const homeless = rows.filter(({ monster }) => monster && rows.every((row) => row.monster !== monster || !row.lair));
    expect(homeless.length).toBeGreaterThan(0);
    for (const { monster } of homeless) expect(textOf(page).toLowerCase()).toContain(`${monster.name}: ac`);
    expect(page.encounters.secondary.some(({ what }) => /\(\d+d\d+/.test(what))).toBe(true);
  });

  test("gives wandering adventurers their leader and spell-casters, once", () => {
    const sheet = new FightSheet(worldOf(SMALL), []);
    const blocks = sheet.withLeaders(["high-level-magic-user", "wolf", "high-level-magic-user"], "Wanderers");
    expect(blocks.map(({ name }) => name)).toEqual([
      "Arcanist",
      "Their leader, magic-user 8",
      "Also with them, magic-user 2",
      "Wolf",
    ]);
    expect(blockText(blocks[1])).toContain("fire ball");
  });

  test("leaves no wandering adventurers leaderless in the bestiary", () => {
    const [{ lines }] = bestiarySection(world, [world.monster("high-level-magic-user")], [], "packet").items;
    expect(lines.join("\n")).toMatch(/Their leader, magic-user 8: AC.*fire ball/);
  });

  test("ranks danger in 5e by the ratings that it prints, if that is higher", () => {
    const rank = (system, id, number) =>
      dangerOf(world.inSystem(system), [{ monster: world.monster(id), number }]).rank;
    expect([rank("bx", "hydra", 1), rank("5e", "hydra", 1)]).toEqual([1, 3]);
    expect([rank("bx", "white-ape", 6), rank("5e", "white-ape", 6)]).toEqual([3, 3]);
  });

  test("gives a leader morale, no worse a chance to hit than those who follow, and no level in Cairn", () => {
    const text = hexes("{ L1: { monster: noble, number: 5 } }").replace("lake", "plains");
    const [leader, ...others] = pageOf(text, "bx")
      .entries.find(({ label }) => label === "L1")
      .blocks.map(blockText);
    expect(leader).toMatch(/fighter \d: .*THAC0.17.*ML.8/);
    for (const other of others) expect(other).toMatch(/THAC0.17/);
    expect(JSON.stringify(pageOf(text, "cairn").entries)).not.toMatch(/fighter \d/);
  });
});

describe("hit points", () => {
  test("every inhabitant has some, and those who stay keep theirs", () => {
    const hexes = "hexes: { 0101: { lairs: { L1: { monster: orc, number: 20 } } } }\n";
    const { hp } = worldOf(SMALL + hexes).hex("0101").lairs[0];
    expect(hp).toHaveLength(20);
    expect(new Set(hp).size).toBeGreaterThan(3);
    expect(hp.every((points) => points >= 1 && points <= 8)).toBe(true);
    const later = worldOf(`${SMALL + hexes}journal: [{ day: 1, change: 0101-L1, number: -7 }]\n`);
    expect(later.hex("0101").lairs[0].hp).toEqual(hp.slice(0, 13));
  });

  test("a released world has rules at once, in any system, and hit points once they are added", async () => {
    const folder = folderWith();
    cpSync(packagePath("test", "fixtures", "released-0.1.0", "mid-play"), folder.path(), { recursive: true });
    const lairs = async () => {
      const { out } = await built(folder, { formats: ["html", "json"] });
      return JSON.parse(readFileSync(`${out}/world.json`, "utf8")).hexes.flatMap((hex) => hex.lairs);
    };
    expect((await built(folder, { system: "cairn" })).words).not.toMatch(B_X);
    expect((await lairs()).some(({ hp }) => hp)).toBe(false);
    await update(folder.path("campaign.yaml"), { add: true });
    expect((await lairs()).filter(({ cleared, hp, number }) => !cleared && hp?.length !== number)).toEqual([]);
  }, 120_000);
});

describe("a book", () => {
  test("has the same lock and world in every system, and only that system's terms and notices", async () => {
    const books = [];
    for (const system of ["bx", "5e", "cairn"]) {
      const folder = folderWith({ "campaign.yaml": SMALL });
      await packet(folder.path("campaign.yaml"), { system, formats: ["html"], out: folder.path("packet") });
      const { words, out } = await built(folder, { system, formats: ["html", "json"] });
      books.push([readFileSync(folder.path("campaign.lock.json"), "utf8"), readFileSync(`${out}/world.json`, "utf8")]);
      expect(B_X.test(words), system).toBe(system === "bx");
      expect(words.includes("SRD 5.1"), system).toBe(system === "5e");
      expect(words).toContain("Open Game License Version");
    }
    expect(books[1]).toEqual(books[0]);
    expect(books[2]).toEqual(books[0]);
  }, 120_000);

  test("has in its bestiary what the story sets on the party", async () => {
    const book = async (more) =>
      (await built(folderWith({ "campaign.yaml": `${SMALL}threads: { doom: { name: Doom, text: "${more}" } }\n` })))
        .html;
    expect(await book("It ends.")).not.toContain('id="monster-purple-worm"');
    expect(await book("It ends when 2 purple worms come up.")).toContain('id="monster-purple-worm"');
  });

  test("for the players needs no notice", async () => {
    const { words } = await built(folderWith({ "campaign.yaml": SMALL }), { edition: "player" }, "player/player");
    expect(words).not.toMatch(/Open Game|OSRIC|SRD/);
  });

  test("prints the manual's system, an own monster and the author's words as they were typed", async () => {
    const campaign = `${SMALL}packs: [packs/own.yaml]
hexes:
  0101:
    text: Beware the [[brine widow]], and save vs poison for 300 gp.
    lairs: { L1: { monster: brine-widow }, L2: { monster: grendel }, L3: { monster: high-level-cleric } }
`;
    const more = `    picture: widow.svg
  grendel: { name: Old Grendel, stats: { ac: 3, hd: 9 }, number: 1, traits: [unique], mind: clever }
lairs:
  brine-widow: { dens: ["Here one must save vs spells or pay 40 gp, or {50 gp}."] }
`;
    const files = { "campaign.yaml": campaign, "packs/own.yaml": LANTERN + more };
    const folder = folderWith({ ...files, "packs/widow.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>' });
    const { html, words } = await built(folder, { system: "lantern" });
    expect(words).toContain("Beware the brine widow, and save vs poison for 300 gp.");
    expect(words).toContain("Here one must save vs spells or pay 40 gp, or 50 shillings.");
    expect(words).toMatch(/Level 4, Guard 14, hp \d+, Strikes bite 1d8, Dread bottomless/);
    expect(words).toContain("All within 9 metres must save (Mind 12) or wade in.");
    expect(words).toMatch(/cleric \d+: Level.*Spells: Cure light wounds/);
    expect(words).toMatch(/Brine widow § A crab in a drowned.*Found at 0101-L1/);
    expect(words).not.toMatch(/(\b1|\ban?) Old Grendel|Old Grendels/);
    expect(html).toContain('<a href="#monster-brine-widow">brine widow</a>');
    expect(html).toContain('<img src="data:image/svg+xml');
  }, 60_000);

  test("never counts a named creature, or gives it an article", async () => {
    const pack = `monsters:
  pilot: { name: The Last Pilot, stats: { ac: 3, hd: 9, move: 120 }, number: 1, traits: [unique, hands], mind: clever }
lairs:
  pilot: { dens: ["The {monster} sleeps here, as {a monster} should."] }
`;
    const lairs = ["0101", "0103", "0201", "0203", "0301"].map((id) => `${id}: { lairs: { L1: { monster: pilot } } }`);
    const campaign = `${SMALL}packs: [own.yaml]\nhexes: { ${lairs}, 0202: { settlement: { size: town } } }\n`;
    const { words } = await built(folderWith({ "campaign.yaml": campaign, "own.yaml": pack }));
    expect(words).toContain("The Last Pilot sleeps here, as The Last Pilot should.");
    expect(words).toContain("things like The Last Pilot");
    expect(words).not.toMatch(/\b(an?|the|some) The Last Pilot|Last Pilots|Last Pilot lair/i);
  }, 60_000);

  test("names a mistake in a system, and an unknown one", async () => {
    const pack = 'systems: { odd: { like: bx, line: ["AC {armour}"] } }\n';
    const folder = folderWith({ "campaign.yaml": `${SMALL}packs: [own.yaml]\n`, "own.yaml": pack });
    await expect(built(folder)).rejects.toThrow(/own.yaml:1:.*unknown figure "armour"/);
    await expect(built(folderWith({ "campaign.yaml": SMALL }), { system: "4e" })).rejects.toThrow(
      /unknown system "4e"/,
    );
  });
});
