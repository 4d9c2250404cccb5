/** Response handlers for `site.network.interceptRequest` that simulate an unreliable network. */

export const resetConnection = (response) => response.destroy();

export const ignoreRequest = () => {};

/** A captive portal responds to every URL with status 200 and its own HTML. */
export const sendLoginPage = (response) =>
  response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><h1>Log in</h1>");
