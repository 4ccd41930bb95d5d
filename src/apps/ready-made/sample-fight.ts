import { notify, t } from "../../foundry/text.ts";
import { importCast, packedScenes, show, stage } from "./stage.ts";

/** Sets up a game's sample fight on its map. Each has characters of its own, so it starts fresh and harms nobody's. */
export async function setUpSampleFight(gameId: string): Promise<void> {
  const [sample] = await packedScenes(gameId);
  if (!sample) return;
  const waiting = game.combats.find(({ started, scene }) => !started && scene?.name === sample.scene.name)?.scene;
  const isShared = ({ prototypeToken }: Actor.Implementation): boolean => !prototypeToken.actorLink;
  const scene = waiting ?? (await stage(sample, await importCast([sample], gameId, isShared)));
  if (!scene) return;
  await show(scene);
  notify("info", t("welcome.ready"));
}
