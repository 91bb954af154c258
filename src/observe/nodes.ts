import * as z from "zod";
import { taintSchema, type Node } from "../model/evidence/nodes.ts";
import { conditionsSchema, metadataSchema } from "./metadata.ts";
import { parseNodeArgs } from "./node-args.ts";
import type { ReadContext } from "./reader.ts";

export const MACHINE_ANNOTATION = "cluster.x-k8s.io/machine";
const K3S_ARGS = "k3s.io/node-args";
const RKE2_ARGS = "rke2.io/node-args";

const text = z.string().optional();
const annotationsSchema = z.object({ [MACHINE_ANNOTATION]: text, [K3S_ARGS]: text, [RKE2_ARGS]: text });

const item = z
  .object({
    metadata: metadataSchema.extend({ annotations: annotationsSchema.optional() }),
    spec: z.object({
      providerID: z.string().optional(),
      unschedulable: z.boolean().default(false),
      taints: z.array(taintSchema).default([]),
    }),
    status: z.object({
      conditions: conditionsSchema,
      addresses: z.array(z.object({ address: text })).optional(),
      nodeInfo: z.object({
        kubeletVersion: z.string(),
        containerRuntimeVersion: z.string(),
        operatingSystem: z.string(),
        osImage: z.string(),
        kernelVersion: z.string(),
      }),
    }),
  })
  .transform(({ metadata, spec, status: { nodeInfo, conditions, addresses } }): Node => ({
    name: metadata.name,
    kubeletVersion: nodeInfo.kubeletVersion,
    runtime: nodeInfo.containerRuntimeVersion,
    operatingSystem: nodeInfo.operatingSystem,
    osImage: nodeInfo.osImage,
    kernelVersion: nodeInfo.kernelVersion,
    provider: spec.providerID?.split(":")[0],
    ...(addresses?.length && { hasAddress: true }),
    clusterApi: metadata.annotations?.[MACHINE_ANNOTATION] ? true : undefined,
    ...argsIn(metadata.annotations),
    labels: metadata.labels,
    taints: spec.taints,
    cordoned: spec.unschedulable,
    conditions: Object.fromEntries(conditions.map(({ type, status }) => [type, status])),
  }));

function argsIn(annotations: z.infer<typeof annotationsSchema> | undefined): Pick<Node, "componentArgs"> {
  const args = annotations?.[K3S_ARGS] ?? annotations?.[RKE2_ARGS];
  return args === undefined ? {} : { componentArgs: parseNodeArgs(args) };
}

export function readNodes({ client }: ReadContext): Promise<Node[]> {
  return client.list({ apiVersion: "v1", resource: "nodes", item });
}
