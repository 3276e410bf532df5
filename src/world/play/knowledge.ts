import { SUBHEXES, type Subhex } from "../../hex/subhex.ts";
import { isBand, nounFor } from "../../rules/monster.ts";
import { asWritten, headingWords, siteWords } from "../derive/sites.ts";
import { sitesIn } from "../sites-in.ts";
import type { Known } from "../types.ts";
import { type HexState, isLair, monsterOf, numberIn, type PlayState, type SiteState } from "./state.ts";

/** Notes what the players learn, as it is at that moment, so that nothing that happens later can leak to them. */
export class Knowledge {
  readonly #state: PlayState;
  readonly #lesson: number;

  constructor(state: PlayState, lesson = 0) {
    this.#state = state;
    this.#lesson = lesson;
  }

  learnHex(hex: HexState, level: Known["level"]): void {
    if (level === "heard" && hex.known) return;
    const { name, text } = headingWords(hex, asWritten);
    hex.known = { level, name, text: level === "found" ? text : "", terrain: this.#state.terrainOf(hex.id) };
  }

  learnSite(site: SiteState, level: Known["level"]): void {
    if (level === "heard" && site.known?.level === "found") return;
    const { name, text, subhex, asRolled } = siteWords(site, asWritten);
    const isEmpty = level === "found" && isLair(site) && Boolean(site.vacancy);
    // A referee who has described a lair afresh may be hiding what lives there.
    const tenant = isLair(site) && asRolled ? nounFor(monsterOf(site), numberIn(site)) : undefined;
    const seen = level === "found" ? { name, text, tenant } : { name, text: "" };
    // An empty lair tells nothing of a tenant that they never met, and the doings of one that they did are over.
    const words = isEmpty ? { name: "An empty lair", ...site.known, text: "" } : seen;
    const size = "size" in site.written ? site.written.size : undefined;
    site.known = { ...words, level, subhex, cleared: isEmpty, size, lesson: site.known?.lesson ?? this.#lesson };
  }

  explore(hex: HexState, subhexes: readonly Subhex[] = SUBHEXES): void {
    this.learnHex(hex, "found");
    for (const subhex of subhexes) hex.explored.add(subhex);
    for (const site of sitesIn(hex)) {
      const { subhex, concealed } = siteWords(site, asWritten);
      const isAway = isLair(site) && isBand(monsterOf(site));
      if (subhexes.includes(subhex) && !concealed && !isAway) this.learnSite(site, "found");
    }
  }

  /** What the campaign marks as `known`. A known hex's settlement is known with it. */
  learnCommonKnowledge(hex: HexState): void {
    if (hex.written.known) this.learnHex(hex, "found");
    for (const site of sitesIn(hex)) {
      if (site.written.known ?? (site === hex.settlement && hex.written.known)) this.learnSite(site, "found");
    }
  }
}
