import { hexOf, labelOf, parseReference } from "../../base/hex/id.ts";
import { isSettlementRumour, readRumourId } from "../campaign/story-ids.ts";
import type { JournalLine } from "../campaign/types.ts";
import type { Lock } from "./schema.ts";

type Rolled = { subhex?: number; monster?: string; kind?: string };

/** The line of the journal that names a lock entry, if any does. Such an entry is never rolled again. */
export type InPlay = (entryId: string, rolled?: unknown) => JournalLine | undefined;

/** An entry's id is its place's, with anything more after a `#`: `0203-L1#2` is the lair's second new tenant. */
export function placeOfEntry(entryId: string): string {
  const end = entryId.indexOf("#");
  return end < 0 ? entryId : entryId.slice(0, end);
}

/** Whether a line now names another monster or kind than was rolled for it. */
function corrects({ fields: { monster, kind } }: JournalLine, rolled: Rolled = {}): boolean {
  return (monster ?? kind) !== undefined && (monster !== rolled.monster || kind !== rolled.kind);
}

/** The place that a heard rumour's id names, as `talk-0203-L1` does, or the settlement whose own it is. */
function placeTalkedOf({ about = "" }: JournalLine): string | undefined {
  if (isSettlementRumour(about)) return `${hexOf(about)}-S`;
  const { subject = "" } = readRumourId(about);
  return parseReference(subject) && subject;
}

/** The entry among the sayings that has the id of the place that a heard rumour, such as `0303-R2`, points at. */
export const targetEntry = (rumour: string): string => `${hexOf(rumour)}-S#${labelOf(rumour)}`;

export function inPlayBy(journal: readonly JournalLine[], lock?: Pick<Lock, "sayings">): InPlay {
  const named = new Map<string, JournalLine>();
  for (const line of journal.toReversed()) {
    const target = line.about && lock?.sayings[targetEntry(line.about)]?.rolled;
    for (const id of [line.subject, line.to, line.spare, placeTalkedOf(line), target, ...line.via])
      if (id) named.set(id, line);
    if (line.verb !== "explored") continue;
    for (const subhex of line.subhexes ?? ["all"]) named.set(`${line.subject} ${subhex}`, line);
  }
  const hexesTouched = new Map(journal.map((line) => [hexOf(line.subject), line]));
  const additions = new Map(
    journal.filter(({ verb }) => verb === "added").map((line) => [`${line.subject}#added`, line]),
  );
  return (entryId, entry) => {
    const id = placeOfEntry(entryId);
    const rolled = entry as Rolled | undefined;
    // The journal is the record of play, so correcting it is no threat to play.
    const addition = additions.get(entryId);
    if (addition && corrects(addition, rolled)) return undefined;
    // How many lairs and features a hex has must hold while any one of them is in play.
    if (entryId.endsWith("#contents")) return named.get(id) ?? hexesTouched.get(id);
    if (entryId.endsWith("#wayfarers")) return named.get(id);
    // A dungeon may be given another shape until the party has been inside.
    if (entryId.endsWith("#dungeon")) return journal.find(({ subject, room }) => subject === id && room);
    // A tenant that moved to a hex has a lair there, whose id no line need name.
    if (entryId.includes("#arrival-")) return named.get(id) ?? named.get(hexOf(id));
    const subhex = rolled?.subhex;
    return named.get(id) ?? named.get(`${hexOf(id)} all`) ?? named.get(`${hexOf(id)} ${subhex}`);
  };
}
