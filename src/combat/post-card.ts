import { castOf } from "../cards/cast.ts";
import type { CastMember } from "../cards/schema.ts";

export { mentionedIn } from "../cards/mentions.ts";
export { postCard } from "../cards/post.ts";
export const castMember = (actor: Actor.Implementation, name: string, token: TokenDocument.Implementation | null, hidden: boolean): CastMember =>
  castOf([{ id: "", actor, name, token, hidden }])[""] as CastMember;
