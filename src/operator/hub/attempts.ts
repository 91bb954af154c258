import type { Member } from "../../fleet/members.ts";
import { upgradeMember } from "../../fleet/roll-member.ts";
import { messageOf } from "../../model/errors.ts";
import type { RolledMember } from "../../model/fleet.ts";
import type { RunRecord } from "../../model/run.ts";
import type { Log } from "../log.ts";

interface Attempt {
  wave: string;
  stop: AbortController;
  ended: Promise<void>;
  state: RolledMember;
}

export interface AttemptOptions {
  log: Log;
  /** Milliseconds until a member that could not start is tried again. */
  retryAfter: number;
  onRecord(member: string, record: RunRecord): void;
  /** Called when a run begins to change its member, and when an attempt ends. */
  onChange(): void;
}

/** The runs that this process drives, and what became of those that could not go on. */
export class Attempts {
  readonly #options: AttemptOptions;
  readonly #running = new Map<string, Attempt>();
  /** A failure waits here until a reconcile has put it in `Failures`, which is rebuilt from the status each time. */
  readonly #refusals = new Map<string, { state: RolledMember; target: string; until: number }>();

  constructor(options: AttemptOptions) {
    this.#options = options;
  }

  get running(): { name: string; wave: string; state: RolledMember }[] {
    return Array.from(this.#running, ([name, { wave, state }]) => ({ name, wave, state }));
  }

  /** When the first member that could not start is due again. */
  get nextDue(): number {
    return Math.min(...[...this.#refusals.values()].map(({ until }) => (until > Date.now() ? until : Infinity)));
  }

  /** True from the moment that an attempt fails until its member has been read again. */
  get hasFailure(): boolean {
    return [...this.#refusals.values()].some(({ state }) => state.state === "failed");
  }

  /** A plan knows nothing of windows, the preflight or another process's Lease. The last attempt does. */
  withRefusal(found: RolledMember, target: string): RolledMember {
    const refusal = this.#refusals.get(found.name);
    if (found.state === "unknown" && refusal?.state.state === "failed") return refusal.state;
    if (found.state === "ready" && refusal?.target === target) return { ...refusal.state, underWay: found.underWay };
    this.#refusals.delete(found.name);
    return found;
  }

  isDue({ name }: RolledMember): boolean {
    return !this.#running.has(name) && (this.#refusals.get(name)?.until ?? 0) <= Date.now();
  }

  hasWork({ name, state }: RolledMember): boolean {
    return state === "ready" || this.#refusals.has(name);
  }

  forgetRefusals(): void {
    this.#refusals.clear();
  }

  /** The member keeps the state `before` until its run has begun, so that a refusal that repeats is no news. */
  start(member: Member, wave: string, target: string, before: RolledMember, isRetry = false): void {
    const { retryAfter, onRecord, onChange } = this.#options;
    const { name } = member;
    this.#track(name, wave, before, async (signal) => {
      const state = await upgradeMember(
        member,
        target,
        {
          signal,
          log: (line) => this.#options.log("info", line, { cluster: name }),
          onRecord: (record) => {
            onRecord(name, record);
            const attempt = this.#running.get(name);
            if (!attempt || record.state !== "running" || attempt.state.state === "upgrading") return;
            const message = `goes to ${record.target}`;
            attempt.state = { name, state: "upgrading", message, findings: [], release: record.from };
            onChange();
          },
        },
        isRetry,
      );
      const until = state.state === "failed" ? Infinity : Date.parse(state.nextWindow ?? "") || Date.now() + retryAfter;
      if (signal.aborted || state.state === "completed") this.#refusals.delete(name);
      else this.#refusals.set(name, { state, target, until });
    });
  }

  /** Finishes the nodes that a dead process had started in the member, and no others. `onDone` says that none is left. */
  finishNodes(member: Member, wave: string, onDone: () => void): void {
    const { name } = member;
    this.#track(name, wave, { name, state: "ready", message: "finishes its nodes", findings: [] }, async () => {
      const session = await member.open();
      const { run } = (await session.status()).status;
      if (run?.state !== "running" || !run.step?.batch.length) return onDone();
      await session.upgrade(run.request, { signal: AbortSignal.abort() });
    });
  }

  /** Stops runs at their next safe point. */
  async stop(isMeant: (wave: string) => boolean = () => true): Promise<void> {
    const attempts = [...this.#running.values()].filter(({ wave }) => isMeant(wave));
    for (const { stop } of attempts) stop.abort();
    await Promise.all(attempts.map(({ ended }) => ended));
  }

  #track(name: string, wave: string, state: RolledMember, work: (signal: AbortSignal) => Promise<void>): void {
    const stop = new AbortController();
    const ended = work(stop.signal)
      .catch((error: unknown) => this.#options.log("error", messageOf(error), { cluster: name }))
      .finally(() => {
        this.#running.delete(name);
        this.#options.onChange();
      });
    this.#running.set(name, { wave, stop, ended, state });
  }
}
