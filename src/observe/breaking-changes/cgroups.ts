import * as z from "zod";
import { unlessDenied, type KubeClient } from "../../kube/client.ts";
import { UnreachableError } from "../../kube/transport.ts";
import { BelayError } from "../../model/errors.ts";
import type { CgroupReport } from "../../model/evidence/breaking-changes.ts";
import { nodeKindOf } from "../../model/evidence/nodes.ts";
import { minorOf, parseVersion } from "../../model/version.ts";
import { isWholePage, parseSamples, type Sample } from "../exposition.ts";
import { LostEvidence, type ReadContext } from "../reader.ts";
import { askKubelets, sampleOf } from "./kubelets.ts";

const GAUGE = "kubelet_cgroup_version";

const eventSchema = z.object({ involvedObject: z.object({ name: z.string().default("") }) });

/**
 * Reads the cgroup version from a sample of kubelets. Throws only if a request failed and no node's version was found.
 */
export async function readCgroups(context: ReadContext): Promise<CgroupReport[]> {
  const { reportedSince, refusedSince } = context.knowledge.kubelet.cgroupV1;
  const nodes = (await context.section("nodes")).filter((node) => {
    const minor = parseVersion(node.kubeletVersion)?.minor ?? 0;
    return nodeKindOf(node) === "linux" && minor >= minorOf(reportedSince) && minor < minorOf(refusedSince);
  });
  if (nodes.length === 0) return [];

  const warned = await warnedNodes(context.client).catch(asLost);
  const sample = sampleOf(nodes);
  const { heard, failure } = await askKubelets(sample, "cgroup version", (node) => askKubelet(context.client, node));
  const fromEvents = nodes
    .filter(({ name }) => warned.has(name) && !heard.some(({ node }) => node === name))
    .map(({ name }): CgroupReport => ({ node: name, version: 1, from: "event" }));
  const reports = [...heard, ...fromEvents];
  if (reports.length === 0 && failure) throw failure;
  return reports;
}

/** An error of the API server's blocks. Missing kubelet data is tolerated, but only for kubelets that are out of reach. */
function asLost(error: unknown): never {
  throw error instanceof BelayError && !(error instanceof UnreachableError) ? new LostEvidence(error.message) : error;
}

/** A kubelet on cgroup v1 emits an event at startup. Events expire, so the lack of one proves nothing. */
async function warnedNodes(client: KubeClient): Promise<Set<string>> {
  const fieldSelector = "reason=CgroupV1,involvedObject.kind=Node";
  const events = await unlessDenied(
    client.list({
      apiVersion: "v1",
      resource: "events",
      namespace: "default",
      fieldSelector,
      item: eventSchema,
      uncached: true,
    }),
  );
  return new Set(events?.map(({ involvedObject }) => involvedObject.name));
}

async function askKubelet(client: KubeClient, node: string): Promise<CgroupReport> {
  const [sample] = await client.getPath(
    `/api/v1/nodes/${encodeURIComponent(node)}/proxy/metrics`,
    ({ body }) => gaugeIn(body.toString()),
    { accept: "text/plain, */*", permission: "get nodes/proxy" },
  );
  if (sample?.value === 1 || sample?.value === 2) return { node, version: sample.value, from: "metric" };
  throw new BelayError(`no ${GAUGE}`);
}

function gaugeIn(page: string): Sample[] {
  const samples = parseSamples(page, [GAUGE]);
  if (samples.length === 0 && !isWholePage(page)) throw new SyntaxError("the page is cut short");
  return samples;
}
