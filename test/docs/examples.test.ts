import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import { marked } from "marked";
import { expect, test } from "vitest";
import { filesUnder } from "../../scripts/compiled.ts";
import { packageAssets, packagePath } from "../../src/node/package-path.ts";
import { commandIn } from "../support/command.ts";

const PAGES = [
  "README.md",
  ...readdirSync(packagePath("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const SCRIPTS = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).scripts;

const PICTURE = createCanvas(4, 4).toBuffer("image/png");
const FONT = Buffer.from(packageAssets.font("alegreya/files/alegreya-latin-400-normal.woff2"), "base64");

const HEADING = "title: Example\nseed: example\n";
const LAND = `${HEADING}map:\n  terrain: |\n${"    hills hills forest forest\n".repeat(3)}`;
/** What a page's fragments are added to. Every hex has L1, L2, F1 and F2. */
const CAMPAIGN = `${LAND}roll: { lairs: 2, features: 2, settlements: false }\n`;
/** Where a field that is shown alone belongs, unless that is the top of the file. */
const PARENTS = {
  omit: "book: { … }",
  include: "book: { … }",
  mine: "roll: { … }",
  ruler: "hexes: { 0101: { settlement: { … } } }",
};
const SETTING = new RegExp(`^(${["roll", "rules", "packet", "story", ...Object.keys(PARENTS)].join("|")}): `);
const PACK_SECTION = /^(features|monsters|tables|systems|terrains):/;

function tokensOf(page) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(packagePath(page), "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** Follows one page from top to bottom in a folder of its own, as a reader would. */
class Reader {
  folder = commandIn();
  journal = [];
  packs = [];

  /** Any picture or font that an example names. */
  supplyArt(text) {
    for (const [file] of text.matchAll(/\b(art|fonts)\/[\w-]+\.\w+/g)) {
      mkdirSync(dirname(this.folder.path(file)), { recursive: true });
      this.folder.write(file, file.startsWith("art") ? PICTURE : FONT);
    }
  }

  async yaml(text) {
    if (PACK_SECTION.test(text)) {
      this.packs.push(`pack-${this.packs.length}.yaml`);
      this.folder.write(this.packs.at(-1), text);
    }
    const rest = PACK_SECTION.test(text) ? `packs: [${this.packs}]` : text;
    this.folder.write(
      "campaign.yaml",
      text.includes("title:") ? text : `${text.startsWith("map:") ? HEADING : CAMPAIGN}${rest}\n`,
    );
    await this.folder.succeed("check campaign.yaml");
  }

  async css(text) {
    this.folder.write("own.css", text);
    this.folder.write("styled.yaml", `${CAMPAIGN}book: { css: own.css }\n`);
    await this.folder.succeed("build styled.yaml --format html");
    expect(this.folder.read("output/example/referee.html")).toContain(text);
  }

  ts(text) {
    mkdirSync(this.folder.path("node_modules"));
    symlinkSync(packagePath(), this.folder.path("node_modules/hexwright"), "junction");
    this.folder.write("example.mts", text);
    const env = { ...process.env, HEXWRIGHT_CACHE: this.folder.cache.path() };
    const tsx = packagePath("node_modules", "tsx", "dist", "cli.mjs");
    expect(
      execFileSync(process.execPath, [tsx, "example.mts"], { cwd: this.folder.path(), env }).length,
    ).toBeGreaterThan(0);
  }

  async sh(text) {
    for (const line of text.split("\n").map((typed) => typed.replace(/\s+#.*/, ""))) {
      const script = /^npm (?:run )?(?!install|pack|audit)([\w:]+)/.exec(line)?.[1];
      if (script) expect(SCRIPTS).toHaveProperty([script]);
      // These run until they are stopped, and have tests of their own.
      if (/^hexwright (?!preview|studio)/.test(line)) await this.folder.succeed(line.split(" ").slice(1));
    }
  }

  /** A block marked with a file name, as in ```text map.txt, is saved for the commands that follow. */
  async block({ lang = "", text }) {
    const [kind, file] = lang.split(" ");
    this.supplyArt(text);
    if (file) this.folder.write(file, `${text}\n`);
    else if (kind) await this[kind](text);
  }

  async span({ text }) {
    if (text.startsWith("- { day:")) this.journal.push(`  ${text}\n`);
    else if (SETTING.test(text)) await this.setting(text);
    else if (/^npm |\.yaml/.test(text)) {
      if (text.startsWith("hexwright") && !existsSync(this.folder.path("campaign.yaml"))) await this.yaml("");
      await this.sh(text);
    }
  }

  /** A line of a campaign that is given within a sentence. */
  async setting(text) {
    const parent = PARENTS[text.split(":")[0]];
    const line = parent ? parent.replace("…", text) : text;
    this.folder.write("setting.yaml", `${LAND}${line}\n`);
    await this.folder.succeed("check setting.yaml");
  }

  async finish() {
    if (this.journal.length === 0) return;
    const heading = this.folder.read("campaign.yaml").includes("\njournal:") ? "" : "journal:\n";
    this.folder.append("campaign.yaml", heading + this.journal.join(""));
    await this.folder.succeed("check campaign.yaml");
  }
}

test.each(PAGES)("every example in %s works", async (page) => {
  const reader = new Reader();
  for (const token of tokensOf(page)) {
    if (token.type === "code") await reader.block(token);
    if (token.type === "codespan") await reader.span(token);
  }
  await reader.finish();
});

const anchorsOf = (page) =>
  tokensOf(page).flatMap(({ type, text }) =>
    type === "heading"
      ? text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-")
      : [],
  );

test.each([...PAGES, "CHANGELOG.md"])("every file and heading that %s links to exists", (page) => {
  const links = tokensOf(page).flatMap(({ href }) => (href && !/^https?:/.test(href) ? href : []));
  const missing = links.filter((href) => {
    const [file, anchor] = href.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(missing).toEqual([]);
});

test("every flag that the manual names is in the command's help", async () => {
  const folder = commandIn();
  const help = [];
  for (const command of ["build", "packet", "update", "import", "studio"])
    help.push((await folder.succeed([command, "--help"])).stdout);
  const flags = PAGES.filter((page) => !/architecture|speed/.test(page))
    .flatMap(tokensOf)
    .flatMap(({ type, text }) => (type === "codespan" && /^--\w+ /.exec(text)) || []);
  expect(flags.length).toBeGreaterThan(3);
  expect(flags.filter((flag) => !help.join().includes(flag))).toEqual([]);
});

test.each(["first-book", "studio", "running"])("every button that docs/%s.md names is in the studio", (page) => {
  const source = filesUnder("src/studio")
    .map((file) => readFileSync(file, "utf8"))
    .join();
  const names = tokensOf(`docs/${page}.md`).flatMap(({ type, text }) => (type === "strong" ? text : []));
  expect(names.length).toBeGreaterThan(2);
  expect(names.filter((name) => !source.includes(name))).toEqual([]);
});

test("each way to start a hex that docs/importing.md shows does start one", async () => {
  const { text } = tokensOf("docs/importing.md").find(({ type, lang }) => type === "code" && !lang);
  for (const line of text.split("\n")) {
    const folder = commandIn({ "key.md": `${line}\nA cairn stands here.\n` });
    await folder.succeed("import key.md");
    expect(folder.read("campaign.yaml")).toContain(`\n  ${/\d{4}/.exec(line)}:\n`);
  }
});
