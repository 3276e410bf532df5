import { describe, expect, test } from "vitest";
import { loreOf } from "../../src/book/lore.ts";
import { renderHtml, renderJson, renderMaps, renderTabletops } from "../../src/render/index.ts";
import { levelFor, mostThreat, threatOf } from "../../src/rules/dungeon/threat.ts";
import { hitDiceOf } from "../../src/rules/monster.ts";
import { allHexes, testWorld } from "../support/world.ts";

const campaign = (feature, more = "", seed = "s") => `title: T
seed: ${seed}
map: { columns: 1, rows: 1, terrain: hills }
story: none
roll: { lairs: 0, features: 1, settlements: false }
hexes:
  0101:
    features:
      F1: ${feature}
${more}`;
const featureIn = (world) => world.hex("0101").features[0];
const dungeonOf = (...given) => featureIn(testWorld(campaign(...given))).dungeon;
const wordsOf = ({ name, text, detail, secret }) => [name, text, detail, secret].join(" ");

function reached(rooms, bySecretDoors = false) {
  const found = new Set([1]);
  for (const number of found)
    for (const { to, secret } of rooms[number - 1].exits) if (bySecretDoors || !secret) found.add(to);
  return found.size;
}

function problemsOf(yaml) {
  try {
    allHexes(testWorld(yaml));
  } catch (error) {
    return error.problems.map(({ place, message }) => `${place.line}: ${message}`);
  }
  return [];
}

describe("a rolled dungeon", () => {
  const { content } = testWorld(campaign("{}")).campaign;
  const entries = [...content.features.values()].filter(({ kind }) => kind === "dungeon");
  const rolled = Array.from({ length: 500 }, (_, seed) => {
    const entry = entries[seed % entries.length];
    return {
      entry,
      feature: featureIn(testWorld(campaign(`{ situation: ${entry.id} }`, "", `s${seed}`), { content })),
    };
  });

  test("can be walked whole, and has every room that its feature asks for", () => {
    for (const { entry, feature } of rolled) {
      const { rooms, backDoor } = feature.dungeon;
      const asked = entry.dungeon.rooms;
      const names = rooms.map(({ name }) => name);
      expect(reached(rooms)).toBe(rooms.length);
      expect([names[0], names.at(-1)]).toEqual([asked[1].name, asked.last.name]);
      for (const { name, occupants } of Object.values(asked))
        expect(rooms.filter((room) => room.name === name).map((room) => room.occupants?.monster.id)).toContain(
          occupants?.monster,
        );
      if (entry.dungeon.entrances === 1) expect(backDoor).toBeUndefined();
      expect(rooms.map(wordsOf).join()).not.toMatch(/[{}]/);
    }
  });

  test("agrees with its feature on what the dice chose", () => {
    const wizards = rolled.filter(({ entry }) => entry.id === "dungeon-half-through");
    for (const { feature } of wizards)
      expect(feature.dungeon.rooms.at(-1).detail).toContain(
        /The counter-charm is (.+) far below/.exec(feature.detail)[1],
      );
    expect(wizards.length).toBeGreaterThan(3);
  });

  test("runs from 5 rooms to three floors, and if large has a past and bands that want different things", () => {
    const dungeons = rolled.map(({ feature }) => feature.dungeon);
    expect(Math.min(...dungeons.map(({ rooms }) => rooms.length))).toBe(5);
    expect(Math.max(...dungeons.map(({ rooms }) => rooms.at(-1).floor))).toBe(3);
    for (const { past, bands, wandering } of dungeons.filter(({ rooms }) => rooms.length >= 10)) {
      expect(past).not.toBe("");
      expect(new Set(bands.map(({ wants }) => wants)).size).toBeGreaterThan(1);
      expect(wandering).toHaveLength(6);
    }
  });

  test("has threat and treasure that follow its level", () => {
    const [low, high] = [1, 5].map((level) =>
      [1, 2, 3, 4, 5].flatMap(
        (seed) => dungeonOf(`{ text: Mine., dungeon: { level: ${level}, size: 12 } }`, "", seed).rooms,
      ),
    );
    const threats = (rooms) => rooms.flatMap(({ occupants }) => (occupants ? threatOf(occupants.monster) : []));
    const worth = (rooms) => rooms.reduce((total, { treasure }) => total + (treasure?.value ?? 0), 0);
    expect(Math.max(...threats(low))).toBeLessThanOrEqual(mostThreat(2));
    expect(Math.max(...threats(high))).toBeGreaterThan(mostThreat(2));
    expect(worth(high)).toBeGreaterThan(3 * worth(low));
  });

  test("has no fight that is more than a level beyond its floor, but for those that its feature names", () => {
    for (const { entry, feature } of rolled) {
      const { rooms, level } = feature.dungeon;
      const asked = Object.values(entry.dungeon.rooms).map(({ name }) => name);
      for (const { name, floor, occupants } of rooms) {
        if (occupants && !(entry.dungeon.level && asked.includes(name)))
          expect(levelFor(occupants.monster, occupants.number), `${entry.id} ${name}`).toBeLessThanOrEqual(
            level + floor,
          );
      }
    }
  });

  test("marks every hazard, says what each promised monster does, and keeps its bands solvent", () => {
    for (const { entry, feature } of rolled) {
      const { rooms, bands } = feature.dungeon;
      for (const { name, detail, secret, shows, occupants } of rooms) {
        if (/saves? vs|d\d+ (\w+ )?damage/.test(detail + secret)) expect(shows, name).toContain("trap");
        if (occupants) expect(occupants.text, `${entry.id} ${name}`).not.toBe("");
      }
      for (const { leader, manner, rooms: held } of bands) {
        expect(manner).toContain(leader);
        expect(rooms[held.at(-1) - 1].treasure.value).toBeGreaterThanOrEqual(120);
      }
    }
  });

  test("rolls nothing that plain weapons cannot harm on a floor for novices", () => {
    const warded = /^(wight|wraith|shadow|gargoyle|mummy|were.*|.*-golem)$/;
    for (const { entry, feature } of rolled) {
      const { rooms, level } = feature.dungeon;
      const asked = Object.values(entry.dungeon.rooms).map(({ name }) => name);
      for (const { name, floor, occupants } of rooms.slice(0, -1))
        if (occupants && level + floor - 1 < 2 && !asked.includes(name))
          expect(occupants.monster.id).not.toMatch(warded);
    }
  });

  test("tells each way out by its wall, and keys its map's signs", () => {
    const rooms = "1: { exits: [2], secretExits: [3] }, 2: { shows: [trap, well], occupants: { monster: wight } }";
    const world = testWorld(campaign(`{ text: Mine., dungeon: { size: 5, rooms: { ${rooms} } } }`));
    const text = renderHtml(world, world.campaign.book)
      .replace(/<svg.*?<\/svg>|<[^>]+>/gs, "")
      .replace(/\s/g, " ");
    const [{ x, y }, , third] = featureIn(world).dungeon.plan.rooms;
    const [east, south] = [third.x - x, third.y - y];
    const sides = Math.abs(east) > Math.abs(south) ? ["east", "west"] : ["south", "north"];
    const [there, back] = east + south > 0 ? sides : sides.toReversed();
    expect(text).toContain(`${there} secret door to 3`);
    expect(text).toContain(`${back} to 1 by a secret door`);
    expect(text).toMatch(/S secret door .*trap or hazard .*well/);
    expect(text).toMatch(/Plain weapons are of little use in rooms? 2\b/);
  });

  test("gives one level in its heading, and names its worst fight", () => {
    const rooms = "2: { occupants: { monster: troll, number: 9 } }";
    const world = testWorld(campaign(`{ text: Mine., dungeon: { level: 1, size: 5, rooms: { ${rooms} } } }`));
    const html = renderHtml(world, world.campaign.book);
    expect(html).toContain('<p class="facts"><b>5 rooms, for level 1</b></p>');
    expect(html).toMatch(/Worst fight<\/b> danger [45] of 5, in room 2\./);
  });

  test("counts a monster that only a room's words set on the party", () => {
    const rooms = "3: { occupants: none, secret: A purple worm bursts from the floor. }";
    const world = testWorld(campaign(`{ text: Mine., dungeon: { level: 1, size: 5, rooms: { ${rooms} } } }`));
    expect(renderHtml(world, world.campaign.book)).toMatch(/Worst fight<\/b> danger [3-5] of 5, in room 3\./);
  });

  test("is not put where danger forbids a monster that it promises", () => {
    const near = (feature, seed) =>
      featureIn(
        testWorld(campaign(feature, "", seed).replace("lairs: 0,", "lairs: 0, danger: { home: 0101 },"), { content }),
      );
    const kinds = (rooms) => Object.values(rooms).flatMap(({ occupants }) => occupants?.monster ?? []);
    for (let seed = 0; seed < 150; seed++) {
      const { name, dungeon } = near(seed % 2 ? "{ kind: dungeon }" : "{ dungeon: { theme: cave } }", seed);
      expect(Math.max(...kinds(dungeon.rooms).map(hitDiceOf)), name).toBeLessThanOrEqual(4);
    }
    expect(kinds(near("{ situation: dungeon-husk-cave }").dungeon.rooms).at(-1).id).toBe("caecilia");
  });

  test("holds what a link to it promises", () => {
    const world = testWorld(
      `${campaign("{ situation: dungeon-hand-cave }").replace("columns: 1", "columns: 2").replace("terrain: hills", "terrain: hills hills")}  0201: { features: { F1: { situation: city-link-child } } }`,
    );
    expect(world.hex("0201").features[0].secret).toContain("[[0101-F1");
    expect(
      featureIn(world).dungeon.rooms.filter(({ secret }) => /children from .*\[\[0201-F1/.test(secret)),
    ).toHaveLength(1);
  });

  test("of a story has a room for what is at stake", () => {
    const sites = [...content.premises.values()]
      .map(({ stake }) => stake?.site)
      .filter((site) => site?.kind === "dungeon");
    for (const { dungeon } of sites) expect(JSON.stringify(dungeon.rooms)).toMatch(/\{stake\}|lamp/i);
    const world = testWorld("{ title: T, seed: s, map: { columns: 6, rows: 5 }, story: { premise: drowned-bells } }");
    const { dungeon } = allHexes(world)
      .flatMap(({ features }) => features)
      .find(({ name }) => name === "The Wheelhouse");
    expect(wordsOf(dungeon.rooms.at(-1))).toMatch(/^Lowest Hall[^{}]+$/);
  });
});

describe("the author's dungeon", () => {
  const BELFRY =
    "6: { name: The Belfry, text: A bell hangs here., occupants: { monster: wight, number: 2 }, exits: [5] }";

  test.each([1, 2, 3, 4, 5, 6])("has its shape, rooms and exits (seed %i)", (seed) => {
    const { rooms, level, plan } = dungeonOf(
      `{ dungeon: { theme: tomb, level: 2, floors: 1, size: 12, rooms: { ${BELFRY} } } }`,
      "",
      seed,
    );
    expect([rooms.length, level, rooms.at(-1).floor, reached(rooms)]).toEqual([12, 2, 1, 12]);
    expect(rooms[5]).toMatchObject({ name: "The Belfry", secret: "", exits: [{ to: 5 }], occupants: { number: 2 } });
    expect(plan.passages).toContainEqual(expect.objectContaining({ from: 5, to: 6 }));
  });

  test("may be written whole, with exits that no floor could hold", () => {
    const rooms =
      "1: { exits: [2, 3, 4, 5, 6] }, 2: { exits: [3] }, 3: { exits: [] }, 4: { exits: [] }, 5: { secretExits: [6] }, 6: { exits: [] }";
    const exits = dungeonOf(`{ dungeon: { rooms: { ${rooms} } } }`).rooms.map((room) =>
      room.exits.map(({ to }) => to).join(),
    );
    expect(exits).toEqual(["2,3,4,5,6", "1,3", "1,2", "1", "1,6", "1,5"]);
  });

  test("moves a promised room aside, and drops them all for a feature described afresh", () => {
    const names = (feature) =>
      dungeonOf(`{ situation: dungeon-half-through, ${feature} }`).rooms.map(({ name }) => name);
    expect(names("dungeon: { size: 8, rooms: { 8: { name: Mine, text: Bare. } } }").slice(-2)).toEqual([
      "Study",
      "Mine",
    ]);
    expect(names("text: A plain cellar., kind: dungeon")).not.toContain("The Other Half");
  });

  test("leaves the rest as it was locked, and comes back when an edit is undone", () => {
    const first = testWorld(campaign("{ kind: dungeon }"));
    const before = featureIn(first);
    const edited = (feature, from) => testWorld(campaign(feature), { lock: from.toLock() });
    const renamed = featureIn(edited("{ dungeon: { rooms: { 2: { name: Mine } } } }", first)).dungeon;
    expect(renamed).toEqual({
      ...before.dungeon,
      rooms: before.dungeon.rooms.with(1, { ...before.dungeon.rooms[1], name: "Mine" }),
    });
    const larger = edited("{ dungeon: { size: 40 } }", first);
    expect([featureIn(larger).text, featureIn(larger).dungeon.rooms.length]).toEqual([before.text, 40]);
    expect(featureIn(edited("{ kind: dungeon }", larger))).toEqual(before);
  });

  test("can be linked to by a room that it has", () => {
    const linking = (room) => campaign(`{ secret: "See [[0101-F1.${room}]].", dungeon: { size: 6 } }`);
    expect(featureIn(testWorld(linking(6))).secret).toBe("See [[0101-F1|0101-F1.6]].");
    expect(problemsOf(linking(7))).toEqual(["9: 0101-F1 has no room 7."]);
  });

  test("may have no key", () => {
    expect(dungeonOf("{ kind: dungeon, dungeon: none }")).toBeUndefined();
  });

  test.each([
    ["{ size: 6, rooms: { 2: { exits: [9] } } }", "room 2 leads to room 9, which is not there."],
    ["{ rooms: { 2: { exits: [] } } }", "room 2 leads nowhere."],
    ["{ rooms: { 2: { exits: [2] } } }", "room 2 leads to itself."],
    ["{ rooms: { 2: { exits: [3] }, 3: { exits: [2] } } }", "room 3 cannot be reached from room 1."],
    ["{ size: 6, rooms: { 7: { name: A } } }", "there is no room 7."],
    ["{ rooms: { hall: { name: A } } }", `"hall" is not a room's number.`],
    ["{ size: 2, floors: 3 }", "2 rooms cannot fill 3 floors."],
    ["{ rooms: { 2: { occupants: { monster: wite } } } }", 'unknown monster "wite".'],
    ["{ map: art/lost.png }", "lost.png"],
  ])("%s is refused at its line", (dungeon, message) => {
    const [problem, ...others] = problemsOf(campaign(`{ dungeon: ${dungeon} }`));
    expect([problem.slice(0, 2), others]).toEqual(["9:", []]);
    expect(problem).toContain(message);
  });
});

describe("the journal", () => {
  const KEYED = `{ name: Barrow, text: A mound., dungeon: { size: 12, rooms: {
        1: { name: Porch, text: Cold., exits: [2], secretExits: [3] },
        2: { name: Hall, text: Long., secret: Hush., occupants: { monster: ghoul, number: 4 }, treasure: 500 gp, shows: [trap] },
        3: { name: Cache, text: Small. } } } }`;
  const played = (...lines) =>
    campaign(KEYED, `journal: [${lines.map((line, day) => `{ day: ${day + 1}, ${line} }`)}]`);
  const roomAfter = (...lines) => featureIn(testWorld(played(...lines))).dungeon.rooms[1];

  test("changes, clears and restocks a room", () => {
    const thinned = roomAfter("change: 0101-F1.2, number: -1, treasure: -200, note: One fled.");
    expect(thinned).toMatchObject({
      occupants: { number: 3 },
      treasure: { value: 300 },
      visited: false,
      notes: [{ day: 1 }],
    });
    expect(roomAfter("cleared: 0101-F1.2")).toMatchObject({
      cleared: true,
      occupants: undefined,
      treasure: undefined,
      held: { number: 4 },
    });
    expect(roomAfter("cleared: 0101-F1", "change: 0101-F1.2, monster: orc, number: 5")).toMatchObject({
      cleared: false,
      occupants: { number: 5 },
    });
  });

  test("lets what could not wait lapse, in the key too, unless the party reaches it", () => {
    const after = (...lines) => {
      const journal = `calendar: { today: 9 }\njournal: [${lines.map((line) => `{ day: 1, ${line} }`)}]`;
      const feature = featureIn(
        testWorld(campaign("{ situation: dungeon-buried-household, dungeon: { size: 6 } }", journal)),
      );
      return [feature.text, feature.dungeon.rooms[5].text].map((text) => /hangs from|burnt-out/.test(text));
    };
    expect(after()).toEqual([false, false]);
    expect(after("visited: 0101-F1.1")).toEqual([true, true]);
    expect(after("visited: 0101-F1.6", "found: 0101-F1")).toEqual([false, false]);
  });

  test("clears a whole dungeon", () => {
    const { cleared, dungeon } = featureIn(testWorld(played("cleared: 0101-F1")));
    expect([cleared, dungeon.bands, dungeon.wandering, dungeon.rooms.filter((room) => room.occupants)]).toEqual([
      true,
      [],
      [],
      [],
    ]);
  });

  test("shows the players only where they have been, as it was, with no secret door or trap", () => {
    const world = testWorld(played("found: 0101-F1.2", "visited: 0101-F1.1", "change: 0101-F1.2, text: Burnt."));
    const { floors } = loreOf(world, {}).hexes[0].places[0].dungeon;
    expect(floors.flatMap(({ rooms }) => rooms.map(({ label, shows }) => [label, shows]))).toEqual([
      ["2", []],
      ["1", []],
    ]);
    expect(floors[0].passages.filter(({ secret }) => secret)).toEqual([]);
    const settings = { ...world.campaign.book, edition: "player" };
    for (const told of [renderHtml(world, settings), renderJson(world, settings)]) {
      expect(told).toContain("Long.");
      expect(told).not.toMatch(/Cache|Hush|Burnt|ghoul|0101-F1/);
    }
    expect(renderMaps(world, settings).map(({ name }) => name)).toContain("dungeon-0101-1");
    expect(renderTabletops(world, settings)).toEqual([]);
  });

  test.each([
    ["found: 0101-F1.13", "0101-F1 has no room 13."],
    ["change: 0101-F1.2, number: -5", "this makes number -1"],
    ["change: 0101-F1.3, number: 2", "nobody is in room 3 of 0101-F1."],
    ["change: 0101-F1.2, treasure: -600", "this takes 600 gp"],
    ["heard: 0101-F1.2", "0101-F1.2 is a room."],
  ])("%s is refused", (line, message) => {
    expect(problemsOf(played(line))).toEqual([expect.stringContaining(message)]);
  });
});
