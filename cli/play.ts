import { once } from "node:events";
import { createServer, type Server } from "node:http";
import open from "open";
import sirv from "sirv";
import manifest from "../system.json" with { type: "json" };
import { errorCode, Problem } from "./problem.ts";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 30400;

interface Folders {
  system: string;
  practice: string;
}

/** The system is served under a route prefix, as a hosted Foundry may serve it. */
function createPracticeServer({ system, practice }: Folders): Server {
  const page = sirv(practice, { dev: true });
  const mounts = [
    { prefix: `/vtt/systems/${manifest.id}/`, serve: sirv(system, { dev: true }) },
    { prefix: "/vtt/", serve: page },
  ];
  return createServer((request, response) => {
    const url = request.url ?? "/";
    const { prefix, serve } = mounts.find((mount) => url.startsWith(mount.prefix)) ?? { prefix: "/", serve: page };
    request.url = url.slice(prefix.length - 1);
    serve(request, response);
  });
}

function parsePort(typed: string | undefined): number {
  const text = typed?.trim();
  if (!text) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Problem(`"${text}" is not a port. Use a whole number up to 65535, such as ${DEFAULT_PORT}.`);
}

/** Serves the practice table to this computer alone. Port 0 takes any free port. */
export async function servePractice(folders: Folders, typedPort?: string): Promise<{ server: Server; url: string }> {
  const port = parsePort(typedPort);
  const server = createPracticeServer(folders).listen(port, HOST);
  await once(server, "listening").catch((error: unknown) => {
    const cause = errorCode(error) === "EADDRINUSE" ? "is already in use" : `cannot be opened (${String(error)})`;
    throw new Problem(`Port ${port} ${cause}. Set PORT to another, such as PORT=${port === 30500 ? 30501 : 30500}.`);
  });
  const address = server.address();
  return { server, url: `http://${HOST}:${typeof address === "object" && address ? address.port : port}/` };
}

export async function play(folders: Folders): Promise<void> {
  const { url } = await servePractice(folders, process.env.PORT);
  console.log(`The practice table is at ${url}\nPress Ctrl+C to stop.`);
  if (process.env.BROWSER?.trim().toLowerCase() === "none") return;
  // A computer with no desktop has no opener to start, and the table must still be served.
  const explain = (): void => console.log("No browser could be opened. Paste that address into one.");
  await open(url).then((opener) => opener.on("error", explain), explain);
}
