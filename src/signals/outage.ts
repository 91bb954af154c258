import { deliver } from "./deliver.ts";
import { messageFor, type AnnouncedStatus } from "./message.ts";
import { destinationsIn, type NotifierOptions } from "./notify.ts";

/** kubeadm gives a control plane this long to come back. */
const LONGEST_RESTART = 300_000;
const RETRY_DELAY = 30_000;

/**
 * Tells each destination once that a cluster cannot be reached, and once that it is back. It remembers that in the
 * process, since the memory of the other messages is in a cluster.
 */
export class OutageNotifier {
  readonly #options: Omit<NotifierOptions, "memory">;
  /** The destinations whose last message was `unknown`. */
  readonly #told = new Set<string>();
  readonly #notBefore = new Map<string, number>();
  #last = Promise.resolve();
  #isRestart = false;

  constructor(options: Omit<NotifierOptions, "memory">) {
    this.#options = options;
  }

  /** It never rejects, and need not be awaited. A message that fails is sent again by a later call. */
  announce(upgradeStatus: AnnouncedStatus, now: Date): Promise<void> {
    const { withdrawn } = upgradeStatus;
    if (withdrawn?.reason === "judging") return this.#last;
    // The run may be at its next step before a probe has seen the API server come back.
    this.#isRestart = withdrawn?.reason === "down" && (this.#isRestart || restartsApiServer(upgradeStatus));
    if (withdrawn && this.#isRestart && now.getTime() - withdrawn.since < LONGEST_RESTART) return this.#last;
    return (this.#last = this.#last.then(() => this.#send(upgradeStatus, now)));
  }

  async #send(upgradeStatus: AnnouncedStatus, now: Date): Promise<void> {
    const { env, cluster, log } = this.#options;
    const isOut = upgradeStatus.withdrawn !== undefined;
    const event = isOut ? "unknown" : "recovered";
    for (const { variable, payloadOf } of destinationsIn(env)) {
      if (this.#told.has(variable) === isOut || now.getTime() < (this.#notBefore.get(variable) ?? 0)) continue;
      const payload = payloadOf(messageFor(event, { upgradeStatus, cluster, now }));
      const failure = await deliver(env[variable]?.trim() ?? "", payload, env);
      if (failure) {
        log(`cannot send "${event}" to ${variable}, and will try again: ${failure.cause}`);
        this.#notBefore.set(variable, now.getTime() + (failure.retryAfter ?? RETRY_DELAY));
      } else if (isOut) this.#told.add(variable);
      else this.#told.delete(variable);
    }
  }
}

function restartsApiServer({ run }: AnnouncedStatus): boolean {
  const restarts = run?.step ? run.step.action !== "upgrade-workers" : run?.change?.action === "upgrade-control-plane";
  return restarts && run?.state === "running";
}
