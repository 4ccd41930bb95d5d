import { isCharacter } from "../data/actor.ts";
import { notify, t, text } from "../foundry/text.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { misfitReason } from "./roster.ts";

export class RuledCombatant<S extends Combatant.SubType = Combatant.SubType> extends Combatant<S> {
  /** Modules that pass over the defeated should pass over the downed and withdrawn too. */
  override get isDefeated(): boolean {
    return super.isDefeated || this.parent?.reading.fight?.byId.get(this.id ?? "")?.out === true;
  }

  protected static override async _preCreateOperation(
    ...[newcomers, operation, user]: Parameters<(typeof Combatant)["_preCreateOperation"]>
  ): Promise<boolean | void> {
    const reason = operation.parent && whyNotAdmitted(operation.parent, newcomers);
    if (!reason) return super._preCreateOperation(newcomers, operation, user);
    notify("warn", reason);
    return false;
  }
}

function whyNotAdmitted(combat: Combat.Implementation, newcomers: Combatant.Implementation[]): string | undefined {
  if (combat.combatants.size + newcomers.length > LIMITS.combatants) {
    return t("refusal.tooManyCombatants", { max: LIMITS.combatants });
  }
  // Until the start any mix may gather, since the GM may be about to remove the others.
  const { fight } = combat.reading;
  if (!fight?.round) return undefined;
  const misfits = newcomers.flatMap(({ actor }) =>
    actor && !(isCharacter(actor) && actor.system.rules === fight.rules) ? [{ id: "", name: actor.name }] : [],
  );
  return misfits.length ? text(ALL_SEEING.reveal(misfitReason(fight.rules, misfits))) : undefined;
}
