import { expect, test } from "vitest";
import { ProseRenderer } from "../../src/render/prose.ts";

const prose = new ProseRenderer({ places: new Set(["0101"]), pictures: new Map() });

test.each(["[[0101|the mill]]", "[[0101\\|the mill]]"])("%s stays whole in a table", (link) => {
  const html = prose.blocks(`| Where | Who |\n|---|---|\n| ${link} | Maud |\n\nAfter.`);
  expect(html).toContain('<td><a href="#hex-0101">the mill</a></td>\n<td>Maud</td>');
  expect(html).toMatch(/<\/table>\s*<p>After.<\/p>\s*$/);
});

test("a link with words may head a column", () => {
  expect(prose.blocks("| [[0101|the mill]] | Who |\n|---|---|\n| a | b |")).toContain(">the mill</a></th>");
});

test("a character reference is escaped once, but is literal in an address between angle brackets", () => {
  expect(prose.runIn("[a](https://example.org/?a&amp;b&c)")).toContain('?a&amp;b&amp;c"');
  expect(prose.runIn("![Salt &amp; <iron>](lost.png)")).toBe("Salt &amp; &lt;iron&gt;");
  expect(prose.runIn("<https://example.org/?a&amp;b>")).toContain('?a&amp;amp;b"');
});
