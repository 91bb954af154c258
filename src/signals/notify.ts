import * as z from "zod";
import { parseJson, validate } from "../input/validate.ts";
import { BelayError, messageOf } from "../model/errors.ts";
import { deliver } from "./deliver.ts";
import {
  queueMessages,
  notificationStateSchema,
  newNotificationState,
  type NotificationState,
} from "./notification-state.ts";
import type { AnnouncedStatus, Message, MessageContext } from "./message.ts";
import { slackPayload } from "./slack.ts";

const MEMORY_FORMAT = 1;
const MEMORY = "the memory of sent messages";
const MAX_QUEUED = 100;
const RETRY_DELAY = 30_000;

const DESTINATIONS = [
  { name: "slack", variable: "BELAY_SLACK_WEBHOOK_URL", payloadOf: slackPayload },
  { name: "webhook", variable: "BELAY_WEBHOOK_URL", payloadOf: (message: Message): object => message },
];
type Destination = (typeof DESTINATIONS)[number];
type NotificationStates = Record<string, NotificationState>;

export function destinationsIn(env: NodeJS.ProcessEnv): Destination[] {
  return DESTINATIONS.filter(({ variable }) => env[variable]);
}

export interface NotifierOptions {
  env: NodeJS.ProcessEnv;
  cluster: string;
  memory: { read(): Promise<string | undefined>; write(text: string): Promise<void> };
  log(line: string): void;
}

/** Tells Slack and a generic webhook of each change, once. */
export class Notifier {
  readonly #options: NotifierOptions;
  readonly #destinations: Destination[];
  readonly #failures = new Map<string, { at: number; newest: string }>();
  #queue: MessageContext[] = [];
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  /** States that could not be saved. They are used in place of the stored ones until a save succeeds. */
  #unsaved: NotificationStates | undefined;
  #stored: string | undefined;

  constructor(options: NotifierOptions) {
    this.#options = options;
    this.#destinations = destinationsIn(options.env);
  }

  /** It never rejects, and need not be awaited. It settles when this status and all before it are dealt with. */
  announce(upgradeStatus: AnnouncedStatus, now: Date): Promise<void> {
    if (this.#destinations.length === 0) return this.#last;
    const previous = this.#queue.at(-1);
    if (previous && stageOf(previous.upgradeStatus) === stageOf(upgradeStatus)) this.#queue.pop();
    this.#queue = [...this.#queue, { upgradeStatus, now, cluster: this.#options.cluster }].slice(-MAX_QUEUED);
    this.#next ??= this.#last.then(() => {
      this.#next = undefined;
      return this.#processQueue().catch((error) => this.#options.log(`cannot send messages: ${messageOf(error)}`));
    });
    return (this.#last = this.#next);
  }

  async #processQueue(): Promise<void> {
    if (this.#queue.length === 0) return;
    // Read each time, since a cron `check` may share it with an `upgrade`. If that fails, the queue is kept.
    const states = this.#unsaved ?? (await this.#loadStates());
    const contexts = this.#queue.splice(0);
    for (const context of contexts) {
      for (const { name } of this.#destinations)
        queueMessages((states[name] ??= newNotificationState(context.now)), context);
    }
    const now = Math.max(...contexts.map((context) => context.now.getTime()));
    // Save undelivered messages before sending, so that a crash here loses none.
    await this.#saveStates(states);
    for (const destination of this.#destinations) await this.#sendUndelivered(destination, states, now);
  }

  async #sendUndelivered(
    { name, variable, payloadOf }: Destination,
    states: NotificationStates,
    now: number,
  ): Promise<void> {
    const { env, log } = this.#options;
    const notified = states[name];
    if (!notified || (notified.notBefore && now < Date.parse(notified.notBefore))) return;
    const newest = JSON.stringify(notified.owed.at(-1));
    const lastFailure = this.#failures.get(name);
    if (lastFailure && lastFailure.newest === newest && now < lastFailure.at + RETRY_DELAY) return;

    for (const entry of notified.owed) {
      const failure = await deliver(env[variable]?.trim() ?? "", payloadOf(entry.message), env);
      if (failure) {
        log(`cannot send "${entry.message.event}" to ${variable}, and will try again: ${failure.cause}`);
        this.#failures.set(name, { at: now, newest });
      } else {
        notified.owed = notified.owed.filter((other) => other !== entry);
      }
      notified.notBefore = failure?.retryAfter ? new Date(now + failure.retryAfter).toISOString() : undefined;
      await this.#saveStates(states);
      if (failure && !failure.refused) return;
    }
  }

  async #loadStates(): Promise<NotificationStates> {
    this.#stored = await this.#options.memory.read();
    if (this.#stored === undefined) return {};
    try {
      const content = parseJson(this.#stored, MEMORY);
      if (validate(z.object({ formatVersion: z.number() }), content, MEMORY).formatVersion <= MEMORY_FORMAT) {
        return validate(z.object({ destinations: z.record(z.string(), notificationStateSchema) }), content, MEMORY)
          .destinations;
      }
    } catch (error) {
      this.#options.log(`${messageOf(error)}; starting it afresh`);
      return {};
    }
    throw new BelayError(`${MEMORY} was written by a newer Belay: upgrade Belay, or delete it`);
  }

  async #saveStates(states: NotificationStates): Promise<void> {
    // Through the schema, so that the same content is always the same text.
    const destinations = z.record(z.string(), notificationStateSchema).parse(states);
    const text = JSON.stringify({ formatVersion: MEMORY_FORMAT, destinations });
    try {
      if (text !== this.#stored) await this.#options.memory.write(text);
      this.#stored = text;
      this.#unsaved = undefined;
    } catch (error) {
      if (!this.#unsaved) this.#options.log(`cannot store ${MEMORY}, so some may be repeated: ${messageOf(error)}`);
      this.#unsaved = states;
    }
  }
}

/** Consecutive statuses with the same key are merged: only the newest is kept. */
function stageOf({ state, waitingFor, target, run }: AnnouncedStatus): string {
  return JSON.stringify([state, waitingFor, target, run?.startedAt, run?.state, run?.change?.url]);
}
