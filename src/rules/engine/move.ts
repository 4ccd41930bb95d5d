import type { Dice, KeepChoice } from "../dice/dice.ts";
import type { Path } from "../map/data.ts";
import type { FieldName, MoveName } from "../text/keys.ts";
import type { Phrase, Privacy, Slot } from "../text/phrase.ts";
import type { MoveContext } from "./events.ts";
import type { Fight, Fighter, Game } from "./fight.ts";
import type { Answers, Form } from "./form.ts";
import type { Visibility } from "./visibility.ts";

export interface Command {
  move: MoveName;
  /** The fighter who moves. Without one, the move is one of the GM's tools. */
  actor?: string | undefined;
  input?: Answers | undefined;
  /** The dice that the sender rolled, in order. Without them the referee rolls. */
  faces?: readonly number[] | undefined;
  keep?: KeepChoice | undefined;
  privacy?: Privacy | undefined;
}

/** A move with its questions answered. `dice` are the ones that its sender rolls. */
export interface Plan {
  dice?: Dice | undefined;
  /** The walk that brings its targets within reach. A dialog tells of it. */
  path?: Path | undefined;
  [answer: string]: unknown;
}

/** A button. */
export interface Offer {
  label: Phrase;
  /** Small print on the button: a chance, an effect. */
  hint?: Phrase | undefined;
  /** Shown on hover, and asked as a question first where `confirm` is set. */
  tooltip?: Phrase | undefined;
  confirm?: boolean;
  input?: Answers;
  /** Sent on the click, with no dialog. */
  instant?: boolean;
  primary?: boolean;
}

/** What a dialog shows beside the roller's own distribution. It may use only what `visibility` allows. */
export interface OddsPreview {
  chance?: number | undefined;
  /** The least total that succeeds, where there is one, to mark on the plot. */
  need?: number | undefined;
  notes?: Phrase[];
  grid?: { head: Phrase[]; rows: { cells: Slot[]; chosen: boolean }[] } | undefined;
}

export type Autoplay = () => Fighter | undefined;

/** What a click on a sheet names. A move that takes one asks for it under the same name. */
export type Subject = "rating" | "skill" | "weapon" | "item";

/**
 * One thing that can be done. Buttons, dialogs, permission checks, NPCs and the forecast all run on this.
 * Its title is `<game>.move.<name>`.
 */
export interface Move<G extends Game = Game, P extends Plan = Plan, Me = Fighter<G>> {
  /** A free solid Font Awesome icon, without `fa-`. */
  icon: string;
  /** Only a GM may; the tracker lists it among that row's tools. */
  gm?: boolean;
  /** Shown as a button even though it is a GM's. */
  prominent?: boolean;
  /** Kept among the row's tools even though a player may make it. */
  tucked?: boolean;
  /** Allowed before the start, and for a fighter who is out. */
  anytime?: boolean;
  /** Its one button needs no dialog. */
  instant?: boolean;
  /** Reached some other way than by a button of its own. */
  buttonless?: boolean;
  /** When the policy gives it, the rules require it, so no tactics may choose otherwise. */
  forced?: boolean;
  /** It matters to the story and not to the fight, so a search leaves it out. */
  narrative?: boolean;
  /** Every die of it is the sender's own, and so is rolled in their mode. */
  sendersDice?: boolean;
  /** What Foundry's End Turn does for a player. */
  endsTurn?: boolean;
  fromSheet?: readonly Subject[];
  /** Questions that most people leave alone. A dialog folds them away, and a search does not vary them. */
  folded?: readonly FieldName[];
  /** Where most answers to its first questions are plainly poor, the ones that a search should start from. */
  worthTrying?(fight: Fight<G>, me: Me): Answers[];
  /** A text question that is asked right beside its one-click buttons. */
  wordsField?: FieldName;
  /** Why not now, and what to do instead. Asked for every row of the tracker, so it must not scan the fighters. */
  blocked?(fight: Fight<G>, me: Me): Phrase | undefined;
  /** Its buttons, where the plain one will not do. */
  offers?(fight: Fight<G>, me: Me, visibility: Visibility): Offer[];
  /** Asks `form` its questions. It changes nothing, and is the last place that may refuse. */
  ask(form: Form, fight: Fight<G>, me: Me): P;
  /** What its dialog says of these answers. */
  odds?(fight: Fight<G>, me: Me, plan: P, visibility: Visibility): OddsPreview;
  run(fight: Fight<G>, me: Me, plan: P, context: MoveContext): void;
  /** For a move that plays others by the encounter's tactics. The function gives each of them in turn. */
  autoplay?(fight: Fight<G>, me: Me, plan: P): Autoplay;
}

/** A move of the GM's that belongs to no one fighter. */
export type Tool<G extends Game = Game, P extends Plan = Plan> = Move<G, P, undefined>;

/** Fixes the game and lets each move's plan be inferred from its `ask`. */
export function movesFor<G extends Game>(): {
  move: <P extends Plan>(move: Move<G, P>) => Move<G>;
  tool: <P extends Plan>(tool: Tool<G, P>) => Tool<G>;
} {
  return { move: (move) => move, tool: (tool) => tool };
}

export function askNothing(): Plan {
  return {};
}
