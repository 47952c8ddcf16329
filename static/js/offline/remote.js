// The page's handle on one worker.js.
import { wrap } from "../../vendor/comlink/comlink.min.js";

/** @typedef {import("../../vendor/comlink/comlink.min.js").Remote<typeof import("./worker.js").api>} Api */

export class Remote {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Api} */
  #api = wrap(this.#worker);
  /** @type {(reason: Error) => void} */
  #reject = () => {};
  /** @type {Promise<never>} */
  #stopped = new Promise((_, reject) => (this.#reject = reject));

  /** @param {() => void} [onError] */
  constructor(onError = () => this.stop()) {
    this.#worker.onerror = onError;
  }

  /** @type {<T>(ask: (api: Api) => Promise<T>) => Promise<T>} A stopped worker never answers. */
  call(ask) {
    return Promise.race([ask(this.#api), this.#stopped]);
  }

  /** @type {(url: string, request: RequestInit) => Promise<Response>} From the app that it runs. */
  async fetch(url, { method = "GET", headers = {}, body }) {
    // A Request could encode any body, but reading it would let the browser draw a frame first.
    const [type, bytes] = body instanceof FormData ? await multipart(body) : urlEncoded(body);
    const sent = [...Object.entries(headers), ["Content-Type", type]];
    const { href } = new URL(url, location.href);
    const [status, got, content] = await this.call((api) => api.answer(method, href, sent, bytes));
    return new Response(content, { status, headers: got });
  }

  stop() {
    this.#worker.terminate();
    this.#reject(new Error("The worker has stopped"));
  }
}

/** @type {(form: unknown) => [type: string, bytes: Uint8Array]} */
function urlEncoded(form) {
  return ["application/x-www-form-urlencoded", new TextEncoder().encode(String(form ?? ""))];
}

/** @type {(form: FormData) => Promise<[type: string, bytes: Uint8Array]>} */
async function multipart(form) {
  const encoded = new Response(form);
  return [String(encoded.headers.get("Content-Type")), new Uint8Array(await encoded.arrayBuffer())];
}
