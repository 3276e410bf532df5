import { labelOf } from "../hex/id.ts";
import { counted, grouped } from "../text/words.ts";
import { perWorld } from "../world/roll/decks.ts";
import type { Hex, Lair, World } from "../world/types.ts";
import { terrainName } from "../world/wording.ts";
import { lairEntry } from "./entries.ts";
import { hexPage } from "./hex-page.ts";
import type { Edition } from "./map-views.ts";
import { noted } from "./phrases.ts";
import type { Entry, HexPage } from "./types.ts";

const SETTLEMENT_NOTES = ["Ruler", "Trouble"];

/** A journal line may write a place's words, just as `hexes:` does. */
function isInJournal({ campaign, dice }: World, id: string): boolean {
  return perWorld(dice, "journal subjects", () => new Set(campaign.journal.map(({ subject }) => subject))).has(id);
}

function briefHoard({ treasure }: Lair): string {
  if (treasure.value === 0 && treasure.magic.length === 0) return treasure.valuables.join(", ");
  const magic = treasure.magic.length > 0 && counted(treasure.magic.length, "magic item");
  return [treasure.value > 0 && `${grouped(treasure.value)} gp`, magic].filter(Boolean).join(", ");
}

/** A rolled lair keeps what its tenant is doing, and loses its den and secret. The referee's own words are never cut. */
function briefLair({ world }: Edition, hex: Hex, lair: Lair): Entry {
  const isWritten = world.campaign.hexes.get(hex.id)?.lairs?.[labelOf(lair.id)] || isInJournal(world, lair.id);
  const { kind, anchor, label, name, lead, text, secret } = lairEntry(lair, hex.patrolled);
  const words = isWritten ? { text, secret } : { text: text.replace(/^.*?[.!?]\**\s+(?=\S)/, ""), secret: "" };
  return { kind, anchor, label, name, lead, ...words, notes: noted("Hoard", briefHoard(lair)) };
}

/** A hex as one paragraph of a zine. */
export function compactPage(edition: Edition, hex: Hex, withDungeons: boolean): HexPage {
  const { id, anchor, name, text, secret, entries, dungeons } = hexPage(edition, hex, withDungeons);
  const { world } = edition;
  const written = world.campaign.hexes.get(id)?.settlement || isInJournal(world, `${id}-S`);
  const places = entries
    .filter(({ kind }) => kind !== "lair")
    .map((entry) => {
      const isAbridged = entry.kind === "settlement" && !written;
      return { ...entry, notes: entry.notes.filter(({ label }) => !isAbridged || SETTLEMENT_NOTES.includes(label)) };
    });
  const lairs = hex.lairs.map((lair) => briefLair(edition, hex, lair));
  return {
    id,
    anchor,
    name,
    text,
    secret,
    dungeons,
    terrain: terrainName(hex.terrain),
    facts: [],
    notes: [],
    entries: [...places, ...lairs],
  };
}
