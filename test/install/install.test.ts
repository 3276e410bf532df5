import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/node/package-path.ts";
import { findBrowser } from "../../src/node/pdf/browser/find.ts";
import { driving } from "../studio/driver.ts";
import { startBrowser } from "../web/browser.ts";

const NOBODY = 65534;
const root = mkdtempSync(join(tmpdir(), "hexwright-install-"));
const source = join(root, "source");
/** As in a user's own terminal: without the settings that `npm run` hands down. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cafile|cache))/.test(name)),
  ),
  HEXWRIGHT_CACHE: join(root, "cache"),
};
let packed;

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const npm = (cwd, ...args) => run(cwd, process.execPath, process.env.npm_execpath, ...args);
const isPdf = (...path) => readFileSync(join(...path), "latin1").startsWith("%PDF-");

function folder(name) {
  mkdirSync(join(root, name), { recursive: true });
  chmodSync(join(root, name), 0o777);
  return join(root, name);
}

/** How to start an installed command as someone who is not root and cannot write where it is installed. */
async function commandLine(prefix, cwd, ...args) {
  const own = { PATH: env.PATH, HOME: folder("home"), HEXWRIGHT_BROWSER: await findBrowser() };
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const windows = [process.execPath, join(prefix, "node_modules", "hexwright", "dist", "cli.js")];
  const [program, ...first] = process.platform === "win32" ? windows : [join(prefix, "bin", "hexwright")];
  return [program, [...first, ...args], { cwd, env: own, encoding: "utf8", ...user }];
}

const asUser = async (...args) => spawnSync(...(await commandLine(...args)));

async function expectStudio(prefix, name) {
  const server = spawn(...(await commandLine(prefix, folder(name), "studio", "--port", "0")));
  onTestFinished(() => void server.kill());
  const said = String(await Promise.race([server.stdout, server.stderr].map((stream) => once(stream, "data"))));
  expect(said).toMatch(/^Open http:\/\/127\.0\.0\.1:/);
  const browser = await startBrowser();
  onTestFinished(() => browser.close());
  const { page, errors } = await browser.visit(said.split(" ")[1]);
  const user = driving(page);
  await user.clickHex("0202");
  await user.sees("Encounters");
  await user.sees("Keep this world");
  expect(errors).toEqual([]);
}

async function expectFirstBook(prefix, name) {
  const cwd = folder(name);
  expect(await asUser(prefix, cwd, "init")).toMatchObject({ status: 0 });
  expect(await asUser(prefix, cwd, "build", "campaign.yaml")).toMatchObject({ status: 0, stderr: "" });
  expect(isPdf(cwd, "output", "the-unnamed-marches", "referee.pdf")).toBe(true);
  return cwd;
}

beforeAll(() => {
  chmodSync(root, 0o755);
  const files = run(packagePath(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(packagePath(name))))
    cpSync(packagePath(file), join(source, file));
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(source, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Snapshot");
  [packed] = JSON.parse(npm(source, "pack", "--json", "--pack-destination", root));
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

test("the package holds only what it needs", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(["LICENSE", "dist/LICENSES.txt", "schemas/campaign.json"]));
  expect(
    paths.filter((path) => !/^(dist\/|schemas\/|[^/]+\.md$|LICENSE$|package\.json$)|open-game-license/.test(path)),
  ).toEqual([]);
  // The command may take 3 MB, and the studio 4.
  expect(packed.size).toBeLessThan(7_000_000);
});

test("a fresh clone builds the sample with one command", () => {
  const clone = join(root, "Mes cartes é");
  run(root, "git", "clone", source, clone);
  npm(clone, "run", "sample");
  expect(isPdf(clone, "output", "the-harrow-marches", "referee.pdf")).toBe(true);
});

test("installed from the packed file, it makes a book and serves the studio for a user who is not root", async () => {
  const prefix = folder("outils é/packed");
  npm(root, "install", "--global", "--prefix", prefix, join(root, packed.filename));
  const cwd = await expectFirstBook(prefix, "Première campagne");
  chmodSync(join(cwd, "output", "the-unnamed-marches", "referee.html"), 0o444);
  const refused = await asUser(prefix, cwd, "build", "campaign.yaml", "--format", "html", "--layout", "compact");
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("permission is denied") });
  await expectStudio(prefix, "Premier atelier");
});

test("installed from a git URL, it does the same", async () => {
  const prefix = folder("outils é/git");
  const install = (...flags) =>
    npm(root, "install", "--global", "--prefix", prefix, ...flags, `git+${pathToFileURL(source)}`);
  expect(() => install()).toThrow(/--install-links URL/);
  install("--install-links");
  await expectFirstBook(prefix, "Deuxième campagne");
  await expectStudio(prefix, "Deuxième atelier");
});

test("a strict TypeScript program that depends on the git URL imports it and builds a book", () => {
  const cwd = folder("program é");
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(cwd, "book.ts"),
    `import { build, type BuildResult, check, init, loadWorld } from "hexwright";
    const file: string = await init();
    const built: BuildResult = await build(file, { out: "book", paper: "a5", hexes: "0303" });
    // @ts-expect-error
    const wrong = () => build(file, { paper: "a3" });
    console.log((await check(file)).problems.length, loadWorld(file).hex("0303").terrain.id, built.files.length);`,
  );
  npm(cwd, "install", `git+${pathToFileURL(source)}`);
  const tsc = packagePath("node_modules", "typescript", "bin", "tsc");
  run(cwd, process.execPath, tsc, "--strict", "--module", "nodenext", "--target", "es2022", "book.ts");
  expect(run(cwd, process.execPath, "book.js")).toBe("0 plains 2\n");
  expect(isPdf(cwd, "book", "referee-0303.pdf")).toBe(true);
});
