// An editor for Claude Code's terminal client to attach to: an MCP server over SSE, announced by a lock file.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { PROJECT, write } from "./user.mjs";

export const EDITOR_PORT = 18081;

export async function startEditor() {
  let stream;
  const send = (message) => stream?.write(`data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`);
  const server = createServer(async (request, response) => {
    if (request.method === "GET") {
      stream = response.writeHead(200, { "content-type": "text/event-stream" });
      stream.socket.unref();
      return stream.write("event: endpoint\ndata: /messages\n\n");
    }
    const { id, params } = await json(request);
    response.writeHead(202, { connection: "close" }).end();
    // One result serves every request that the client makes.
    const hello = {
      protocolVersion: params?.protocolVersion,
      capabilities: {},
      serverInfo: { name: "ide", version: "1" },
    };
    if (id !== undefined) send({ id, result: { ...hello, tools: [], content: [] } });
  });
  await once(server.unref().listen(EDITOR_PORT, "127.0.0.1"), "listening");
  write(`.claude/ide/${EDITOR_PORT}.lock`, {
    pid: process.pid,
    workspaceFolders: [PROJECT],
    ideName: "Visual Studio Code",
  });

  return {
    /** Selects one whole line, counted from 1. */
    select(filePath, line, text) {
      const [start, end] = [0, text.length].map((character) => ({ line: line - 1, character }));
      send({ method: "selection_changed", params: { filePath, text, selection: { start, end } } });
    },
  };
}
