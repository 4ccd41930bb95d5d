import type { CharacterActor } from "../../data/actor.ts";
import { t } from "../../foundry/text.ts";
import { ALLEGIANCES } from "../../rules/engine/sides.ts";
import { spendExperience, type RaisedBudget } from "../../rules/experience.ts";
import { actorEffects, type EffectList } from "./effects-context.ts";
import { selecting, textField, type Field, type Option } from "./fields.ts";
import { gameBadge, proseContext, type SheetContext } from "./frame-context.ts";
import { inventoryContext, type Inventory } from "./inventory-context.ts";
import { numbersContext, type NumbersContext } from "./numbers-context.ts";

interface TokenContext {
  sides: Option[];
  /** The token's UUID, on an unlinked token's own sheet. */
  placed: string | undefined;
  linked: boolean;
}

interface CharacterContext extends SheetContext, NumbersContext, Inventory {
  editing: boolean;
  /** Drawn as a stat block. */
  compact: boolean;
  /** It can rest, and help others. */
  inPlay: boolean;
  effects: EffectList;
  budgets: (RaisedBudget & { label: string; hint: string; over: number })[];
  purse: Field[];
  token: TokenContext;
}

type Frame = Pick<CharacterContext, "uid" | "tabs" | "editable" | "editing">;

/** Nobody has entered anything yet. */
export function isBlankCharacter({ system }: CharacterActor): boolean {
  const { ratings, bonuses } = system.character;
  return (
    system.items.length === 0 &&
    !system.notes &&
    Object.values(ratings).every((value) => value === system.rules.sheet.initialRating) &&
    Object.values(bonuses).every((value) => value === 0)
  );
}

export async function characterContext(actor: CharacterActor, frame: Frame): Promise<CharacterContext | SheetContext> {
  const { rules, isNewer, character, experience, money } = actor.system;
  const heading = { uid: frame.uid, name: actor.name, img: actor.img };
  if (actor.limited) return { ...heading, limited: true, editable: false };
  const { editing } = frame;
  const compact = !editing && !actor.hasPlayerOwner;
  const { budgets, unspent } = spendExperience(rules.sheet.budgets(character), experience);
  const amount = (key: "money" | "experience", value: number, hint?: string): Field =>
    textField({ key, label: t(`sheet.${key}`), path: `system.${key}`, hint }, "amount", value);
  return {
    ...heading,
    ...frame,
    ...numbersContext(actor, editing),
    ...inventoryContext(actor, editing),
    isNewer,
    compact,
    inPlay: frame.editable && !actor.pack,
    game: gameBadge(rules),
    picking: editing,
    effects: actorEffects(actor),
    prose: await proseContext(actor, "system.notes", t("sheet.tab.notes")),
    budgets: budgets.map((budget) => ({
      ...budget,
      label: t(`${rules.id}.budget.${budget.id}`),
      hint: t("sheet.budgetHint", { suggested: budget.suggested, price: budget.price }),
      over: Math.max(0, budget.spent - budget.allowed),
    })),
    purse: [
      ...(compact && !money ? [] : [amount("money", money)]),
      ...(compact ? [] : [amount("experience", experience, t("sheet.unspent", { count: unspent }))]),
    ],
    token: tokenContext(actor),
  };
}

/** An unlinked token's sheet shows that token; any other shows the prototype. */
function tokenContext(actor: CharacterActor): TokenContext {
  const { FRIENDLY, HOSTILE, NEUTRAL, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const dispositions = { friendly: FRIENDLY, hostile: HOSTILE, neutral: NEUTRAL };
  const { disposition, actorLink } = actor.token ?? actor.prototypeToken;
  const sides = ALLEGIANCES.map((side) => ({ value: Number(dispositions[side]), label: t(`side.${side}`) }));
  if (disposition === SECRET) sides.push({ value: SECRET, label: t("sheet.secret") });
  return { sides: selecting(sides, disposition), placed: actor.token?.uuid, linked: actorLink };
}
