import { STAMPS, undoing, WHOLE } from "../../../src/combat/changes.ts";
import { Ledger } from "../../../src/combat/ledger.ts";
import { Referee } from "../../../src/combat/referee/referee.ts";
import { newFightState } from "../../../src/rules/engine/state.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { refuse } from "../../../src/rules/text/refusal.ts";

export const COMBAT = "Combat.c";
export const HEALTH = "system.health.value";
const STATE = newFightState(RULE_SETS[0]);

export const tick = () => new Promise((resolve) => setImmediate(resolve));

/** Documents as flat values, and GMs' windows whose writes can be held back. A request's body is its changes, or "undo". */
export class Server {
  documents = { [COMBAT]: {}, "Actor.a": { [HEALTH]: 15 }, "Actor.b": { [HEALTH]: 15 } };
  cards = new Map();
  time = 0;
  refereeName = "";
  windows = [];
  writes = [];
  errors = [];
  vetoes = [];
  /** Says whether to hold a write back, with all that its window sends after it. */
  holds = (_write) => false;
  vetoed = (_write) => false;
  #held = [];
  #count = 0;

  health = (uuid = "Actor.a") => this.documents[uuid][HEALTH];

  get ledger() {
    const stored = { state: "", head: "", history: {}, receipts: {} };
    for (const [path, value] of Object.entries(this.documents[COMBAT])) {
      const [, field, slot] = path.split(".");
      if (slot) stored[field][slot] = value;
      else stored[field] = value;
    }
    return new Ledger(stored);
  }

  /** Opens a window, which becomes the referee. */
  open() {
    const window = { name: `window${this.#count++}`, line: Promise.resolve(), closed: false };
    const referee = new Referee(this.#worldOf(window));
    this.windows.push(Object.assign(window, { referee }));
    referee.watch(COMBAT);
    this.refereeName = window.name;
    referee.takeOver();
    return window;
  }

  request = (body, more = {}) => ({ id: `id${this.#count++}`, seen: this.ledger.head.revision, body, ...more });

  /** Asks whoever is the referee now. */
  ask(request) {
    const { referee } = this.windows.find(({ name }) => name === this.refereeName);
    return referee.hear({ ...request, ledger: COMBAT, referee: this.refereeName }, "gm");
  }

  send = (body, more?) => this.ask(this.request(body, more));

  /** A write by hand. */
  edit(uuid, values) {
    this.#land({ uuid, values });
  }

  async release() {
    this.holds = () => false;
    for (const resume of this.#held.splice(0)) resume();
    await this.quiet();
  }

  async quiet() {
    for (let seen = -1; seen !== this.writes.length; await tick()) seen = this.writes.length;
  }

  #land({ uuid, values, seconds = 0 }, from?, repair?) {
    if (values[WHOLE] === null) delete this.documents[uuid];
    else this.documents[uuid] = { ...this.documents[uuid], ...values };
    this.time += seconds;
    this.writes.push(uuid);
    const late = from !== undefined && from !== this.refereeName;
    for (const { referee } of this.windows) {
      referee.see({ uuid, paths: Object.keys(values), late, repair, seconds });
      if (uuid === COMBAT) referee.seeCommit(COMBAT);
    }
  }

  #transmit(window, write, land) {
    if (this.vetoed(write)) return Promise.resolve();
    const held = this.holds(write) && new Promise((resume) => this.#held.push(resume));
    return (window.line = window.line.then(() => held).then(() => (window.closed ? new Promise(() => {}) : land())));
  }

  #worldOf(window) {
    const write = (writes, repair?) =>
      Promise.all(writes.map((one) => this.#transmit(window, one, () => this.#land(one, window.name, repair))));
    const commit = (values, seconds) => () => write([{ uuid: COMBAT, values, seconds }]);
    return {
      isReferee: (name = window.name) => !window.closed && this.refereeName === window.name && name === window.name,
      ledgerIds: () => [COMBAT],
      ledger: () => this.ledger,
      has: (uuid) => uuid in this.documents,
      read: (uuid, path) => this.documents[uuid]?.[path],
      snapshot: (uuid) => ({ ...(uuid.includes("ActiveEffect") && { [WHOLE]: null }), ...this.documents[uuid] }),
      counted: (uuid, by) => ({ [HEALTH]: this.health(uuid) + by[HEALTH] }),
      write: (writes) => write(writes),
      repair: (writes) => write(writes, true),
      decide: ({ id, body, seconds = 0, allOrNothing }) => {
        const { ledger } = this;
        const receipt = { id, overtakes: [] };
        if (body === "undo") {
          const entry = ledger.entry() ?? refuse("refusal.nothingToUndo");
          const pending = { changes: undoing(entry.changes), undoes: entry.id, lifts: true };
          return commit(ledger.takeBack(entry, receipt, pending), -entry.seconds);
        }
        const entry = { id, label: { key: "move" }, before: null, changes: body, seconds };
        const pending = { changes: body, card: { json: "{}", author: "gm" }, allOrNothing };
        return commit(ledger.commit(STATE, entry, receipt, pending), seconds);
      },
      sequel: () => undefined,
      isTold: (id, { card, undoes }) => (card ? this.cards.has(id) : this.cards.get(undoes) === "undone"),
      tell: (id, { card, undoes }) =>
        this.#transmit(window, { uuid: "card" }, () => {
          this.writes.push("card");
          if (card && !this.cards.has(id)) this.cards.set(id, "posted");
          else if (this.cards.has(undoes)) this.cards.set(undoes, "undone");
        }),
      mirror: async () => {},
      reportVeto: (changes) => this.vetoes.push(...changes.map(({ uuid }) => uuid)),
      reasonFor: (reason) => reason,
      reportError: (error) => this.errors.push(error),
    };
  }

  /** A saved copy of an actor, as a write. */
  backup = (uuid = "Actor.a") => ({ [STAMPS]: "", ...this.documents[uuid] });
}
