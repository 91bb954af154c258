import pLimit from "p-limit";
import { configMapStore, type StateStore } from "../kube/state-store.ts";
import type { AnnouncedStatus } from "../signals/message.ts";
import { Notifier } from "../signals/notify.ts";
import { OutageNotifier } from "../signals/outage.ts";
import type { OperatorConfig } from "./config.ts";

const FIRST_KEY = "notified.json";

/** One Notifier for each cluster, so that one cluster's messages never replace or repeat another's. */
export class Notifiers {
  readonly #config: OperatorConfig;
  readonly #byCluster = new Map<string, { notifier: Notifier; outages: OutageNotifier; sent?: Promise<unknown> }>();
  readonly #inTurn = pLimit(1);

  constructor(config: OperatorConfig) {
    this.#config = config;
  }

  /** `name` is what the messages call the cluster. */
  announce(cluster: string, name: string, status: AnnouncedStatus): void {
    this.#announce(cluster, name, status, this.#storeOf(cluster));
  }

  announceWave(fleet: string, wave: string, status: AnnouncedStatus): void {
    const { client, namespace } = this.#config;
    const key = `notified-wave_${fleet}_${wave}.json`;
    this.#announce(key, `${fleet}, wave ${wave}`, status, configMapStore(client, namespace, key));
  }

  #announce(cluster: string, name: string, status: AnnouncedStatus, memory: StateStore): void {
    const { session, log } = this.#config;
    const options = { env: session.env, cluster: name, log: (line: string) => log("error", line) };
    const entry = this.#byCluster.get(cluster) ?? {
      notifier: new Notifier({ ...options, memory }),
      outages: new OutageNotifier(options),
    };
    const now = new Date();
    // A run that has failed is told even while the cluster is away.
    const isTold = !status.withdrawn || status.state === "failed";
    const sent = Promise.all([entry.outages.announce(status, now), isTold && entry.notifier.announce(status, now)]);
    this.#byCluster.set(cluster, { ...entry, sent });
  }

  async flush(): Promise<void> {
    await Promise.all([...this.#byCluster.values()].map(({ sent }) => sent));
  }

  #storeOf(cluster: string): StateStore {
    let found: StateStore | undefined;
    const store = async (): Promise<StateStore> => (found ??= await this.#inTurn(() => this.#findStore(cluster)));
    return { read: async () => (await store()).read(), write: async (text) => (await store()).write(text) };
  }

  /** Earlier releases kept one state under one key, whatever the cluster. The first cluster to ask keeps that key. */
  async #findStore(cluster: string): Promise<StateStore> {
    const { client, namespace } = this.#config;
    const owner = configMapStore(client, namespace, `${FIRST_KEY}.cluster`);
    const first = await owner.read();
    if (first === undefined) await owner.write(cluster);
    const key = (first ?? cluster) === cluster ? FIRST_KEY : `notified_${cluster.replace("/", "_")}.json`;
    return configMapStore(client, namespace, key);
  }
}
