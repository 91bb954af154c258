import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { ClientRequest } from "node:http";
import { get } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { RELEASES, type KnownMinor } from "../support/binaries.ts";
import { startCluster, type Cluster } from "../support/cluster.ts";
import { apply, type KubeObject } from "../support/objects.ts";
import { releaseOf } from "./platforms.ts";
import { startProxy } from "./proxy.ts";
import { objectsOf, pluralOf, type State } from "./state.ts";

const MERGE = "application/merge-patch+json";
// A state's webhooks have no backend, and the API server must not dial their Services.
const FLAGS = ["--disable-admission-plugins=ValidatingAdmissionWebhook,MutatingAdmissionWebhook"];

/** The minor nearest to a version among those that have binaries; of two as near, the newer. */
export function nearestMinor(version: string): KnownMinor {
  const distance = (minor: KnownMinor) => Math.abs(Number(minor.split(".")[1]) - releaseOf(version).minor);
  return (Object.keys(RELEASES) as KnownMinor[]).reduce((best, next) =>
    distance(next) <= distance(best) ? next : best,
  );
}

export type Stage = Awaited<ReturnType<typeof startStage>>;

/** A real API server that shows one state after another. */
export async function startStage(minor: KnownMinor) {
  const cluster = await startCluster(minor, { flags: FLAGS });
  let shown = new Map<string, KubeObject>();
  let proxy: Awaited<ReturnType<typeof startProxy>> | undefined;
  let watches: ClientRequest[] = [];
  let hasCountedRequests = false;

  async function hangUp() {
    for (const watch of watches) watch.destroy();
    watches = [];
    await proxy?.stop();
    proxy = undefined;
  }

  return {
    cluster,
    /** Leaves nothing of the state before, and gives a kubeconfig through which the server reads as `version`. */
    async show(state: State, version = cluster.version) {
      await hangUp();
      const wanted = new Map(objectsOf(state).map((object) => [JSON.stringify(object), object]));
      await replace(cluster, shown, wanted);
      shown = wanted;

      // Only a new process forgets which APIs were asked for.
      if (hasCountedRequests) await cluster.restartApiServer();
      hasCountedRequests = state.requests.length > 0;
      for (const line of state.requests) {
        const [verb, path] = line.split(" ") as [string, string];
        if (verb === "PATCH") await cluster.must(verb, path, {}, MERGE);
        else await cluster.must("GET", path);
        if (verb === "WATCH") watches.push(await openWatch(cluster, path));
      }

      const { nodes } = state;
      if (version === cluster.version && !Object.values(nodes).some(({ kubelet }) => kubelet))
        return cluster.kubeconfig;
      proxy = await startProxy(cluster, { version, nodes });
      return proxy.kubeconfig;
    },
    async stop() {
      await hangUp();
      await cluster.stop();
    },
  };
}

/** Objects are keyed by their content, so one that differs at all is deleted and made anew. */
async function replace(cluster: Cluster, before: Map<string, KubeObject>, after: Map<string, KubeObject>) {
  const without = (one: typeof before, other: typeof before) =>
    [...one].flatMap(([key, object]) => (other.has(key) ? [] : [object]));
  const isCrd = ({ kind }: KubeObject) => kind === "CustomResourceDefinition";
  const [gone, added] = [without(before, after), without(after, before)];

  await Promise.all(gone.filter((object) => !isCrd(object)).map((object) => erase(cluster, object)));
  await Promise.all(gone.filter(isCrd).map((crd) => eraseCrd(cluster, crd)));
  const inUse = new Set([...after.values()].map(({ metadata }) => metadata.namespace));
  const namespaces = new Set(gone.map(({ metadata }) => metadata.namespace ?? "default"));
  for (const name of namespaces) {
    if (!inUse.has(name) && !/^(default|kube-.*)$/.test(name)) await eraseNamespace(cluster, name);
  }

  await Promise.all(added.filter(isCrd).map((crd) => installCrd(cluster, crd)));
  await Promise.all(added.filter((object) => !isCrd(object)).map((object) => apply(cluster, object)));
}

function pathOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject) {
  const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
  return `${root}${namespace ? `/namespaces/${namespace}` : ""}/${pluralOf(kind)}/${name}`;
}

/** No controller runs that would take a finalizer off. */
async function erase(cluster: Cluster, object: KubeObject) {
  const { metadata } = await cluster.must("DELETE", `${pathOf(object)}?gracePeriodSeconds=0`);
  if (!metadata.finalizers) return;
  const { status, body } = await cluster.send("PATCH", pathOf(object), { metadata: { finalizers: null } }, MERGE);
  // The API server takes a CRD's finalizer off itself, and may be first.
  if (status >= 300 && status !== 404) throw new Error(`PATCH ${pathOf(object)}: ${status} ${JSON.stringify(body)}`);
}

async function eraseNamespace(cluster: Cluster, name: string) {
  const namespace = await cluster.must("DELETE", `/api/v1/namespaces/${name}`);
  await cluster.must("PUT", `/api/v1/namespaces/${name}/finalize`, { ...namespace, spec: { finalizers: [] } });
}

async function installCrd(cluster: Cluster, crd: KubeObject) {
  await apply(cluster, crd);
  await untilServed(cluster, crd, true);
}

async function eraseCrd(cluster: Cluster, crd: KubeObject) {
  await erase(cluster, crd);
  await untilServed(cluster, crd, false);
}

async function untilServed(cluster: Cluster, crd: KubeObject, served: boolean) {
  const { group, names, versions } = crd.spec as {
    group: string;
    names: { kind: string };
    versions: [{ name: string }];
  };
  for (let tries = 0; tries < 1500; tries++) {
    const { body } = await cluster.send("GET", `/apis/${group}/${versions[0].name}`);
    if (Boolean(body.resources?.some(({ kind }: KubeObject) => kind === names.kind)) === served) return;
    await sleep(20);
  }
  throw new Error(`${crd.metadata.name} is ${served ? "not" : "still"} served`);
}

async function openWatch({ url, caFile, tokens }: Cluster, path: string) {
  const headers = { authorization: `Bearer ${tokens.admin}` };
  const watch = get(`${url}${path}?watch=true`, { ca: await readFile(caFile), headers });
  const [response] = await once(watch, "response");
  // Hanging up on it is an error to the stream.
  response.on("error", () => {}).resume();
  return watch;
}
