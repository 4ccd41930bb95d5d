import { labelFrom, nearestFirst } from "../movement/measure.ts";
import { pathToReach, type Reach } from "../movement/reach.ts";
import { say } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { standing, type Fight, type Fighter, type Game } from "./fight.ts";
import type { Form } from "./form.ts";
import { knownFoes, lastFoe, othersOf } from "./roster.ts";

export interface TargetOptions<G extends Game> {
  /** The only ones who can be chosen. The sender is in touch with them, so knows of them even if they are hidden. */
  among?: readonly Fighter<G>[] | undefined;
  /** The target when none is given. Without it, that is the last foe, or else the only one. */
  usual?: Fighter<G> | undefined;
  /** On a map, the default target is a foe within this reach, if there is one. */
  reach?: Reach | undefined;
}

/** A target given by id, found without listing everyone. */
function givenTarget<G extends Game>(form: Form, fight: Fight<G>, me: Fighter<G>): Fighter<G> | undefined {
  const given = form.drafting ? undefined : form.peek("target");
  const target = typeof given === "string" ? standing(fight, given) : undefined;
  if (!target || target === me || !form.visibility.sees(target.id)) return undefined;
  form.take("target");
  return target;
}

/** Everyone whom the sender can aim `me` at, in the order that a dialog lists them. */
export function targetsOf<G extends Game>(form: Form, fight: Fight<G>, me: Fighter<G>): readonly Fighter<G>[] {
  const seen = othersOf(fight, me).filter(({ id }) => form.visibility.sees(id));
  return nearestFirst(fight, me, seen);
}

/** Asks whom `me` acts on. A default never picks an ally, and among several foes it is only a guess. */
export function askTarget<G extends Game>(
  form: Form,
  fight: Fight<G>,
  me: Fighter<G>,
  options?: TargetOptions<G>,
): Fighter<G> {
  const given = options?.among ? undefined : givenTarget(form, fight, me);
  if (given) return given;
  const listed = options?.among ?? targetsOf(form, fight, me);
  if (!listed.length) refuse("refusal.noTarget");
  const known = new Set(options?.among ?? knownFoes(fight, me));
  const allFoes = listed.filter((other) => other.side !== me.side && known.has(other));
  const reach = options?.reach;
  const reachable = reach ? allFoes.filter((foe) => pathToReach(fight, me, [foe], reach) !== null) : [];
  const foes = reachable.length ? reachable : allFoes;
  const wanted = options?.usual ?? lastFoe(fight, me);
  const usual = foes.find((foe) => foe === wanted);
  const label = labelFrom(fight, me, form.visibility);
  if (!foes.length) return form.require("target", listed, label, say("refusal.chooseTarget"));
  if (!usual && foes.length > 1 && !form.has("target")) form.guess("target", say("refusal.chooseTarget"));
  return form.pick("target", listed, label, usual ?? foes[0]);
}

/** Asks whom `me` acts on, if anyone. A blank is nobody, and no answer is `usual`. */
export function askTargetOrNone<G extends Game>(
  form: Form,
  fight: Fight<G>,
  me: Fighter<G>,
  usual: Fighter<G> | undefined,
): Fighter<G> | undefined {
  const given = givenTarget(form, fight, me);
  if (given) return given;
  const listed = targetsOf(form, fight, me);
  const initial = listed.find((other) => other === usual);
  return form.pickOrNone("target", listed, labelFrom(fight, me, form.visibility), initial);
}
