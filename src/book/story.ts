import { type HexId, hexOf } from "../base/hex/id.ts";
import { addTo } from "../base/lists.ts";
import { linkTo } from "../base/text/links.ts";
import { capital, escapeMarkdown, fullStop, midSentence, sentences } from "../base/text/words.ts";
import { ownerOf } from "../input/campaign/story-ids.ts";
import { sitesIn } from "../world/sites-in.ts";
import type { ClockStep, Clue, Faction, Story, Thread } from "../world/story-types.ts";
import type { Prose, World } from "../world/types.ts";
import { headCount } from "../world/wording.ts";
import { anchorOf } from "./anchors.ts";
import type { MapTile } from "./map-types.ts";
import { type Edition, refereeMap } from "./map-views.ts";
import { journalNotes, type Note, noted } from "./notes.ts";
import { idTag } from "./story-notes.ts";
import type { Entry, SectionOf, Table } from "./types.ts";

const FIRST_LEADS = 3;

const letterOf = (index: number): string => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1));

/** A place by its name and id. */
export function placeNamed(world: World, id: string): Prose {
  const hex = world.outline(hexOf(id));
  const { name } = sitesIn(hex).find((site) => site.id === id) ?? hex;
  return `${escapeMarkdown(name)} (${linkTo(id)})`;
}

function describeLair(world: World, id: string): Prose {
  const lair = world.outline(hexOf(id)).lairs.find((each) => each.id === id && !each.cleared);
  return `${placeNamed(world, id)}${lair ? `, ${escapeMarkdown(headCount(lair.monster, lair.number))}` : ""}`;
}

export function factionEntry(world: World, faction: Faction, all: readonly Faction[], label = ""): Entry {
  const { id, name, role, leader, seat, lairs, text, detail, secret, stopped } = faction;
  const rival = all.find((other) => other.id === faction.rival);
  const notes = [
    ...noted("stopped", stopped === undefined ? "" : `on day ${stopped}`),
    ...noted("head", escapeMarkdown(leader)),
    ...noted("seat", seat && describeLair(world, seat)),
    ...noted(
      seat ? "outposts" : "lairs",
      lairs
        .filter((lair) => lair !== seat)
        .map((lair) => describeLair(world, lair))
        .join("; "),
    ),
    ...noted("knownBy", faction.sign),
    ...noted("wants", faction.wants),
    ...noted("fears", faction.fears),
    ...noted("offer", faction.offer),
    ...noted(
      "rival",
      sentences(rival && fullStop(escapeMarkdown(rival.name)), rival || !faction.rival ? faction.rivalry : ""),
    ),
    ...noted("rumour", faction.rumour),
    ...journalNotes(faction),
  ];
  return {
    kind: "faction",
    anchor: anchorOf(id),
    label,
    name,
    lead: sentences(idTag(id), role && `*${capital(role)}.*`),
    text,
    detail,
    secret,
    notes,
  };
}

function clueNote(world: World, { id, at, text, detail, heard }: Clue): Note {
  return {
    key: "story" as const,
    label: "",
    text: sentences(heard ? "*Heard:*" : "", idTag(id), `${placeNamed(world, at)}:`, text),
    detail,
  };
}

function threadEntry(world: World, { id, name, at, text, detail, secret, rumour, clues }: Thread): Entry {
  const notes = [
    ...noted("payoff", at && placeNamed(world, at)),
    ...noted("rumour", rumour),
    ...clues.map((clue) => clueNote(world, clue)),
  ];
  return { kind: "faction", anchor: anchorOf(id), label: "", name, lead: idTag(id), text, detail, secret, notes };
}

function timeline(world: World, factions: readonly Faction[]): Table | undefined {
  const state = ({ happened, averted }: ClockStep): string => (averted ? "*Averted.*" : happened ? "**Done.**" : "");
  const rows = factions
    .flatMap(({ clock }) => clock)
    .sort((a, b) => a.day - b.day)
    .map((step) => [
      String(step.day),
      sentences(
        state(step),
        step.text,
        step.at && !step.text.includes(`[[${step.at}`) ? `At ${placeNamed(world, step.at)}.` : "",
        idTag(step.id),
      ),
      sentences(step.rumour && `*Foretold:* ${step.rumour}`, step.after && `*Then:* ${step.after}`),
    ]);
  const caption = "What happens unless the party interferes";
  return rows.length > 0 ? { caption, head: ["Day", "Event", "Before and after"], rows, style: "timeline" } : undefined;
}

/** Each faction's lairs, and the hexes round its seat that no other has. */
function reachOf(world: World, hexes: readonly HexId[], factions: readonly Faction[]): MapTile[] {
  const { grid } = world.campaign.map;
  const free = new Set(hexes);
  const take = (ids: HexId[]): HexId[] => ids.filter((id) => free.delete(id));
  const held = factions.map(({ seat, lairs }) => take([...(seat ? [seat] : []), ...lairs].map(hexOf)));
  return factions
    .map(({ seat, stopped }, index) => ({
      label: letterOf(index),
      hexes: [...(held[index] as HexId[]), ...take(seat && stopped === undefined ? grid.neighbours(hexOf(seat)) : [])],
      at: held[index]?.[0],
    }))
    .filter(({ hexes }) => hexes.length > 0);
}

function overview(
  world: World,
  story: Story,
  factions: readonly Faction[],
  threads: readonly Thread[],
): SectionOf<"story">["opening"] {
  const { text, detail, secret, history, stake, start, scene, clues } = story;
  const nameOf = (id?: string): string => escapeMarkdown(factions.find((faction) => faction.id === id)?.name ?? "");
  const leads = [
    ...threads.map(({ rumour, text }) => rumour || text),
    ...factions.map(({ clock }) => clock[0]?.rumour),
  ].filter(Boolean);
  const topics: [string, Note[]][] = [
    [
      "How it came to this",
      history.map(({ ago, text, at }) => ({
        key: "story" as const,
        label: "",
        text: sentences(`**${capital(ago)}.**`, text, at && `*See* ${placeNamed(world, at)}.`),
      })),
    ],
    [
      "At stake",
      noted(
        "stake",
        story.premise && `${capital(stake.name)}${stake.at ? `: *see* ${placeNamed(world, stake.at)}` : ""}`,
      ),
    ],
    [
      "The truth",
      [
        ...(secret ? [{ key: "story" as const, label: "", text: "", secret }] : []),
        ...clues.map((clue) => clueNote(world, clue)),
      ],
    ],
    [
      "Who wants what",
      factions.map(({ name, wants, rival }, index) => ({
        key: "story" as const,
        label: letterOf(index),
        text: sentences(
          `**${escapeMarkdown(name)}.**`,
          fullStop(capital(wants)),
          nameOf(rival) && `*Against ${midSentence(nameOf(rival))}.*`,
        ),
      })),
    ],
    [
      "Where to begin",
      [
        {
          key: "story" as const,
          label: "",
          text: sentences(
            scene.includes(`[[${start}]]`) ? "" : `Start the party in ${placeNamed(world, start)}.`,
            scene,
            leads.length > 0 ? `${scene ? "Afterwards, let" : "Let"} them hear:` : "",
          ),
        },
        ...leads
          .slice(0, FIRST_LEADS)
          .map((lead, index) => ({ key: "story" as const, label: String(index + 1), text: lead as Prose })),
      ],
    ],
  ];
  return {
    text,
    detail,
    topics: topics.filter(([, notes]) => notes.length > 0).map(([title, notes]) => ({ title, notes })),
  };
}

/** The opening pages: one section to a story, and one for what the referee has written outside any. */
export function storySections(edition: Edition, ids: readonly HexId[]): SectionOf<"story">[] {
  const { world } = edition;
  const { settings } = edition;
  // A zine has space for the opening of a realm that it has much of, and for what the referee wrote.
  const isBrief = settings.layout === "compact" && !settings.include.includes("story");
  const chosen = new Set(ids);
  const stories = world
    .stories(ids)
    .filter(({ hexes }) => !isBrief || hexes.filter((id) => chosen.has(id)).length * 2 >= hexes.length);
  const written = [...world.campaign.story.factions.keys(), ...world.campaign.story.threads.keys()].map(ownerOf);
  const inFull = <T extends Faction | Thread>(parts: T[]): T[] =>
    parts.filter(({ id }) => !isBrief || written.includes(id));
  const everyone = world.factions(ids).filter((faction) => !faction.isLeague);
  const byId = new Map<string | undefined, Story>(stories.map((story) => [story.id, story]));
  const home = (part: Faction | Thread): Story | undefined | null =>
    byId.get(part.story) ?? (part.story && !written.includes(part.id) ? null : stories[0]);
  const byHome = <T extends Faction | Thread>(parts: T[]): Map<ReturnType<typeof home>, T[]> => {
    const homes = new Map<ReturnType<typeof home>, T[]>();
    for (const part of parts) addTo(homes, home(part), part);
    return homes;
  };
  const [factionsOf, threadsOf] = [byHome(everyone), byHome(world.threads(ids))];
  return (stories.length > 0 ? stories : [undefined]).flatMap((story): SectionOf<"story">[] => {
    const factions = factionsOf.get(story) ?? [];
    const threads = threadsOf.get(story) ?? [];
    if (!story && factions.length + threads.length === 0) return [];
    const reach = story && !isBrief && reachOf(world, story.hexes, factions);
    return [
      {
        kind: "story",
        title: story?.name ?? "Powers and threads",
        anchor: story?.id ?? "story",
        group: "story",
        intro:
          story &&
          sentences(
            story.premise && `${escapeMarkdown(story.land)}:`,
            `hexes ${linkTo(story.hexes[0] as HexId)} to ${linkTo(story.hexes.at(-1) as HexId)}.`,
            idTag(story.id),
          ),
        opening: story && overview(world, story, factions, threads),
        reach: !reach
          ? undefined
          : {
              map: { ...refereeMap(edition, story.hexes), regions: [], title: "Map of the powers’ reach" },
              tiles: reach,
            },
        powers: inFull(factions).map((faction) =>
          factionEntry(world, faction, everyone, story && letterOf(factions.indexOf(faction))),
        ),
        timeline: timeline(world, inFull(factions)),
        threads: inFull(threads).map((thread) => threadEntry(world, thread)),
      },
    ];
  });
}
