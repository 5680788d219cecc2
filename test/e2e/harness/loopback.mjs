import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import selfsigned from 'selfsigned';
import { WebSocketServer } from 'ws';

/**
 * Serves `sites` on loopback, over HTTPS and HTTP. A site is a page's HTML, a `(request, response)` handler,
 * or `{ request, socket }`, where `socket` takes each `(webSocket, request)`. A site may be replaced later.
 */
export async function serveSites(sites) {
  const siteOf = (request) => sites[request.headers.host?.replace(/:\d+$/, '')];
  const answer = (request, response) => {
    const site = siteOf(request);
    if (!site) return response.writeHead(404).end();
    if (typeof site !== 'string') return (site.request ?? site)(request, response);
    return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(site);
  };
  const pems = await selfsigned.generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const servers = [
    https.createServer({ key: pems.private, cert: pems.cert }, answer),
    http.createServer(answer),
  ];
  const socketServers = servers.map((server) =>
    new WebSocketServer({ server }).on('connection', (socket, request) => {
      socket.on('error', () => socket.terminate());
      siteOf(request)?.socket?.(socket, request);
    }),
  );
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  return {
    ports: { https: servers[0].address().port, http: servers[1].address().port },
    close() {
      for (const { clients } of socketServers) for (const socket of clients) socket.terminate();
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

export async function readBody(request) {
  return Buffer.concat(await request.toArray()).toString();
}
