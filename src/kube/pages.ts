import { setImmediate as nextTurn } from "node:timers/promises";
import * as z from "zod";
import { MEBIBYTE } from "../input/text.ts";
import { validate } from "../input/validate.ts";
import type { Answer } from "./http.ts";
import { binaryPageReader, PROTOBUF, type Page } from "./protobuf/page.ts";
import { pathOf, permissionFor, type Resource } from "./resource.ts";
import type { Request } from "./transport.ts";

export interface ListRequest<Item> extends Resource {
  item: z.ZodType<Item>;
  labelSelector?: string;
  fieldSelector?: string;
  metadataOnly?: boolean;
  pageSize?: number;
  /** Keeps it out of a WatchCache: its items are too large to hold, or it is as cheap as a get. */
  uncached?: boolean;
}

export type PathOptions = Pick<Request<unknown>, "query" | "accept" | "newConnection"> & { permission?: string };

interface PathReader {
  getPath<Result>(path: string, read: (answer: Answer) => Result, options?: PathOptions): Promise<Result>;
}

const PAGE_SIZE = 500;
// Each request costs the API server a walk over the rest of the list, so binary pages grow towards this.
const BINARY_PAGE_BYTES = 8 * MEBIBYTE;
const LARGEST_PAGE_SIZE = 2000;
/** Compiling a schema costs about as much as checking a few hundred items without it. */
const USES_BEFORE_COMPILING = 200;
const METADATA_LIST = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

const pageSchema = z.object({
  metadata: z.object({ continue: z.string().optional(), resourceVersion: z.string().optional() }),
  items: z
    .array(z.unknown())
    .nullable()
    .transform((items) => items ?? []),
});

/** Calls back for each object of a list, and gives the list's version. The server makes the next page meanwhile. */
export async function readPages<Item>(
  client: PathReader,
  request: ListRequest<Item>,
  onItem: (item: Item, object: unknown) => void,
): Promise<string> {
  const fetchPage = pageFetcher(client, request);
  let page = await fetchPage();
  const schema = compiledOnceBusy(request.item);
  for (;;) {
    const next = page.metadata.continue ? fetchPage(page.metadata.continue) : undefined;
    if (next) {
      // Avoids an unhandled rejection if an item of this page is invalid.
      next.catch(() => {});
      // Lets the request leave before the thread is busy.
      await nextTurn();
    }
    for (const object of page.items) onItem(itemOf({ item: schema(), resource: request.resource }, object), object);
    if (!next) return page.metadata.resourceVersion ?? "";
    page = await next;
  }
}

const schemaUses = new WeakMap<z.ZodType, { count: number; schema: z.ZodType }>();

/** Gives the schema for the next item. Its uses are counted over all lists, since a fleet reads many short ones. */
function compiledOnceBusy<Item>(schema: z.ZodType<Item>): () => z.ZodType<Item> {
  const uses = schemaUses.get(schema) ?? { count: 0, schema };
  schemaUses.set(schema, uses);
  return () => {
    if (++uses.count === USES_BEFORE_COMPILING) uses.schema = z.compile(schema);
    return uses.schema as z.ZodType<Item>;
  };
}

function pageFetcher(client: PathReader, request: ListRequest<unknown>): (token?: string) => Promise<Page> {
  const { labelSelector, fieldSelector, metadataOnly, pageSize } = request;
  const path = pathOf(request);
  const readBinary = metadataOnly ? undefined : binaryPageReader(request, request.item);
  let limit = pageSize ?? PAGE_SIZE;
  function read({ headers, body }: Answer): Page {
    if (!readBinary || !headers["content-type"]?.startsWith(PROTOBUF)) return jsonOf(body, pageSchema, path);
    const page = readBinary(body);
    limit = pageSize ?? Math.min(Math.ceil((limit * BINARY_PAGE_BYTES) / body.length), LARGEST_PAGE_SIZE);
    return page;
  }
  return (token) =>
    client.getPath(path, read, {
      query: { limit: String(limit), continue: token, labelSelector, fieldSelector },
      accept: metadataOnly ? METADATA_LIST : readBinary && `${PROTOBUF},application/json`,
      permission: permissionFor(request),
    });
}

export function jsonOf<Result>(body: Buffer, schema: z.ZodType<Result>, path: string): Result {
  return validate(schema, JSON.parse(body.toString()), `the API server's answer for ${path}`);
}

export function itemOf<Item>({ item, resource }: Pick<ListRequest<Item>, "item" | "resource">, object: unknown): Item {
  return validate(item, object, `an item of ${resource}`);
}
