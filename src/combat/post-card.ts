export { castMember, mentionedIn, postCard } from "../cards/post.ts";
