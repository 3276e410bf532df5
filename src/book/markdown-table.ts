import type { Prose } from "../world/types.ts";

/** The first row is the head. Cells are Markdown already. */
export function markdownTable([head = [], ...rows]: readonly (readonly (Prose | number)[])[]): Prose {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
