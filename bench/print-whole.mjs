// Prints book.html to book.pdf in one call: node print-whole.mjs BROWSER FLAGS_AS_JSON plain|paged
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";

const [executablePath, flags, way] = process.argv.slice(2);
const headless = /headless.shell/.test(executablePath) ? "shell" : true;
const browser = await launch({ executablePath, headless, args: JSON.parse(flags), pipe: true, protocolTimeout: 0 });
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL("book.html").href, { timeout: 0 });
  if (way === "paged") {
    await page.addScriptTag({ path: fileURLToPath(new URL("node_modules/pagedjs/dist/paged.js", import.meta.url)) });
    await page.evaluate(async () => {
      await new window.Paged.Previewer().preview();
    });
  }
  await page.pdf({ path: "book.pdf", tagged: true, preferCSSPageSize: true, printBackground: true, timeout: 0 });
} finally {
  await browser.close();
}
