import { setFlagsFromString } from "node:v8";

/**
 * Node 20 spends a third of a build optimising code that has nearly finished its work, and takes that time from the
 * browser. This makes it wait longer. Later versions have a cheaper first optimiser, and lack the setting.
 */
export function optimiseLess(): void {
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=600000");
}
