import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parseDocument } from "yaml";

/** Tells a campaign from the packs beside it, even if it has mistakes. */
export function looksLikeCampaign(bytes: Uint8Array): boolean {
  return /^(?:\{\s*)?["']?seed["']?\s*:/im.test(legacyHookDecode(bytes, "utf-8"));
}

/** For a list of campaigns, some of which may have mistakes. */
export function titleIn(campaign: string): string | undefined {
  const title = parseDocument(campaign, { schema: "failsafe" }).get("title");
  return typeof title === "string" ? title : undefined;
}

export const isYamlFile = (path: string): boolean => /\.ya?ml$/i.test(path);
