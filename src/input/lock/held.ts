import { parseReference } from "../../base/hex/id.ts";
import { linkSpelling } from "../../base/text/links.ts";
import { writtenFields } from "../campaign/edit.ts";
import { ownerOf, readRumourId } from "../campaign/story-ids.ts";
import type { Campaign } from "../campaign/types.ts";
import { finish } from "../packs/writer.ts";
import type { InPlay } from "./in-play.ts";
import type { Lock } from "./schema.ts";
import type { RolledStory } from "./story-schema.ts";

type Named = { name?: string; number?: number; leaders?: { name: string }[] };
type IsHeld = (entryId: string, rolled: unknown) => boolean;

/** Whether the referee has written of an entry, linked to it or played it, so that no steering may roll it again. */
export function heldBy(campaign: Campaign, inPlay: InPlay, earlier: Lock | undefined): IsHeld {
  const { links, journal, story } = campaign;
  const linked = new Set(links.map(({ target }) => parseReference(target)?.id ?? linkSpelling(target)));
  const told = [...journal.flatMap(({ about }) => about ?? []), ...story.factions.keys(), ...story.threads.keys()];
  const owners = [...told, ...story.premises.keys()].map(ownerOf);
  const spokenOf = new Set(owners.flatMap((id) => [id, readRumourId(id).subject ?? id]));

  const isPlaceHeld: IsHeld = (entryId, rolled = {}) => {
    if (inPlay(entryId, rolled) || linked.has(entryId) || spokenOf.has(entryId) || told.includes(entryId)) return true;
    const reference = parseReference(entryId);
    if (reference && writtenFields(campaign, reference).length > 0) return true;
    const { name, number, leaders } = rolled as Named;
    return name !== undefined && linked.has(linkSpelling(finish(name, { number, leader: leaders?.[0]?.name })));
  };
  return (entryId, rolled) => {
    if (isPlaceHeld(entryId, rolled)) return true;
    if (!earlier?.stories[entryId]) return false;
    const { powers, threads, parts } = rolled as RolledStory;
    return (
      [...powers, ...threads].some(({ id }) => spokenOf.has(id)) ||
      Object.keys(parts).some((id) => isPlaceHeld(id, (earlier.lairs[id] ?? earlier.features[id])?.rolled))
    );
  };
}
