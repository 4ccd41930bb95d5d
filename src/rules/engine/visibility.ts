import { say, type Phrase, type Privacy, type Secret, type Slot } from "../text/phrase.ts";

/** A user, and what Foundry lets them do with each fighter. */
export interface Viewer {
  user: string;
  gm: boolean;
  owns(id: string): boolean;
  observes(id: string): boolean;
  isHidden(id: string): boolean;
  /** Set where the card is public, as a private one becomes when it is revealed. */
  revealed?: boolean;
}

/** Takes the place of a secret that the viewer may not read. `wordingOf` finds a sentence that does without it. */
const MASKED: Secret = { secret: "detail", of: "", value: "" };

/** The one place that decides who may read what. */
export class Visibility {
  readonly viewer: Viewer;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
  }

  sees(id: string): boolean {
    return this.viewer.gm || !this.viewer.isHidden(id) || this.viewer.owns(id);
  }

  seesStats(id: string): boolean {
    return this.viewer.gm || (this.sees(id) && this.viewer.observes(id));
  }

  seesRoll({ by, privacy }: { by: string; privacy?: Privacy | undefined }): boolean {
    if (!this.sees(by)) return false;
    if (!privacy || (this.viewer.revealed && !this.viewer.isHidden(by))) return true;
    const mine = privacy.user === this.viewer.user;
    if (privacy.mode === "self") return mine;
    return this.viewer.gm || (mine && privacy.mode === "gm");
  }

  /** The phrase with each secret either opened or masked. */
  reveal(phrase: Phrase): Phrase {
    if (!phrase.slots) return phrase;
    const slots: Record<string, Slot> = {};
    for (const [name, slot] of Object.entries(phrase.slots)) slots[name] = this.revealSlot(slot);
    return { key: phrase.key, slots };
  }

  revealSlot(slot: Slot): Slot {
    if (typeof slot !== "object") return slot;
    if (Array.isArray(slot)) return slot.map((entry) => this.revealSlot(entry));
    if ("key" in slot) return this.reveal(slot);
    if (this.#mayRead(slot)) return this.revealSlot(slot.value);
    return slot.secret === "name" ? say("unseen") : MASKED;
  }

  #mayRead({ secret, of, privacy }: Secret): boolean {
    if (secret === "roll") return this.seesRoll({ by: of, privacy });
    return secret === "stat" ? this.seesStats(of) : this.sees(of);
  }
}

/** For the rules' own moves: defaults, NPCs and the forecast. */
export const ALL_SEEING = new Visibility({
  user: "",
  gm: true,
  owns: () => true,
  observes: () => true,
  isHidden: () => false,
});
