import { priceOfWalk } from "../../rules/movement/walk.ts";
import { walkerOf } from "./walker.ts";

type TokenRuler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** By the points that a walk costs: none, one, two, and more. */
const PRICE_COLOURS = [0x2fbf5a, 0x3fb0e8, 0xf1d132, 0xf28c28];
const TOO_FAR = 0xe3262b;

/** Colours a drag by what it would cost the fighter. */
export class CostRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<TokenRuler["_getSegmentStyle"]> {
    return { ...super._getSegmentStyle(waypoint), ...this.#colourAt(waypoint) };
  }

  protected override _getGridHighlightStyle(
    ...args: Parameters<TokenRuler["_getGridHighlightStyle"]>
  ): ReturnType<TokenRuler["_getGridHighlightStyle"]> {
    return { ...super._getGridHighlightStyle(...args), ...this.#colourAt(args[0]) };
  }

  /** Other people see this ruler too, and its colours would tell them what a foe has left. */
  #colourAt({ measurement, stage }: Waypoint): { color: number } | undefined {
    const { document } = this.token;
    const walker = stage === "planned" && document.isOwner ? walkerOf(document) : undefined;
    if (!walker) return undefined;
    const { fight, map, me, refusal } = walker;
    // The rules know no difficult terrain, so this goes by distance and not by core's cost.
    const price = refusal ? undefined : priceOfWalk(fight, me, measurement.distance / map.data.distance);
    return {
      color: price === undefined ? TOO_FAR : (PRICE_COLOURS[Math.min(price, PRICE_COLOURS.length - 1)] ?? TOO_FAR),
    };
  }
}
