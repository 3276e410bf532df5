import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { HexwrightError } from "../../src/base/problems/problem.ts";
import { Tab } from "../../src/node/pdf/browser/tab.ts";
import { recentEnough } from "../../src/node/pdf/browser/version.ts";
import { Speller } from "../../src/node/pdf/parts/spelling.ts";
import { openPrinter } from "../../src/node/pdf/printer.ts";
import { expectSound, rewritten, withQpdf } from "../support/qpdf.ts";
import { readPdf } from "../support/read-pdf.ts";
import { BOOK, edited } from "./edited.ts";

const realPdf = Tab.prototype.pdf;
const pdf = vi.spyOn(Tab.prototype, "pdf");
const printer = openPrinter();
afterEach(() => pdf.mockImplementation(realPdf));
afterAll(() => printer.close());

/** Prints the book with a browser whose every PDF is changed in this way. */
function printWith(change, book = BOOK) {
  pdf.mockImplementation(async function (this: Tab, ...given) {
    return change(await realPdf.apply(this, given));
  });
  return printer.print(book);
}

const replacing = (pattern, by = "") => edited((text) => text.replace(pattern, by));
const outsideStrings = (pattern, by) => (text) =>
  text.replace(/(\((?:\\.|[^\\)])*\))|[^(]+/g, (run, string) => string ?? run.replace(pattern, by));

async function whatItSays({ pdf }) {
  const { pages, anchors, tags } = await readPdf(pdf);
  const roles = ({ role, alt, children = [] }) => [
    role === "NonStruct" ? [] : (alt ?? role ?? []),
    children.map(roles),
  ];
  const tagged = await Promise.all(pages.map(async ({ number }) => roles(await tags(number)).flat(99)));
  return { pages, anchors, tagged };
}

let truth: Awaited<ReturnType<typeof whatItSays>>;
beforeAll(async () => {
  truth = await whatItSays(await printWith((bytes) => bytes));
});

test("the book has every page, link, destination and running head", () => {
  expect(truth.pages.map(({ margins }) => margins.join())).toEqual([
    "First head,1",
    "First head,2",
    "Last,3",
    "Last,4",
  ]);
  const links = truth.pages.flatMap((page) => page.links.map((link) => link.page ?? link.url));
  expect(links).toEqual([1, 1, 1, "https://a.example/(b)"]);
  expect(Object.fromEntries(truth.anchors)).toEqual({ "leaf-1": 1, "leaf-2": 2, "leaf-3": 3, end: 4 });
  expect(truth.tagged[3]).toEqual(expect.arrayContaining(["Link", "TH", "</Subtype /Link> (9 0 R"]));
});

describe("another spelling gives the same book", () => {
  test.each([
    ["one line", edited(outsideStrings(/\n/g, " "), (text) => text.replace(/>\n</g, "> <"))],
    ["no needless space", edited(outsideStrings(/\s(?=[/[<])/g, ""), (text) => text.replace(/> (?=Tj|<)/g, ">"))],
    ["ample space", edited(outsideStrings(/<<|>>|[[\]]|\s/g, " $&\t"))],
    ["CR LF and comments", edited(outsideStrings(/\n/g, " % so\r\n"), (text) => text.replace(/\n/g, "\r\n"), "\r\n")],
  ])("%s", async (_, change) => {
    expect(await whatItSays(await printWith(change))).toEqual(truth);
  });

  withQpdf("qpdf's, with its keys and objects in another order", async () => {
    const printed = await printWith((bytes) => rewritten(bytes, "--object-streams=disable"));
    expect(await whatItSays(printed)).toEqual(truth);
    expectSound(printed.pdf);
  });

  test("a string keeps its bytes, whatever they are", () => {
    expect(new Speller("(a(b)\\)\xa71\n\\\nc)").value()).toBe("(a\\(b\\)\\)\\2471\\012c)");
  });
});

describe("anything else is refused by name", () => {
  const refusal = async (change) => {
    const error = await printWith(change).catch((error) => error);
    expect(error).toBeInstanceOf(HexwrightError);
    return error.message;
  };
  const withoutLinks = edited((text) => (text.includes("/Type /Annot") ? "null" : text.replace(/\n\/Annots .*/, "")));

  test.each([
    ["has no tags", replacing(/\n\/StructTreeRoot \d+ 0 R/)],
    [/lacks \d of its \d destinations, such as "/, replacing(/\n\/Dests \d+ 0 R/)],
    ['lacks 1 of its 2 destinations, such as "leaf-2"', replacing("/leaf-2 [", "/other [")],
    ["has a destination of an unknown kind", replacing(/\/XYZ[^\]]*/g, "/Fit")],
    [/has 0 links where there should be \d/, replacing(/\n\/Annots .*/)],
    ['lacks 1 of its 1 links, such as "leaf-1"', withoutLinks],
    ["has a link of an unknown kind", replacing(/\/Dest \/(\S+)/, "/Dest ($1)")],
    ["has 1 pages where there should be 2", replacing(/(\/Kids \[\d+ 0 R) \d+ 0 R/, "$1")],
    ["gives its pages a /Rotate", replacing("/Tabs /S", "/Rotate 90")],
    ["draws a page in several streams", replacing(/\/Contents (\d+ 0 R)/, "/Contents [$1 $1]")],
    ["packs a page in an unknown way", replacing("/FlateDecode", "/BrotliDecode")],
    ["has a stream that does not give its own true length", replacing(/\/Length \d+/, "/Length 9")],
    ...["1 beginbfrange <0000> <FFFF> <0041> endbfrange $&", "$& 1 beginbfchar"].map((put) => [
      "spells its text in an unknown way",
      edited(String, (text) => text.replace("endcmap", put)),
    ]),
    ["spells its text in an unknown way", edited(String, (text) => text.replace("beginbfchar", "$& <01> <02>"))],
    [
      "has 0 letters for page numbers and running heads",
      edited(String, (text) => text.replace(/(<\w+>) Tj/g, "[$1] TJ")),
    ],
    ["lists its tags in an unknown way", replacing("/Nums", "/Kids")],
    [/has \d+ objects where there should be/, replacing("/Type /StructElem\n/S /H2", "/S /H2")],
    ["is encrypted", replacing("/Root", "/Encrypt 1 0 R\n/Root")],
    ["is cut short", (bytes) => bytes.subarray(0, -200)],
    ["does not begin as a PDF does", () => Buffer.alloc(0)],
  ])("it %s", async (words, change) => expect(await refusal(change)).toMatch(words));

  withQpdf("it has object streams", async () => {
    expect(await refusal((bytes) => rewritten(bytes, "--object-streams=generate"))).toMatch("has object streams");
  });

  test("a browser that is too old", () => {
    expect(() => recentEnough("/bin/old", "Chrome/129.0.1.2")).toThrow(/\/bin\/old is Chrome\/129.*130 or later/);
    expect(recentEnough("/bin/new", "Edg/130.0.1.2")).toBe("Edg/130.0.1.2");
  });
});

test("what a style sheet hides is not taken for a loss", async () => {
  const printed = await printer.print({ ...BOOK, css: `${BOOK.css}@media print{#leaf-2,a{display:none}}` });
  expect([printed.pages, printed.pageOf("leaf-2"), printed.pageOf("leaf-3")]).toEqual([3, undefined, 2]);
});
