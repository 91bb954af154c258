import * as z from "zod";
import type { KubeClient } from "../../kube/client.ts";
import type { KubeletGates } from "../../model/evidence/breaking-changes.ts";
import { isMachine } from "../../model/evidence/nodes.ts";
import { distributionOf } from "../../model/platform.ts";
import type { ReadContext } from "../reader.ts";
import { askKubelets, sampleOf } from "./kubelets.ts";

// The metric kubernetes_feature_enabled will not do: it lists every gate, whether it was set or not.
const configzSchema = z.object({
  kubeletconfig: z.object({ featureGates: z.record(z.string(), z.boolean()).nullish() }),
});

/** Reads the configured feature gates from a sample of kubelets. Throws only if some were asked and none answered. */
export async function readKubeletGates(context: ReadContext): Promise<KubeletGates[]> {
  const { client, serverVersion } = context;
  const nodes = await context.section("nodes");
  const distribution = distributionOf({ serverVersion, evidence: { nodes } });
  // Providers, k3s and RKE2 set their own gates, and update them with each release.
  if (distribution !== undefined && distribution !== "talos") return [];
  const sample = sampleOf(nodes.filter(isMachine));
  const { heard, failure } = await askKubelets(sample, "configuration", (node) => askKubelet(client, node));
  if (heard.length === 0 && failure) throw failure;
  return heard;
}

async function askKubelet(client: KubeClient, node: string): Promise<KubeletGates> {
  const path = `/api/v1/nodes/${encodeURIComponent(node)}/proxy/configz`;
  const { kubeletconfig } = await client.getJson(path, configzSchema, { permission: "get nodes/proxy" });
  return { node, featureGates: kubeletconfig.featureGates ?? {} };
}
