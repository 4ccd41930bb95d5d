/** The seat's line to the server in the top frame. */
import type { Write } from "../world/kinds.ts";
import type { ToSeat, ToServer, Welcome } from "../world/protocol.ts";
import type { Document } from "./documents/document.ts";

type News = Exclude<ToSeat, Welcome>;

const { port1: port, port2: serverPort } = new MessageChannel();
const requests = new Map<number, PromiseWithResolvers<Document[]>>();
const backlog: News[] = [];
let lastRequest = 0;
let listener = (news: News): void => void backlog.push(news);

export function send(message: ToServer): void {
  port.postMessage(JSON.stringify(message));
}

export function connect(): Promise<Welcome> {
  if (window.parent === window) throw new Error("A seat works only inside the practice table's page.");
  return new Promise((resolve) => {
    port.onmessage = ({ data }: MessageEvent<string>): void => {
      const message: ToSeat = JSON.parse(data);
      if (message.kind === "welcome") resolve(message);
      else listener(message);
    };
    window.parent.postMessage("join", location.origin, [serverPort]);
  });
}

/** What arrived while the seat was starting is handled first, in order. */
export function listen(handle: (news: News) => void): void {
  listener = handle;
  backlog.splice(0).forEach(handle);
}

export function requestWrite(write: Write): Promise<Document[]> {
  const pending = Promise.withResolvers<Document[]>();
  requests.set(++lastRequest, pending);
  send({ kind: "write", request: lastRequest, write });
  return pending.promise;
}

export function settle(request: number, outcome: Document[] | Error): void {
  if (outcome instanceof Error) requests.get(request)?.reject(outcome);
  else requests.get(request)?.resolve(outcome);
  requests.delete(request);
}
