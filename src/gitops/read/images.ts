import type { Declaration } from "../../model/repository.ts";
import { noVersion, pinnedVersion, whyUnresolved } from "./declared.ts";
import { at, booleanAt, concat, listAt, Scalar, scalarAt, textAt, withValue, type Maybe, type Tree } from "./tree.ts";

export type Image = Omit<Declaration, "declaredBy">;

const CONTAINER_LISTS = new Set(["containers", "initContainers"]);
const VARIABLE = /\$\{[^}]*\}|\{\{.*?\}\}/g;

/** For each reference that `newName` made, the one that the manifest has. */
const replaced = new WeakMap<Scalar, string>();

export function splitImage(reference: Scalar): { name: Scalar; tag: Scalar | undefined; digest: Scalar | undefined } {
  // A variable's default has a colon of its own.
  const text = reference.text.replace(VARIABLE, (variable) => "_".repeat(variable.length));
  const pinAt = text.lastIndexOf("@");
  const end = pinAt > text.lastIndexOf("/") ? pinAt : text.length;
  const tagAt = text.lastIndexOf(":", end - 1);
  const hasTag = tagAt > text.lastIndexOf("/");
  return {
    name: reference.slice(0, hasTag ? tagAt : end),
    tag: hasTag && tagAt + 1 < end ? reference.slice(tagAt + 1, end) : undefined,
    digest: end < text.length ? reference.slice(end + 1) : undefined,
  };
}

export function imageOf(reference: Scalar): Image {
  const { name, tag, digest } = splitImage(reference);
  const address = name.text.trim().replace(/^.*@/s, "");
  const reason = digest ? "it is pinned by a digest alone" : (whyUnresolved(reference) ?? "it has no tag");
  const version = tag ? pinnedVersion(tag, digest) : noVersion(name, reason);
  const replaces = replaced.get(reference);
  return { kind: "image", name: address, address, ...version, ...(replaces && { replaces }) };
}

/** The images of an object's containers, and the `spec.image` that many operators' resources have. */
export function imagesInObject(body: Tree): Image[] {
  const references = [scalarAt(body, "spec", "image")];
  function search(tree: Tree, key: string | number): void {
    if (tree instanceof Scalar) return;
    if (CONTAINER_LISTS.has(String(key))) for (const item of listAt(tree)) references.push(scalarAt(item, "image"));
    else tree.forEach(search);
  }
  search(at(body, "spec") ?? [], "spec");
  // A policy's pattern, such as "*:latest", is no image.
  return references.flatMap((value) =>
    value && !/[*?!|]/.test(value.text.replace(VARIABLE, "")) ? imageOf(value) : [],
  );
}

/** The images whose version a chart's values set, in the forms that charts commonly use. */
export function imagesInValues(values: Maybe, path: string[] = []): Image[] {
  if (Array.isArray(values)) return values.flatMap((item, index) => imagesInValues(item, [...path, String(index)]));
  if (!(values instanceof Map) || booleanAt(values, "enabled") === false) return [];
  const own = imageInFields(values, path);
  const found = own ? [own] : [];
  for (const [key, value] of values) {
    if (!(value instanceof Scalar)) found.push(...imagesInValues(value, [...path, key]));
    else if (!own && /image$|^imageName$/i.test(key) && /^[\w$][^\s]*[:@][\w$]/.test(value.text)) {
      if (!value.text.includes("://")) found.push({ ...imageOf(value), valuesPath: [...path, key].join(".") });
    }
  }
  return found;
}

function imageInFields(fields: Tree, path: string[]): Image | undefined {
  const isImage = /image$/i.test(path.at(-1) ?? "") || path.at(-2) === "images";
  const repository =
    scalarAt(fields, "repository") ?? scalarAt(fields, "image") ?? (isImage ? scalarAt(fields, "name") : undefined);
  const key = ["tag", "imageTag", ...(isImage || scalarAt(fields, "image") ? ["version"] : [])].find((name) =>
    scalarAt(fields, name),
  );
  const tag = key === undefined ? undefined : scalarAt(fields, key);
  if (!tag || !(isImage || repository || key === "imageTag" || path.join() === "global")) return undefined;
  if (repository && (repository.text.includes("://") || splitImage(repository).tag)) return undefined;
  const valuesPath = [...path, key].join(".");
  const version = pinnedVersion(tag, scalarAt(fields, "digest") ?? scalarAt(fields, "sha"));
  if (!repository) return { kind: "image", name: valuesPath, valuesPath, ...version };
  const image = scalarAt(fields, "repository") && textAt(fields, "image");
  const name = [textAt(fields, "registry"), repository.text, image].filter(Boolean).join("/").replace(/^.*@/s, "");
  return { kind: "image", name, address: name, valuesPath, ...version };
}

/** Applies Kustomize's `images`. */
export function overrideImages(tree: Tree, override: Tree, key = ""): Tree {
  if (tree instanceof Scalar) return tree;
  if (Array.isArray(tree)) {
    const items = tree.map((item) => {
      const image = CONTAINER_LISTS.has(key) ? scalarAt(item, "image") : undefined;
      const changed = image && overrideImage(image, override);
      return changed && changed !== image ? withValue(item, ["image"], changed) : overrideImages(item, override);
    });
    return items.every((item, index) => item === tree[index]) ? tree : items;
  }
  const fields = [...tree].map(([name, value]) => [name, overrideImages(value, override, name)] as const);
  return fields.every(([name, value]) => value === tree.get(name)) ? tree : new Map(fields);
}

/** Applies it at a field spec's path, such as `spec/templates[]/container/image`, which leads through any list. */
export function overrideImageAt(tree: Tree, path: string, override: Tree): Tree {
  function visit(value: Tree, steps: string[]): Tree {
    if (value instanceof Scalar) return steps.length === 0 ? overrideImage(value, override) : value;
    if (Array.isArray(value)) {
      const items = value.map((item) => visit(item, steps));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    const [key = "", ...rest] = steps;
    const child = value.get(key);
    const changed = child && visit(child, rest);
    return changed && changed !== child ? new Map(value).set(key, changed) : value;
  }
  const steps = path.replace(/^\//, "").split(/(?<!\\)\//);
  return visit(
    tree,
    steps.map((step) => step.replace(/\[\]$/, "").replaceAll("\\/", "/")),
  );
}

export function overrideImage(reference: Scalar, override: Tree): Scalar {
  const old = splitImage(reference);
  if (old.name.text !== textAt(override, "name")) return reference;
  const [newTag, newDigest] = [scalarAt(override, "newTag"), scalarAt(override, "digest")];
  const { tag, digest } = newTag || newDigest ? { tag: newTag, digest: newDigest } : old;
  const name = scalarAt(override, "newName") ?? old.name;
  const changed = concat(reference, [name, ...(tag ? [":", tag] : []), ...(digest ? ["@", digest] : [])]);
  const original = replaced.get(reference) ?? (name === old.name ? undefined : reference.text);
  if (original) replaced.set(changed, original);
  return changed;
}
