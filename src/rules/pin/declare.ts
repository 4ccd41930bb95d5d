import { standing } from "../engine/fight.ts";
import { askNothing } from "../engine/move.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { typeName, typeOf } from "./abilities.ts";
import { answersOf, askDeclaration, describe, summarise } from "./declaration.ts";
import { move, type Declaration, type PinFight, type PinFighter } from "./game.ts";
import { declarationOdds } from "./odds.ts";
import { barringLock, seatOf, setDeclaration } from "./seats.ts";
import { bestWeapon } from "./sheet.ts";
import { spreadTarget } from "./targets.ts";

export function unlessDeclaring({ play }: PinFight): Phrase | undefined {
  return play.phase === "declare" ? undefined : say("pin.refusal.closed");
}

export function unlessFreeToAct({ play }: PinFight): Phrase | undefined {
  if (play.phase === "declare") return say("pin.refusal.declaring");
  return play.contest ? say("pin.refusal.responseFirst") : undefined;
}

export const declare = move({
  icon: "bullhorn",
  fromSheet: ["rating", "weapon"],
  blocked: unlessDeclaring,
  offers(fight, me) {
    const { declaration } = seatOf(fight, me);
    const label = say("pin.move.declare");
    return [declaration ? { label, input: answersOf(declaration) } : { label, primary: true }];
  },
  ask: (form, fight, me) => ({ declaration: askDeclaration(form, fight, me) }),
  outlook: (fight, me, { declaration }, visibility) => declarationOdds(fight, me, declaration, visibility),
  run: (fight, me, { declaration }) => setDeclaration(seatOf(fight, me), declaration),
});

/** To a player's character, a target who has since been hidden is as good as gone. */
function lastDeclaration(fight: PinFight, me: PinFighter): Declaration | null {
  const { previous } = seatOf(fight, me);
  const lostFromSight = !me.npc && standing(fight, previous?.target)?.hidden;
  return previous && { ...previous, target: lostFromSight ? null : previous.target };
}

export const repeat = move({
  icon: "repeat",
  blocked(fight, me) {
    const { declaration, previous } = seatOf(fight, me);
    if (!previous) return say("pin.refusal.nothingToRepeat", { name: who(me) });
    return unlessDeclaring(fight) ?? (declaration ? say("pin.refusal.declared", { name: who(me) }) : undefined);
  },
  offers(fight, me) {
    const previous = lastDeclaration(fight, me);
    if (!previous) return [];
    const label = say("pin.move.repeat");
    return [{ label, hint: summarise(fight, previous), tooltip: describe(fight, previous), instant: true }];
  },
  ask: askNothing,
  run(fight, me) {
    const again = lastDeclaration(fight, me);
    if (!again) return;
    const [ability] = again.abilities;
    if (again.aim) again.target ??= spreadTarget(fight, me)?.id ?? null;
    if (ability && again.weapon && !me.stats.weapons.some(({ id, equipped }) => equipped && id === again.weapon)) {
      again.weapon = bestWeapon(me.stats, typeOf(ability))?.id ?? null;
    }
    setDeclaration(seatOf(fight, me), again);
  },
});

/** After the close: to correct a difficulty, or to give a latecomer an action. */
export const amend = move({
  icon: "pen-to-square",
  gm: true,
  blocked: unlessFreeToAct,
  offers(fight, me) {
    const { declaration } = seatOf(fight, me);
    return [{ label: say("pin.move.amend"), input: declaration ? answersOf(declaration) : {} }];
  },
  ask(form, fight, me) {
    const declaration = askDeclaration(form, fight, me);
    const lock = barringLock(seatOf(fight, me), declaration);
    if (lock) refuse("pin.refusal.locked", { name: who(me), type: typeName(lock) });
    return { declaration };
  },
  outlook: (fight, me, { declaration }, visibility) => declarationOdds(fight, me, declaration, visibility),
  run: (fight, me, { declaration }) => setDeclaration(seatOf(fight, me), declaration),
});
