import { ruleOf } from "./bestiary.ts";
import type { Content } from "./types.ts";

/** Whether plain weapons cannot harm a monster. */
export function isWarded(content: Content, monster: string): boolean {
  return content.bestiary.get(monster)?.abilities?.some((each) => ruleOf(content, each).warded) ?? false;
}
