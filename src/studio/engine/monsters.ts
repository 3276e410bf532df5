import { HexwrightError } from "../../base/problems/problem.ts";
import { APPEND, shapeAt, valueAt } from "../../input/yaml/tree.ts";
import { inShape } from "./forms.ts";
import { type OpenCampaign, schemaOf } from "./session.ts";

const OWN_PACK = "my-pack.yaml";

/** Puts a copy of a monster in the campaign's first pack, which it makes if need be. Gives that pack. */
export function addMonster(session: OpenCampaign, id: string, name: string, like: string): string {
  const model = session.world.campaign.content.monsters.get(like);
  if (!model)
    throw new HexwrightError({ code: "unknown-content", message: `there is no monster "${like}" to start from.` });
  const taken = id !== like && session.world.campaign.content.monsters.get(id);
  if (taken) {
    const message = `there is already a monster called ${taken.name}.`;
    throw new HexwrightError({ code: "duplicate", message, hint: "Give yours another name." });
  }
  const [pack = OWN_PACK] = (session.data().packs as string[] | undefined) ?? [];
  if (!session.files.has(pack)) session.write(pack, "format: 1\n");
  if (!(session.data().packs as string[] | undefined)?.length) session.edit({ path: ["packs", APPEND], value: pack });
  if (valueAt(session.data(pack), ["monsters", id])) return pack;
  // A copy keeps its `source`, since the figures keep their licence.
  const figures = id === like ? model : { ...model, name, plural: undefined, ours: undefined };
  session.edit({
    pack,
    path: ["monsters", id],
    value: inShape(figures, shapeAt(schemaOf("pack"), ["monsters", id])),
  });
  return pack;
}
