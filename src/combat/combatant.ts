import { isCharacter } from "../data/actor.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { explainingRefusals, notify, t, text } from "../foundry/text.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { leaveFight } from "./recovery.ts";
import { allegianceOf, isMarkedDefeated, misfitReason } from "./roster.ts";

/** Those whom this window has asked to remove from a fight that has begun. */
const leaving = new WeakSet<object>();

export class RuledCombatant<S extends Combatant.SubType = Combatant.SubType> extends Combatant<S> {
  /** Modules that pass over the defeated should pass over the downed and withdrawn too. */
  override get isDefeated(): boolean {
    return super.isDefeated || this.parent?.reading.fight?.byId.get(this.id ?? "")?.out === true;
  }

  /** Core's own toggle goes by `isDefeated`, and so could never mark someone who is down. */
  async toggleDefeated(this: Combatant.Implementation): Promise<void> {
    const defeated = !isMarkedDefeated(this);
    await this.update({ defeated });
    await this.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
  }

  protected override async _preCreate(
    this: Combatant.Implementation,
    ...args: Parameters<Combatant["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { actor, parent } = this;
    if (actor && parent?.round) this.updateSource({ flags: { [SYSTEM_ID]: { joinedAs: allegianceOf(this, actor) } } });
  }

  /** Hide hides the token too. It is done here, since a combatant whose token alone is hidden has no change to store. */
  protected override async _preUpdate(...args: Parameters<Combatant["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [{ hidden }] = args;
    const { token } = this;
    if (game.user.isGM && typeof hidden === "boolean" && token && token.hidden !== hidden)
      await token.update({ hidden });
  }

  protected override async _preDelete(...args: Parameters<Combatant["_preDelete"]>): Promise<boolean | void> {
    if (this.parent?.round) leaving.add(this);
    return super._preDelete(...args);
  }

  protected static override async _onDeleteOperation(
    ...[gone, operation, user]: Parameters<(typeof Combatant)["_onDeleteOperation"]>
  ): Promise<void> {
    await super._onDeleteOperation(gone, operation, user);
    void explainingRefusals(() => leaveFight(gone.filter((combatant) => leaving.delete(combatant))));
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
    actor && !(isCharacter(actor) && actor.type === fight.ruleset) ? [{ id: "", name: actor.name }] : [],
  );
  return misfits.length ? text(ALL_SEEING.reveal(misfitReason(fight.rules, misfits))) : undefined;
}
