import type { HexId } from "../../base/hex/id.ts";
import type { Assets } from "../../base/host/host.ts";
import { bytesOf } from "../../base/host/memory-host.ts";
import { homeOf } from "../../input/campaign/home.ts";
import { entryLines } from "../../input/yaml/spell.ts";
import { changed } from "../../input/yaml/tree.ts";
import type { World } from "../../world/types.ts";
import { OpenCampaign } from "./session.ts";
import type { Folder } from "./types.ts";

export const NEW_FILE = "campaign.yaml";
const UNNAMED = "The Unnamed Marches";

function folderWith(fields: object): Folder {
  return { file: NEW_FILE, files: new Map([[NEW_FILE, bytesOf(`${entryLines(fields, "").join("\n")}\n`)]]) };
}

/** The settlement nearest to where danger is least, since a party sets out from a town. */
function homeTown({ campaign: { roll, map }, geography }: World): HexId | undefined {
  const home = homeOf(roll);
  if (!home) return undefined;
  return Object.keys(geography.settlements).sort((a, b) => map.grid.distance(a, home) - map.grid.distance(b, home))[0];
}

/** With no title, it is named after its largest region. It leaves the engine with another host. */
export function newCampaign(fields: object, title: string | undefined, assets: Assets): Folder {
  const { world } = new OpenCampaign(folderWith({ title: UNNAMED, ...fields }), assets);
  const home = homeTown(world);
  const [largest] = world.geography.regions.toSorted((a, b) => b.hexes.length - a.hexes.length);
  const named = { title: title || largest?.name || UNNAMED, ...fields };
  return folderWith(home ? (changed(named, ["roll", "danger", "home"], home) as object) : named);
}
