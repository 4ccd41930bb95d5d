/** `foundry.data.fields`: every export of this module is a member. */
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export { DataField } from "./field.ts";
export { BooleanField, DocumentIdField, HTMLField, JSONField, NumberField, StringField } from "./value-fields.ts";
