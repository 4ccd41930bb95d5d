import * as v from "valibot";

export const Whole = v.pipe(v.number(), v.integer());
export const Count = v.pipe(Whole, v.minValue(0));

/** The answers to a form, as they come from a macro, the socket or a stored card. */
export const AnswerSchema = v.nullish(
  v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean(), v.array(v.string())]),
);
