import { effectIcon, TIMING_PATH, timingOf } from "../../data/effects/convert.ts";
import { numberWithin } from "../../data/fields.ts";
import { changesData, storedChanges, type StoredChange } from "../../foundry/compat.ts";
import { t } from "../../foundry/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { say } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { plainCharacters } from "../../rules/text/whole-number.ts";

type EffectDocument = ActiveEffect.Implementation;
type Update = Record<string, unknown>;

function factor(typed: string): number {
  const given = /^\d*[.,]?\d+$/.exec(plainCharacters(typed).trim())?.[0];
  return given ? Number(given.replace(",", ".")) : refuse("effect.notAFactor", { given: typed });
}

function editedChange(change: StoredChange, part: string, typed: string): StoredChange {
  // A number's bonus is only ever added to.
  if (part === "key") return { ...change, key: typed, type: typed.startsWith("system.bonuses.") ? "add" : change.type };
  if (part === "type") return { ...change, type: typed };
  const value =
    change.type === "multiply"
      ? factor(typed)
      : numberWithin(typed, say("effect.amount"), [-LIMITS.amount, LIMITS.amount]);
  return { ...change, value };
}

/** An effect that nobody has named yet takes the name and the picture of its first condition. */
function withCondition({ name, statuses }: EffectDocument, id: string, on: boolean): Update {
  const others = [...statuses].filter((status) => status !== id);
  const named = on && name === t("effect.newName") && { name: t(`status.${id}`), img: effectIcon([id]) };
  return { statuses: on ? [...others, id] : others, ...named };
}

/** The update that saves one control of the effect editor. */
export function effectChanges(effect: EffectDocument, path: string, value: unknown): Update {
  const [root, part = "", deeper = ""] = path.split(".");
  const count = (field: "rounds" | "amount"): number => numberWithin(value, say(`effect.${field}`), [1, LIMITS.amount]);
  switch (root) {
    case "changes":
      return changesData(
        storedChanges(effect).map((change, index) =>
          index === Number(part) ? editedChange(change, deeper, String(value)) : change,
        ),
      );
    case "conditions":
      return withCondition(effect, part, Boolean(value));
    case "lasts":
      return { [`${TIMING_PATH}.lasts`]: value };
    case "rounds":
      return { [`${TIMING_PATH}.rounds`]: count("rounds") };
    case "tick": {
      const tick = {
        amount: 1,
        track: "",
        ...timingOf(effect).tick,
        [part]: part === "amount" ? count("amount") : value,
      };
      return { [`${TIMING_PATH}.tick`]: tick.kind ? tick : null };
    }
    default:
      return { [path]: value };
  }
}
