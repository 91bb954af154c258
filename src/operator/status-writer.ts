import pLimit from "p-limit";
import { messageOf } from "../model/errors.ts";
import type { Status, UpgradeObject } from "../model/resource.ts";
import type { UpgradeStatus, Withdrawal } from "../model/upgrade-status.ts";
import type { OperatorConfig } from "./config.ts";
import { writeStatus } from "./objects.ts";
import { cannotJudge, statusOf, withdrawnStatus, type StatusDetails } from "./status.ts";

export interface StatusHooks {
  onStatus(status: UpgradeStatus): void;
  /** Why no verdict may be shown now, if that is so. */
  withdrawal(): Withdrawal | undefined;
}

/** Reports one object's status: at once to the metrics and the page, and in order to the object. */
export class StatusWriter {
  readonly #config: OperatorConfig;
  readonly #hooks: StatusHooks;
  readonly #inOrder = pLimit(1);
  #object: UpgradeObject;
  #jobName: string | undefined;
  #last: [UpgradeStatus, StatusDetails] | undefined;
  /** What was written in place of a verdict. The object may have been read before that. */
  #withdrawn: Status | undefined;
  #logged: string | undefined;

  constructor(object: UpgradeObject, config: OperatorConfig, hooks: StatusHooks) {
    this.#object = object;
    this.#config = config;
    this.#hooks = hooks;
  }

  /** Begins a reconcile, with the object as it was just read. */
  begin(object: UpgradeObject): void {
    this.#object = object;
    this.#jobName = undefined;
    this.#last = undefined;
  }

  /** It never rejects: a status that cannot be written must not stop a node half-way. */
  report(status: UpgradeStatus, details: StatusDetails): Promise<void> {
    this.#last = [status, details];
    this.#hooks.onStatus(status);
    this.#logChange(status);
    return this.#write(this.#last);
  }

  /** Writes again, after the verdict was withdrawn or has come back. */
  refresh(): Promise<void> {
    return this.#write(this.#last);
  }

  reportWaiting(waitingFor: UpgradeStatus["waitingFor"], message: string): Promise<void> {
    return this.#reportUnjudged({ state: "waiting", waitingFor, message, findings: [] });
  }

  /** `what` could not be done because of the error. */
  reportError(what: string, error: unknown, remedy = "Put that right"): Promise<void> {
    const message = messageOf(error);
    return this.#reportUnjudged({
      state: "blocked",
      message: `${what}: ${message}`,
      findings: [cannotJudge(this.#object.metadata.name, message, remedy)],
    });
  }

  setJobName(name: string): void {
    this.#jobName = name;
    if (this.#last) void this.report(...this.#last);
  }

  /** Waits for the writes that are queued. */
  flush(): Promise<void> {
    return this.#inOrder(() => {});
  }

  /** A run logs its own steps. */
  #logChange({ state, message }: UpgradeStatus): void {
    const line = `${state}: ${message}`;
    if (line !== this.#logged && state !== "running")
      this.#config.log("info", line, { object: this.#object.metadata.name });
    this.#logged = line;
  }

  #write(report: [UpgradeStatus, StatusDetails] | undefined): Promise<void> {
    const { client, log } = this.#config;
    const object = this.#object;
    return this.#inOrder(async () => {
      const now = new Date();
      const withdrawal = this.#hooks.withdrawal();
      object.status = this.#withdrawn ?? object.status;
      const status = report
        ? statusOf(object, report[0], { ...report[1], jobName: this.#jobName }, now)
        : object.status;
      try {
        await writeStatus(client, object, withdrawal ? withdrawnStatus(status, withdrawal.cause, now) : status, now);
      } catch (error) {
        log("error", `cannot write the status: ${messageOf(error)}`, { object: object.metadata.name });
      }
      this.#withdrawn = object.status.conditions?.[0]?.status === "Unknown" ? object.status : undefined;
    });
  }

  #reportUnjudged(status: Pick<UpgradeStatus, "state" | "message" | "findings" | "waitingFor">): Promise<void> {
    return this.report(
      { ...status, run: this.#last?.[0].run, available: [], strayNodes: 0, checkedAt: Date.now() },
      { retries: this.#object.status.retries ?? 0 },
    );
  }
}
