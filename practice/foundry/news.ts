import { ActiveEffect } from "./documents/active-effect.ts";
import type { ToSeat, Welcome } from "../world/protocol.ts";
import { setQuirks } from "../world/quirks.ts";
import { send, settle } from "./connection.ts";
import { receiveWrite } from "./documents/responses.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./seat.ts";

export function handleNews(news: Exclude<ToSeat, Welcome>): void {
  switch (news.kind) {
    case "written": {
      const documents = receiveWrite(news.write, news.userId);
      const delta = news.time - game.time.worldTime;
      game.time.worldTime = news.time;
      if (delta !== 0) void ActiveEffect.registry?.refresh("updateWorldTime");
      if (delta !== 0) Hooks.callAll("updateWorldTime", news.time, delta, {}, news.userId);
      if (news.request) settle(news.request, documents);
      return;
    }
    case "refused":
      return settle(news.request, new Error(news.reason));
    case "socket":
      return game.socket._receive(news.channel, news.data, news.userId);
    case "presence": {
      const user = game.users.get(news.userId);
      if (!user) return;
      user.active = news.active;
      return Hooks.callAll("userConnected", user, news.active);
    }
    case "quirks":
      return setQuirks(news.quirks);
    case "ping":
      return send({ kind: "pong" });
  }
}
