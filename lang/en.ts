import campaign from "./en/campaign.json" with { type: "json" };
import cards from "./en/cards.json" with { type: "json" };
import dice from "./en/dice.json" with { type: "json" };
import engine from "./en/engine.json" with { type: "json" };
import forecast from "./en/forecast.json" with { type: "json" };
import keep from "./en/keep.json" with { type: "json" };
import map from "./en/map.json" with { type: "json" };
import pin from "./en/pin.json" with { type: "json" };
import pool from "./en/pool.json" with { type: "json" };
import referee from "./en/referee.json" with { type: "json" };
import scene from "./en/scene.json" with { type: "json" };
import selfCheck from "./en/self-check.json" with { type: "json" };
import sheets from "./en/sheets.json" with { type: "json" };
import tracker from "./en/tracker.json" with { type: "json" };
import types from "./en/types.json" with { type: "json" };
import welcome from "./en/welcome.json" with { type: "json" };

/** Every string, for the type checker and the tests. */
export const ENGLISH = {
  TYPES: types,
  PKP: {
    ...campaign,
    ...cards,
    ...dice,
    ...engine,
    ...forecast,
    ...keep,
    ...map,
    ...pin,
    ...pool,
    ...referee,
    ...scene,
    ...selfCheck,
    ...sheets,
    ...tracker,
    ...welcome,
  },
};
