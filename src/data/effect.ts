import { keepEffectsOnItems } from "../foundry/compat.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { CONDITIONS } from "../rules/effects/effect.ts";
import { conditionsOf, effectIcon, timingOf } from "./effects/convert.ts";
import { isGameItem } from "./item.ts";

/** Core's statuses that read like our conditions, but would do nothing. */
const LOOKALIKES = ["poison", "stun", "blind"];

class SystemActiveEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  override get isSuppressed(): boolean {
    const item = this.parent instanceof Item ? this.parent : undefined;
    return super.isSuppressed || (this.transfer && isGameItem(item) && !item.system.lendsEffects);
  }

  /** Foundry draws temporary effects on the token. */
  override get isTemporary(): boolean {
    const ends = this.parent instanceof Actor && timingOf(this).lasts !== "forever";
    return super.isTemporary || ends || conditionsOf(this).length > 0;
  }

  /** v14 ends a temporary effect that has no duration of core's as soon as the clock moves. The rules end ours. */
  get isExpiryTrackable(): boolean {
    return super.isTemporary && Reflect.get(ActiveEffect.prototype, "isExpiryTrackable", this) === true;
  }
}

export function registerEffects(): void {
  CONFIG.ActiveEffect.documentClass = SystemActiveEffect;
  keepEffectsOnItems();
  for (const id of CONDITIONS) {
    const flags = { [SYSTEM_ID]: { lasts: id === "poisoned" ? "rest" : "fight" } };
    const status = { id, _id: `pkp${id}`.padEnd(16, "0"), name: `PKP.status.${id}`, img: effectIcon([id]), flags };
    const cores = CONFIG.statusEffects.find((known) => known.id === id);
    if (cores) Object.assign(cores, status);
    else CONFIG.statusEffects.push(status as CONFIG.StatusEffect);
  }
  for (const status of CONFIG.statusEffects) if (LOOKALIKES.includes(status.id)) status.hud = false;
}
