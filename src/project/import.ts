import type { Imported } from "../campaign/import/campaign-text.ts";
import { readBytes } from "../files/read.ts";
import { writeNewFile } from "./writing.ts";

export interface ImportOptions {
  /** A CSV key to go with the map. */
  key?: string;
  /** The campaign to write; `campaign.yaml` by default. */
  out?: string;
}

export interface ImportResult extends Omit<Imported, "yaml"> {
  file: string;
}

/** Makes a campaign from a Text Mapper map, a Worldographer map or a CSV key. Never overwrites. */
export async function importMap(
  map: string,
  { key, out = "campaign.yaml" }: ImportOptions = {},
): Promise<ImportResult> {
  const files = (key === undefined ? [map] : [map, key]).map((file) => ({ file, bytes: readBytes(file) }));
  const { convert } = await import("../campaign/import/convert.ts");
  const { yaml, counts, notes } = convert(files);
  writeNewFile(out, yaml);
  return { file: out, counts, notes };
}
