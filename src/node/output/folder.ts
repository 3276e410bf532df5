import { dirname, join } from "node:path";
import { digestOf } from "../../base/digest.ts";
import { isDeviceName } from "../../base/text/device-names.ts";
import { slug } from "../../base/text/words.ts";
import { refuseIfLink } from "../writing.ts";

const MOST_SEED_CHARACTERS = 24;

function titleName(title: string): string {
  const name = slug(title);
  return name && !isDeviceName(name) ? name : `${name || "campaign"}-${digestOf(title)}`;
}

/** `Ash` and `ash` are different worlds, so a seed that is not its own slug adds a digest. */
function seedName(seed: string): string {
  const name = [...slug(seed)].slice(0, MOST_SEED_CHARACTERS).join("");
  return name === seed ? name : [name, digestOf(seed)].filter(Boolean).join("-");
}

/** `seed` is one that is being tried in place of the campaign's own. */
export function defaultFolder(title: string, seed?: string): string {
  return join("output", seed === undefined ? titleName(title) : `${titleName(title)}-${seedName(seed)}`);
}

/** The user has not named the default folder, so it must be where it seems to be. */
export function refuseIfElsewhere(folder: string): void {
  const advice = { hint: "Remove the link, or choose a folder with --out.", plainHint: "Remove the link." };
  for (const path of [dirname(folder), folder]) refuseIfLink(path, advice);
}
