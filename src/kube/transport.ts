import { setMaxListeners } from "node:events";
import type { Agent } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { ClientOptions, WebSocket } from "ws";
import { describeDuration } from "../model/duration.ts";
import { BelayError } from "../model/errors.ts";
import { loadCredentials, type Credentials } from "./credentials.ts";
import { describeFailure, exchange, type Answer, type Exchange } from "./http.ts";
import type { Connection } from "./kubeconfig.ts";
import { agentFor, proxyFromEnvironment } from "./proxy.ts";

const PARALLEL_REQUESTS = 6;
const FIRST_CONTACT_TRIES = 3;
// A run may resume just as its API server restarts.
const RUN_FIRST_CONTACT_TRIES = 12;
const FIRST_CONTACT_TIME = 5000;
const MAX_ATTEMPT_TIME = 60_000;
const LEASE_PATH = /^\/apis\/coordination\.k8s\.io\//;
const LEASE_ATTEMPT_TIME = 2000;
const QUICK_LEASE_TRIES = 4;
const SERVER_ERROR_TRIES = 4;
const RUN_SERVER_ERROR_TRIES = 25;
const TRANSIENT_ERRORS =
  /^(ECONN|EPIPE|ETIMEDOUT|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|HPE_|Z_|ERR_STREAM_PREMATURE|CUT_SHORT)/;

/** The cluster as a whole is out of reach, so nothing can be judged. */
export class UnreachableError extends BelayError {}

/** The API server answers, and does not take the credentials. */
export class CredentialsError extends UnreachableError {}

export interface Request<Result> {
  path: string;
  query?: Record<string, string | undefined>;
  accept?: string;
  write?: { method: "POST" | "PATCH" | "DELETE"; contentType: string; body: string };
  /** An eviction's 429 is a budget's refusal and its 500 an overlap of budgets: answers, and no reason to repeat. */
  anyStatusIsFinal?: boolean;
  /** A load balancer can then choose another API server. */
  newConnection?: boolean;
  /** Turns a final answer into the result. A SyntaxError counts as a body cut short, and the request is repeated. */
  read(answer: Answer): Result;
}

type Address = Omit<Request<unknown>, "read">;

type RetryState = { answers: number; refusals: number; wasReady: boolean };

export interface TransportOptions {
  /** Milliseconds for all requests together, retries included. */
  timeout: number;
  /** Milliseconds for a credential plugin to answer. */
  loginTimeout: number;
  /** For a run, in which API servers restart: each request has the whole timeout to itself, and more tries. */
  waitsForRestart?: boolean;
  env: NodeJS.ProcessEnv;
}

/** Authenticated requests to one cluster, retried on transient errors until the deadline. */
export class Transport {
  readonly #connection: Connection;
  readonly #timeout: number;
  readonly #loginTimeout: number;
  readonly #waitsForRestart: boolean;
  readonly #proxy: string | undefined;
  readonly #limit = pLimit(PARALLEL_REQUESTS);
  readonly #closed = new AbortController();
  #deadline: number | undefined;
  #agent: Promise<Agent> | undefined;
  #credentials: Promise<Credentials> | undefined;
  #reached = false;

  constructor(connection: Connection, { timeout, loginTimeout, waitsForRestart = false, env }: TransportOptions) {
    this.#connection = connection;
    this.#timeout = timeout;
    this.#loginTimeout = loginTimeout;
    this.#waitsForRestart = waitsForRestart;
    this.#proxy = connection.cluster["proxy-url"] ?? proxyFromEnvironment(connection.server, env);
    setMaxListeners(0, this.#closed.signal);
  }

  get clusterName(): string {
    const { context, server } = this.#connection;
    return context ? `${context} (${server.host})` : server.host;
  }

  async send<Result>(request: Request<Result>): Promise<Result> {
    // A login has a time limit of its own, so that a slow one leaves the requests their whole timeout.
    await this.#freshCredentials();
    const deadline = this.#waitsForRestart
      ? Date.now() + this.#timeout
      : (this.#deadline ??= Date.now() + this.#timeout);
    let renewed = false;
    // Counted apart from `tries`, or an outage would use up the retries that a starting server needs.
    let answers = 0;
    let refusals = 0;
    let wasReady = false;
    for (let tries = 1; ; tries++) {
      let wait = Math.min(100 * 2 ** (tries - 1), 3000);
      let fault: string;
      const credentials = await this.#freshCredentials();
      try {
        const answer = await this.#timedAttempt(request, credentials, tries, deadline);
        this.#reached = true;
        // Also without credentials of our own: `kubectl proxy` renews its token after a 401.
        if (answer.status === 401 && !renewed) {
          renewed = true;
          await this.#forget(credentials);
          continue;
        }
        if (isAnonymous(answer, credentials)) throw this.#noCredentials();
        if (answer.status === 401) throw this.#refusedCredentials();
        if (answer.status === 403) refusals++;
        if (request.anyStatusIsFinal || !this.#isTransient(answer.status, { answers: ++answers, refusals, wasReady }))
          return request.read(answer);
        wasReady =
          this.#waitsForRestart &&
          answer.status === 403 &&
          (await this.#attempt({ path: "/readyz" }, credentials, { timeLimit: FIRST_CONTACT_TIME })).status === 200;
        wait = Math.max(wait, Number(answer.headers["retry-after"]) * 1000 || 0);
        fault = `it keeps answering ${answer.status}`;
      } catch (error) {
        if (error instanceof BelayError) throw error;
        wasReady = false;
        const code = error instanceof SyntaxError ? "CUT_SHORT" : ((error as NodeJS.ErrnoException).code ?? "");
        fault = error instanceof SyntaxError ? "its answer is cut short" : describeFailure(error);
        const isPermanent =
          !TRANSIENT_ERRORS.test(code) ||
          (!this.#reached && tries >= (this.#waitsForRestart ? RUN_FIRST_CONTACT_TRIES : FIRST_CONTACT_TRIES));
        if (isPermanent) throw this.#unreachable(fault);
      }
      if (Date.now() + wait >= deadline)
        throw this.#unreachable(`${fault}; gave up after ${describeDuration(this.#timeout)}`);
      await sleep(wait, undefined, { signal: this.#closed.signal });
    }
  }

  /** One long request, such as a watch, outside the limit on parallel ones. It is not repeated. */
  async stream(request: Address, options: Pick<Exchange, "timeLimit" | "onLine" | "signal">): Promise<Answer> {
    return this.#attempt(request, await this.#freshCredentials(), options);
  }

  /** @internal Its type would make the library's users install @types/ws. */
  async webSocket(address: Address, protocol: string): Promise<WebSocket> {
    const { WebSocket } = await import("ws");
    const { headers, tls } = await this.#freshCredentials();
    const url = this.#urlOf(address);
    const options = { ...tls, headers, agent: await agentFor(url, this.#proxy, false) };
    return new WebSocket(url, protocol, options as ClientOptions);
  }

  /** One short request, outside the limit on parallel ones. It is not repeated, and gives any status but 401. */
  async probe(request: Address, timeLimit: number): Promise<number> {
    const credentials = await this.#freshCredentials();
    const { status } = await this.#attempt(request, credentials, { timeLimit }).catch((error: unknown) => {
      throw this.#unreachable(describeFailure(error));
    });
    if (status !== 401) return status;
    await this.#forget(credentials);
    throw this.#refusedCredentials();
  }

  close(): void {
    this.#closed.abort();
    this.#agent?.then((agent) => agent.destroy()).catch(() => {});
  }

  #isTransient(status: number, { answers, refusals, wasReady }: RetryState): boolean {
    if (status === 429) return true;
    if (status >= 500) return answers < (this.#waitsForRestart ? RUN_SERVER_ERROR_TRIES : SERVER_ERROR_TRIES);
    // An API server that has just started answers 403 to everybody. So a 403 is final only when repeated, and during a
    // run only if the server was already ready.
    return status === 403 && (this.#waitsForRestart ? !wasReady && answers < RUN_SERVER_ERROR_TRIES : refusals < 2);
  }

  #urlOf({ path, query = {} }: Address): URL {
    const { server } = this.#connection;
    const url = new URL(server.pathname.replace(/\/$/, "") + path, server);
    for (const [key, value] of Object.entries(query)) if (value) url.searchParams.set(key, value);
    return url;
  }

  /**
   * One stalled request must leave time for another try. An API server stalls while its own etcd member restarts, for
   * longer than a Lease lasts, so a request for a Lease waits in no queue and soon tries another connection.
   */
  #timedAttempt(request: Address, credentials: Credentials, tries: number, deadline: number): Promise<Answer> {
    const isLease = LEASE_PATH.test(request.path);
    const attempt = (): Promise<Answer> => {
      const longest = isLease && tries <= QUICK_LEASE_TRIES ? LEASE_ATTEMPT_TIME : MAX_ATTEMPT_TIME;
      const share = this.#reached ? Math.min(this.#timeout / 3, longest) : FIRST_CONTACT_TIME;
      return this.#attempt(request, credentials, { timeLimit: Math.min(deadline - Date.now(), share) });
    };
    return isLease ? attempt() : this.#limit(attempt);
  }

  async #attempt(address: Address, { headers, tls }: Credentials, options: Exchange): Promise<Answer> {
    const { accept, newConnection, write } = address;
    const { cluster } = this.#connection;
    const url = this.#urlOf(address);
    const agent = newConnection
      ? agentFor(url, this.#proxy, false)
      : (this.#agent ??= agentFor(url, this.#proxy, true));
    return exchange(url, {
      ...tls,
      agent: await agent,
      signal: this.#closed.signal,
      ...options,
      method: write?.method,
      body: write?.body,
      headers: {
        ...headers,
        ...(write && { "content-type": write.contentType, "content-length": Buffer.byteLength(write.body) }),
        accept: accept ?? "application/json",
        "accept-encoding": cluster["disable-compression"] ? "identity" : "gzip",
        "user-agent": "belay",
      },
    }).catch(async (error: NodeJS.ErrnoException) => {
      // Behind a load balancer, the idle connections may lead to the same stalled API server.
      const idle = error.code === "ETIMEDOUT" ? Object.values((await agent).freeSockets).flat() : [];
      for (const socket of idle) socket?.destroy();
      throw error;
    });
  }

  async #freshCredentials(): Promise<Credentials> {
    const held = await this.#heldCredentials();
    if (held.expiresAt > Date.now()) return held;
    await this.#forget(held);
    return this.#heldCredentials();
  }

  #heldCredentials(): Promise<Credentials> {
    return (this.#credentials ??= loadCredentials(this.#connection, this.#loginTimeout).catch((error: unknown) => {
      // A long-running process must retry. A short command should not ask for a login once per request.
      if (this.#waitsForRestart) this.#credentials = undefined;
      throw error;
    }));
  }

  /** Requests in flight fail together, and must share one renewal. */
  async #forget(stale: Credentials): Promise<void> {
    const pending = this.#credentials;
    if ((await pending) === stale && this.#credentials === pending) this.#credentials = undefined;
  }

  #noCredentials(): UnreachableError {
    const { protocol, origin } = this.#connection.server;
    const cause =
      protocol === "http:"
        ? "credentials are never sent over http; use the https address"
        : "the kubeconfig's context has no token, client certificate or credential plugin; check its user, or log in";
    return new UnreachableError(`${origin} refused an anonymous request: ${cause}`);
  }

  #refusedCredentials(): UnreachableError {
    const hint = this.#connection.user["auth-provider"] ? "run any kubectl command to refresh them" : "log in again";
    return new CredentialsError(
      `${this.#connection.server.origin} refused the credentials (401): they are expired or wrong; ${hint}`,
    );
  }

  #unreachable(fault: string): UnreachableError {
    return new UnreachableError(`cannot reach the cluster at ${this.#connection.server.origin}: ${fault}`);
  }
}

/** A proxy such as `kubectl proxy` adds credentials of its own, so a 403 counts only if the server names that user. */
function isAnonymous({ status, body }: Answer, { headers, tls }: Credentials): boolean {
  if (headers.authorization || tls.cert) return false;
  return status === 401 || (status === 403 && body.includes("system:anonymous"));
}
