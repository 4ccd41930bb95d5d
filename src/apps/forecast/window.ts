export async function openForecast(combat: Combat.Implementation): Promise<void> {
  combat.reading.requireFight();
}
