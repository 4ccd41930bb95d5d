/** The level of its scene that a token is on. v13 has no levels. */
export function levelOf(token: TokenDocument.Implementation): string | undefined {
  return (token._source as { level?: string }).level;
}

export function isOnLevel(wall: WallDocument.Implementation, level: string | undefined): boolean {
  return level === undefined || (wall as unknown as { includedInLevel(id: string): boolean }).includedInLevel(level);
}
