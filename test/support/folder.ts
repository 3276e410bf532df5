import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const SMALL = "title: Fen\nseed: reeds\nmap: { columns: 3, rows: 2 }\n";
/** Every hex has L1, L2, F1 and F2, whatever the tables. */
export const STOCKED = `title: Fen
seed: reeds
map:
  columns: 3
  rows: 2
  terrain: |
    forest forest hills
    hills  plains forest
roll: { lairs: 2, features: 2, settlements: false }
`;

/** A temporary folder with these files in it, which lasts for one test. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "hexwright-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name = "") => join(root, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const list = (name = "") =>
    readdirSync(path(name), { recursive: true })
      .map((entry) => entry.replaceAll("\\", "/"))
      .sort();
  const hash = (file) =>
    statSync(file).isFile() ? createHash("sha256").update(readFileSync(file)).digest("hex") : "folder";
  return {
    ...{ path, read, write, list },
    json: (name) => JSON.parse(read(name)),
    append: (name, text) => write(name, read(name) + text),
    /** Every file and folder, with a hash of each file. */
    snapshot: (name = "") => Object.fromEntries(list(name).map((entry) => [entry, hash(join(path(name), entry))])),
  };
}
