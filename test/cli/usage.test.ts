import { expect, test } from "vitest";
import { VERSION } from "../../src/node/package-path.ts";
import { commandIn } from "../support/command.ts";
import { SMALL, STOCKED } from "../support/folder.ts";

test("help and version go to stdout", async () => {
  const { run } = commandIn();
  const help = await run("--help");
  expect(help).toMatchObject({ status: 0, stderr: "" });
  for (const name of ["init", "check", "build", "packet", "reroll", "update"])
    expect(help.stdout).toContain(`  ${name} `);
  expect(await run("--version")).toEqual({ status: 0, stdout: `${VERSION}\n`, stderr: "" });
});

test.each([
  [[], "Usage"],
  ["biuld c.yaml", "Did you mean build"],
  ["build", "hexwright build campaign.yaml"],
  ["reroll 0101-L1", "hexwright reroll campaign.yaml 0101-L1"],
  ["reroll 0101-L1 0102", "hexwright reroll campaign.yaml 0101-L1 0102"],
  ["packet c.yaml --explore 0101 --explore 0102", "--explore is given twice"],
  ["build c.yaml --paper a3", "a4, letter, a5, digest"],
  ["build c.yaml --format pdf,doc", '"doc"'],
  ["build c.yaml --day soon", "whole number"],
  [["build", "c.yaml", "--seed", " "], "seed is empty"],
  ["packet c.yaml --radius 1.5", "whole number"],
  ["packet c.yaml --route 0101,north", "not a hex"],
  ["reroll c.yaml", "missing required argument 'id'\nFor example: hexwright reroll campaign.yaml 0203-L1\nAdd --help"],
])("%j is wrong usage", async (line, words) => {
  const here = commandIn({ "c.yaml": SMALL });
  expect(await here.run(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(here.list()).toEqual(["c.yaml"]);
});

test("init writes a campaign that builds, journal and all, and never overwrites", async () => {
  const here = commandIn();
  await here.succeed(["init", "my game"]);
  const file = "my game/campaign.yaml";
  await here.succeed(["build", file, "--format", "json"]);
  here.write(file, here.read(file).replace(/^# (journal| {2}-)/gm, "$1"));
  expect((await here.succeed(["check", file])).stdout).toContain("2 journal lines");
  const before = here.snapshot();
  expect(await here.run(["init", "my game"])).toMatchObject({ status: 1, stderr: expect.stringContaining("already") });
  expect(here.snapshot()).toEqual(before);
});

test.each(["check", "build", "packet", "update"])(
  "%s reports the file's and the world's problems together",
  async (name) => {
    const mistakes = "hexes:\n  0101: { terrain: forrest }\njournal:\n  - { day: 2, cleared: 0202-L9 }\n";
    const here = commandIn({ "c.yaml": STOCKED + mistakes });
    const { status, stdout, stderr } = await here.run(`${name} c.yaml`);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain('c.yaml:11:20: unknown terrain "forrest". Did you mean "forest"?\n      0101: {');
    expect(stderr).toMatch(/c\.yaml:13:\d+: there is no 0202-L9/);
    expect(stderr).not.toMatch(/\n\s+at |\p{Cc}\[/u);
    expect(here.list()).toEqual(["c.yaml"]);
  },
);

test("a folder means its campaign.yaml, and a list may have spaces after its commas", async () => {
  const here = commandIn({ "campaign.yaml": STOCKED });
  await here.succeed("packet --at 0101 --route 0201, 0202 . --format html");
  await here.succeed("packet --at 0101 --explore 0101 --path 505, 504 . --format html");
  await here.succeed("build . --hexes=0101, 0102 --format json , html");
});

test("a pack is not taken for a campaign", async () => {
  const { stderr } = await commandIn({ "p.yaml": "tables: { tool: [adze] }" }).run("check p.yaml");
  expect(stderr).toMatch(/^p.yaml: this is a pack.*packs: \[p.yaml\].*\n$/);
});

test("check writes nothing, and names a missing file", async () => {
  const here = commandIn({ "c.yaml": SMALL });
  expect((await here.succeed("check c.yaml")).stdout).toContain("no problems");
  expect(here.list()).toEqual(["c.yaml"]);
  expect((await here.run("check d.yaml")).stderr).toBe("hexwright: cannot read d.yaml: there is no such file.\n");
});
