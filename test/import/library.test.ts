import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { check, importMap } from "../../src/index.ts";
import { csv, KEY_ROWS, TEXT_MAPPER } from "./support.ts";

test("writes a campaign with no problems, and never overwrites", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hexwright-import-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [map, key, out] = ["sallow_vale.txt", "key.csv", "new/vale.yaml"].map((name) => join(folder, name));
  writeFileSync(map, TEXT_MAPPER);
  writeFileSync(key, csv(KEY_ROWS));

  expect((await importMap(map, { key, out })).counts).toMatchObject({ hexes: 6, keyed: 4, rivers: 1 });
  expect(await check(out)).toMatchObject({ problems: [], summary: { title: "Sallow Vale" } });
  const written = readFileSync(out, "utf8");
  await expect(importMap(key, { out })).rejects.toThrow(/already there/);
  expect(readFileSync(out, "utf8")).toBe(written);
});
