import { StoredModel } from "./format.ts";

const { StringField, TypedObjectField } = foundry.data.fields;

const jsonValue = () => new StringField({ required: true, initial: "" });

// Foundry merges objects and resends arrays whole, so each of these is one JSON string. `combat/ledger.ts` reads them.
function combatSchema() {
  return {
    ...StoredModel.defineSchema(),
    /** The fight's state. */
    state: jsonValue(),
    /** The newest command, with what is owed to actors and chat because of it. */
    head: jsonValue(),
    /** A ring of what can be undone. */
    history: new TypedObjectField(jsonValue()),
    /** A ring of the latest commands' ids. */
    receipts: new TypedObjectField(jsonValue()),
  };
}

export class CombatModel extends StoredModel<ReturnType<typeof combatSchema>, Combat.Implementation> {
  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }
}
