import { spawn } from "node:child_process";
import { once } from "node:events";
import { placeAnchor } from "../src/book/anchors.ts";
import { EDITED_HEX, type Hexes, writeCampaign } from "./campaigns.ts";
import { CLI, type Figures } from "./measure.ts";

const EDIT = "A raven has come to the cairn";

/** From a save until the open hex's new page reaches a listener. */
export async function timePreview(folder: string, hexes: Hexes): Promise<Figures> {
  const save = writeCampaign(folder, hexes);
  const args = [CLI, "preview", "campaign.yaml", "--port", "0"];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0];
    await fetch(`${url}open?${placeAnchor(EDITED_HEX)}`);
    const { body } = await fetch(`${url}events`);
    const start = performance.now();
    save(EDIT);
    let heard = "";
    for await (const chunk of body ?? []) {
      heard += Buffer.from(chunk).toString();
      if (heard.includes(EDIT)) return { seconds: (performance.now() - start) / 1000 };
    }
    throw new Error("the preview never showed the edit");
  } finally {
    server.kill();
  }
}
