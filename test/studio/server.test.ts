import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { folderWith, SMALL } from "../support/folder.ts";
import { served } from "./support.ts";

const encoded = (words) => Buffer.from(words).toString("base64");

async function send(url, body, headers = { origin: new URL(url).origin }) {
  const [response] = await once(
    request(url, { method: body ? "POST" : "GET", headers }).end(JSON.stringify(body)),
    "response",
  );
  const answer = await text(response);
  return response.statusCode === 200 && body ? JSON.parse(answer.trim().split("\n").at(-1)) : response.statusCode;
}

test("the command prints an address on loopback, where the page is", async () => {
  const { url } = await served();
  expect(await (await fetch(url)).text()).toContain("<html data-served");
});

test("it answers only its own page", async () => {
  const { url } = await served({ "c.yaml": SMALL });
  const { origin } = new URL(url);
  expect((await send(`${url}list`, {})).value).toMatchObject([{ id: "c.yaml", title: "Fen" }]);
  expect(await send(`${origin}/`)).toBe(403);
  expect(await send(`${origin}/wrong/list`, {})).toBe(403);
  expect(await send(`${url}list`, {}, {})).toBe(403);
  expect(await send(`${url}list`, {}, { origin: "http://elsewhere.test" })).toBe(403);
  expect(await send(url, undefined, { host: "elsewhere.test" })).toBe(403);
  expect(await send(`${url}constructor`, {})).toBe(403);
  expect(await send(`${url}c.yaml`)).toBe(403);
});

test("it touches only a campaign's files in its own folder", async () => {
  const outside = folderWith({ "far.yaml": SMALL, "far.md": "Far." });
  const { folder, url } = await served({
    "c.yaml": `${SMALL}book: { chapters: [link/far.md] }\n`,
    "diary.md": "Mine.",
  });
  symlinkSync(outside.path(), folder.path("link"), "junction");
  const before = [outside.snapshot(), folder.snapshot()];
  const { value: loaded } = await send(`${url}load`, { id: "c.yaml" });
  expect(loaded.files.map(([path]) => path)).toEqual(["c.yaml"]);
  for (const id of ["link/far.yaml", "../far.yaml", outside.path("far.yaml")])
    expect((await send(`${url}load`, { id })).problems, id).toMatchObject([{ code: "unsafe-path" }]);
  for (const name of ["../x.md", "link/x.md", ".git/x.md", "run.sh", "a\\..\\..\\x.md", "diary.md"]) {
    const files = [
      ["c.yaml", encoded(SMALL)],
      [name, encoded("x")],
    ];
    const answer = await send(`${url}save`, { base: { id: "c.yaml", version: loaded.version }, file: "c.yaml", files });
    expect(answer.problems, name).toHaveLength(1);
  }
  expect([outside.snapshot(), folder.snapshot()]).toEqual(before);
});

test("a second campaign gets a folder of its own, and a stale save writes nothing", async () => {
  const { folder, url } = await served();
  const save = async (words, base) =>
    (
      await send(`${url}save`, {
        base,
        title: "Fen",
        file: "campaign.yaml",
        files: [["campaign.yaml", encoded(words)]],
      })
    ).value;
  const first = await save(SMALL);
  expect([first.id, (await save(SMALL)).id, (await save(SMALL)).id]).toEqual([
    "campaign.yaml",
    "fen/campaign.yaml",
    "fen-2/campaign.yaml",
  ]);
  await save(`${SMALL}# One.\n`, first);
  expect(await save(`${SMALL}# Two.\n`, first)).toBe("conflict");
  expect(folder.read("campaign.yaml")).toContain("One");
});

test("its notes and hints need no flags", async () => {
  const { folder, url } = await served({ "c.yaml": SMALL });
  const { value } = await send(`${url}print`, { id: "c.yaml", packet: { radius: 0 } });
  expect(value.notes).toEqual([expect.stringMatching(/^The journal does not say where the party is[^-]*$/)]);
  folder.write(`${value.folder}/${value.files[0][0]}`, "Mine.");
  const { problems } = await send(`${url}print`, { id: "c.yaml", packet: { radius: 0 } });
  expect(problems).toMatchObject([{ plainHint: "Move it away or rename it." }]);
});
